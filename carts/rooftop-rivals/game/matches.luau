--!strict
-- A match: its rounds, its clock, and the order of a tick.

local bodies = require("./bodies")
local commands = require("./commands")
local fighters = require("./fighters")
local hits = require("./hits")
local hitstop = require("@kit/hitstop")
local tables = require("./tables")
local types = require("./types")

local RULES = tables.rules
local START_X, SUPER_TICKS = 70, 30
local CALL_TICKS, POSE_TICK, OVER_TICKS = 70, 90, 200

local matches = { CALL_TICKS = CALL_TICKS, POSE_TICK = POSE_TICK, OVER_TICKS = OVER_TICKS, SUPER_TICKS = SUPER_TICKS }

local function announce(match: types.Match, name: string)
	table.insert(match.events, { name = name, x = match.middle, y = 0, seat = 0 })
end

local function enter(match: types.Match, phase: string)
	match.phase, match.phase_age = phase, 0
end

local function start_round(match: types.Match, kinds: { tables.Kind })
	for seat, kind in kinds do
		local before: types.Fighter? = match.fighters[seat]
		local fighter = fighters.new(seat, kind, START_X * (2 * seat - 3), match.events)
		if before then
			fighter.meter, fighter.reader = before.meter, before.reader
		end
		match.fighters[seat] = fighter
	end
	match.round, match.clock, match.winner, match.middle, match.shots =
		match.round + 1, RULES.round_seconds * 60, nil, 0, {}
	enter(match, "intro")
end

function matches.new(kinds: { tables.Kind }): types.Match
	local match: types.Match = {
		fighters = {},
		shots = {},
		phase = "",
		phase_age = 0,
		round = 0,
		wins = { 0, 0 },
		clock = 0,
		middle = 0,
		hitstop = hitstop.new(),
		events = {},
	}
	start_round(match, kinds)
	return match
end

local function end_round(match: types.Match)
	local a, b = match.fighters[1], match.fighters[2]
	local lead = a.health * b.kind.health - b.health * a.kind.health
	local winner = if lead > 0 then 1 elseif lead < 0 then 2 else 0
	match.winner, match.shots = winner, {}
	if winner > 0 then
		match.wins[winner] += 1
	end
	if a.health == 0 or b.health == 0 then
		match.hitstop:freeze(24)
		match.hitstop:slow(60, 0.4)
	end
	announce(match, if a.health == 0 or b.health == 0 then "knock_out" else "time_up")
	enter(match, "over")
end

local function referee(match: types.Match)
	local a, b, phase = match.fighters[1], match.fighters[2], match.phase
	match.phase_age += 1
	if phase == "intro" and match.phase_age == 1 then
		announce(match, "round")
	elseif phase == "intro" and match.phase_age == CALL_TICKS then
		announce(match, "fight")
		enter(match, "fight")
	elseif phase == "fight" then
		match.clock -= 1
		if a.health == 0 or b.health == 0 or match.clock == 0 then
			end_round(match)
		elseif match.clock <= 300 and match.clock % 60 == 0 then
			announce(match, "clock")
		end
	elseif phase == "over" and match.phase_age == OVER_TICKS then
		if math.max(match.wins[1], match.wins[2]) >= RULES.rounds_to_win then
			enter(match, "done")
		else
			start_round(match, { a.kind, b.kind })
		end
	end
end

-- Says whether the action ran, which it does not in a hit-stop.
function matches.step(match: types.Match, pads: { types.Pad }): boolean
	local runs = match.hitstop:update()
	table.clear(match.events)
	for seat, fighter in match.fighters do
		fighter.flash = math.max(fighter.flash - 1, 0)
		commands.read(fighter.reader, if match.phase == "fight" then pads[seat] else types.IDLE, not runs)
	end
	if not runs then
		return false
	end
	for _, fighter in match.fighters do
		fighter.machine:update()
		if fighter.move and fighter.move.cost and fighter.machine.ticks == 0 then
			match.hitstop:freeze(SUPER_TICKS)
		end
	end
	bodies.step(match)
	if match.phase == "fight" then
		hits.step(match)
	end
	referee(match)
	return true
end

return matches
