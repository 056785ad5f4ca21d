--!strict
-- The computer's hands. It works a pad as a person does, and knows its fighter only from the move table.

local commands = require("./commands")
local tables = require("./tables")
local types = require("./types")
local weighted = require("@kit/weighted")

export type Computer = {
	seat: number,
	skill: tables.Opponent,
	random: Random,
	-- The pads for the coming ticks.
	plan: { types.Pad },
	-- Whether the plan is only passing time, and may be dropped.
	idling: boolean,
	-- It decides once about each threat and each hit.
	has_judged: boolean,
	has_followed: boolean,
}
type Option = { weight: number, move: tables.Move?, pad: types.Pad?, ticks: number? }

local HIGH, CLOSE = 100, 110

local computer = {}

function computer.new(seat: number, skill: tables.Opponent, random: Random): Computer
	return {
		seat = seat,
		skill = skill,
		random = random,
		plan = {},
		idling = true,
		has_judged = false,
		has_followed = false,
	}
end

local function hold(self: Computer, pad: types.Pad, ticks: number, idling: boolean)
	self.plan, self.idling = table.create(math.max(ticks, 1), pad), idling
end

-- The pads that perform a move, one a tick.
function computer.spell(move: tables.Move, towards: number): { types.Pad }
	local pads: { types.Pad } = {}
	for index, direction in move.motion do
		if index == 1 or direction == move.motion[index - 1] then
			table.insert(pads, types.IDLE)
		end
		table.insert(
			pads,
			if direction == "down"
				then { x = 0, y = 1 }
				else { x = if direction == "forward" then towards else -towards, y = 0 }
		)
	end
	local press: any = { x = 0, y = if move.stance == "crouch" then 1 else 0 }
	press[move.button] = true
	table.insert(pads, press)
	table.insert(pads, { x = 0, y = press.y })
	return pads
end

local function perform(self: Computer, me: types.Fighter, move: tables.Move)
	self.plan, self.idling = computer.spell(move, me.towards), false
end

local function reach(move: tables.Move): number
	return move.x + move.width + (move.dash or 0) * (if move.leap then move.startup + move.active else move.active - 1)
end

local function weigh(move: tables.Move, me: types.Fighter, foe: types.Fighter): number
	local gap = math.abs(foe.x - me.x) - foe.kind.width / 2
	local is_open = foe.move ~= nil and foe.machine.ticks > foe.move.startup
	if (move.stance == "air") ~= (me.y > 0) or not commands.can_afford(me, move) then
		return 0
	elseif move.stance == "air" then
		return if me.vy < 0 and me.y < foe.y + foe.kind.height and gap < reach(move) + 12 then move.damage else 0
	elseif move.shot then
		return if move.cost then 6 elseif gap > CLOSE then 3 else 0.3
	elseif gap > reach(move) or move.y > foe.y + foe.kind.height * (if foe.crouching then 0.62 else 1) then
		return 0
	elseif foe.y > 0 then
		return if move.level == "throw" or move.y < 20 then 0 elseif move.y + move.height >= HIGH then 8 else 1
	elseif move.level == "throw" then
		return if foe.machine.current == "block" then 5 else 1
	end
	return if move.cost then 8 elseif is_open then move.damage / 20 elseif #move.motion > 0 then 0.8 else 2
end

local function choose(self: Computer, me: types.Fighter, foe: types.Fighter)
	local forward, random, options: { Option } = me.towards, self.random, {}
	for _, move in tables.moves[me.kind.id] do
		table.insert(
			options,
			{ weight = if foe.machine.current == "down" then 0 else weigh(move, me, foe), move = move }
		)
	end
	local is_close = math.abs(foe.x - me.x) < CLOSE
	if me.y == 0 then
		table.insert(
			options,
			{ weight = if is_close then 2 else 6, pad = { x = forward, y = 0 }, ticks = random:integer(4, 14) }
		)
		table.insert(options, { weight = 0.8, pad = { x = -forward, y = 0 }, ticks = random:integer(6, 16) })
		table.insert(options, { weight = if is_close then 0.4 else 0.9, pad = { x = forward, y = -1 }, ticks = 6 })
		table.insert(options, {
			weight = if is_close then 3 * self.skill.guard else 0,
			pad = { x = 0, y = 1, block = true },
			ticks = random:integer(10, 24),
		})
	end
	table.insert(options, { weight = 0.01, pad = types.IDLE, ticks = 1 })
	local option: Option = weighted.pick(options, random) or options[#options]
	if option.move then
		perform(self, me, option.move)
		for _ = 1, random:integer(0, tables.ticks(self.skill.pause) * 2) do
			table.insert(self.plan, types.IDLE)
		end
	else
		hold(self, option.pad or types.IDLE, option.ticks or 1, true)
	end
end

-- An attack that it has had time to see, and how long to block it for.
local function threat(self: Computer, match: types.Match, me: types.Fighter, foe: types.Fighter): (tables.Move?, number)
	local reaction, move, age = tables.ticks(self.skill.reaction), foe.move, foe.machine.ticks
	for _, shot in match.shots do
		local ticks_away = ((me.x - shot.x) * shot.facing - reach(shot.move)) / (shot.move.shot_speed or 1)
		if
			shot.owner ~= me.seat
			and shot.age + shot.move.startup >= reaction
			and ticks_away > 0
			and ticks_away < 16
		then
			return shot.move, 18
		end
	end
	-- A jump or a super's flash is its own warning.
	local seen = move and (age >= reaction or move.stance == "air" or move.cost ~= nil)
	if
		move
		and seen
		and not foe.spent
		and age < move.startup + move.active
		and math.abs(foe.x - me.x) < reach(move) + 50
	then
		return move, move.startup + move.active - age + 2
	end
	return nil, 0
end

function computer.think(self: Computer, match: types.Match): types.Pad
	local me, foe = match.fighters[self.seat], match.fighters[3 - self.seat]
	local danger, ticks = threat(self, match, me, foe)
	local own, state = me.move, me.machine.current
	if danger and not self.has_judged and self.random:chance(self.skill.guard) then
		hold(self, { x = 0, y = if danger.level == "overhead" then 0 else 1, block = true }, ticks, false)
	elseif
		own
		and me.spent
		and not self.has_followed
		and foe.machine.current == "hurt"
		and self.random:chance(self.skill.cancel)
	then
		local options: { Option } = {}
		for index, move in tables.cancels(own) do
			options[index] =
				{ weight = if commands.can_afford(me, move) and move.y < 50 then move.damage ^ 2 else 0, move = move }
		end
		local option: Option? = weighted.pick(options, self.random)
		if option and option.move then
			perform(self, me, option.move)
		end
	elseif state == "hurt" and self.idling then
		hold(self, { x = 0, y = 1, block = self.random:chance(self.skill.guard) }, me.stun + 6, false)
	elseif #self.plan == 0 and not own and state ~= "down" and state ~= "hurt" then
		choose(self, me, foe)
	end
	self.has_judged, self.has_followed = danger ~= nil, own ~= nil and me.spent
	self.idling = self.idling or #self.plan == 0
	return table.remove(self.plan, 1) or types.IDLE
end

return computer
