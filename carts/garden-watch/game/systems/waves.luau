--!strict
local lists = require("@kit/lists")
local rules = require("../rules")
local schedule = require("../schedule")
local tables = require("../tables")
local types = require("../types")
local units = require("../units")

local RULES, TICKS = tables.rules, types.TICKS
local PACK_SPACING = 0.35

local function announce(lawn: types.Lawn, name: string)
	table.insert(lawn.events, { name = name, x = 0, row = 0 })
end

local function is_clear(lawn: types.Lawn): boolean
	for _, unit in lawn.units do
		if unit.side == "gang" and not unit.gone then
			return false
		end
	end
	return #lawn.arrivals == 0
end

local function call_wave(lawn: types.Lawn)
	local level = lawn.level
	lawn.wave += 1
	local huge = level ~= nil and schedule.is_huge(level, lawn.wave)
	local gap = RULES.arrival_gap * TICKS * (if huge then 0.4 else 1)
	local kinds: { tables.Kind } = if level
		then schedule.campaign_wave(level, lawn.wave, lawn.random)
		else schedule.endless_wave(lawn.wave, lawn.random)
	for place, kind in kinds do
		table.insert(lawn.arrivals, { due = lawn.age + (place - 1) * gap, kind = kind })
	end
	if level and level.boss and lawn.wave == level.waves then
		table.insert(lawn.arrivals, { due = lawn.age, kind = tables.kinds[level.boss], row = 3 })
		announce(lawn, "boss_wave")
	elseif level and lawn.wave == level.waves then
		announce(lawn, "last_wave")
	elseif lawn.wave == 1 or not level then
		announce(lawn, "wave")
	end
end

local function run_clock(lawn: types.Lawn)
	local level = lawn.level
	if level and lawn.wave == level.waves then
		lawn.outcome = lawn.outcome or (if is_clear(lawn) then "won" else nil)
		return
	end
	if
		level
		and lawn.wave > 0
		and lawn.wave_timer > RULES.hurry * TICKS
		and schedule.may_hurry(level, lawn.wave)
		and is_clear(lawn)
	then
		lawn.wave_timer = RULES.hurry * TICKS
	end
	local before, due = lawn.wave_timer, false
	lawn.wave_timer, due = rules.run_timer(before, (if level then level.gap else RULES.endless_wave_gap) * TICKS)
	local warning = RULES.huge_warning * TICKS
	if due then
		call_wave(lawn)
	elseif level and schedule.is_huge(level, lawn.wave + 1) and before > warning and lawn.wave_timer <= warning then
		announce(lawn, "huge_wave")
	end
end

return function(lawn: types.Lawn)
	run_clock(lawn)
	lists.sift(lawn.arrivals, function(arrival: types.Arrival): boolean
		if arrival.due > lawn.age then
			return true
		end
		local row = arrival.row or lawn.open_rows[lawn.random:integer(1, #lawn.open_rows)]
		for place = 1, arrival.kind.pack or 1 do
			units.spawn(lawn, "gang", arrival.kind, units.ENTRY_X + (place - 1) * PACK_SPACING, row)
		end
		return false
	end)
end
