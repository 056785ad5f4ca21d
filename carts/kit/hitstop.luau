--!strict
-- Freezes or slows the action for a moment, to give a blow its weight.

export type Hitstop = {
	frozen_for: number,
	slow_for: number,
	speed: number,
	owed: number,
	freeze: (self: Hitstop, ticks: number) -> (),
	slow: (self: Hitstop, ticks: number, speed: number) -> (),
	update: (self: Hitstop) -> boolean,
}

-- Freezes overlap; they do not add up.
local function freeze(self: Hitstop, ticks: number)
	self.frozen_for = math.max(self.frozen_for, ticks)
end

-- At a `speed` of 0.25 the action runs on one tick in four.
local function slow(self: Hitstop, ticks: number, speed: number)
	self.slow_for, self.speed, self.owed = ticks, speed, 0
end

-- Call it once a tick. It says whether the action should run on this one.
local function update(self: Hitstop): boolean
	if self.frozen_for > 0 then
		self.frozen_for -= 1
		return false
	elseif self.slow_for <= 0 then
		return true
	end
	self.slow_for -= 1
	self.owed += self.speed
	local runs = self.owed >= 1 - 1e-9
	self.owed -= if runs then 1 else 0
	return runs
end

local hitstop = {}

function hitstop.new(): Hitstop
	return { frozen_for = 0, slow_for = 0, speed = 1, owed = 0, freeze = freeze, slow = slow, update = update }
end

return hitstop
