--!strict
-- Remembers presses for a few ticks, so that one made a little early still counts.

export type Buffer = {
	buttons: { Button },
	window: number,
	player: number,
	-- For how many more ticks each press counts.
	left: { [string]: number },
	update: (self: Buffer, frozen: boolean?) -> (),
	take: (self: Buffer, button: Button) -> boolean,
	clear: (self: Buffer) -> (),
}

-- Call it once a tick, before `take`. While `frozen`, as in a hit-stop, presses are kept and do not age.
local function update(self: Buffer, frozen: boolean?)
	for _, button: Button in self.buttons do
		if input.pressed(button, self.player) then
			self.left[button] = self.window
		elseif not frozen then
			self.left[button] = math.max((self.left[button] or 0) - 1, 0)
		end
	end
end

-- Whether the button was pressed lately. Each press is given once.
local function take(self: Buffer, button: Button): boolean
	local waiting = (self.left[button] or 0) > 0
	self.left[button] = 0
	return waiting
end

local function clear(self: Buffer)
	table.clear(self.left)
end

local presses = {}

-- A press counts for `window` ticks, its own included.
function presses.new(buttons: { Button }, window: number, player: number?): Buffer
	return {
		buttons = buttons,
		window = window,
		player = player or 1,
		left = {},
		update = update,
		take = take,
		clear = clear,
	}
end

return presses
