--!strict
-- One level: how it starts, the order of its systems, and what the gardener can do to it.

local lists = require("@kit/lists")
local tables = require("./tables")
local types = require("./types")
local units = require("./units")

local RULES, TICKS = tables.rules, types.TICKS
-- Where the lawn lies on each map, in pixels.
local LEFT, TOP, CELL = 112, 96, 48

local SYSTEMS: { (types.Lawn) -> () } = {
	require("./systems/falling_sun"),
	require("./systems/producers"),
	require("./systems/attacks"),
	require("./systems/movement"),
	require("./systems/collisions"),
	require("./systems/waves"),
	require("./systems/clean_up"),
}

local lawns = { LEFT = LEFT, TOP = TOP, CELL = CELL, SYSTEMS = SYSTEMS }

function lawns.new(level: tables.Level?, seeds: { tables.Kind }): types.Lawn
	local map = assets.map(if level then level.map else "maps/endless.tmx")
	local lawn: types.Lawn = {
		level = level,
		map = map,
		blocked = {},
		open_rows = {},
		age = 0,
		sun = RULES.starting_sun,
		sun_timer = RULES.sun_interval * TICKS,
		suns = {},
		packets = {},
		units = {},
		targets = { garden = {}, gang = {} },
		wave = 0,
		wave_timer = (if level then level.first_wave else RULES.endless_first_wave) * TICKS,
		arrivals = {},
		random = world.random(),
		events = {},
	}
	for row = 1, types.ROWS do
		local cells: { boolean } = {}
		for column = 1, types.COLUMNS do
			local x, y = LEFT + (column - 0.5) * CELL, TOP + (row - 0.5) * CELL
			cells[column] = map:property(x // map.tile_width, y // map.tile_height, "blocked") == true
		end
		lawn.blocked[row], lawn.targets.garden[row], lawn.targets.gang[row] = cells, {}, {}
		-- Nobody comes down a row where nothing can be planted.
		if table.find(cells, false) then
			table.insert(lawn.open_rows, row)
			units.mower(lawn, row)
		end
	end
	for slot, kind in seeds do
		lawn.packets[slot] = { kind = kind, wait = 0 }
	end
	return lawn
end

function lawns.step(lawn: types.Lawn)
	lawn.age += 1
	for _, packet in lawn.packets do
		packet.wait = math.max(packet.wait - 1, 0)
	end
	for _, system in SYSTEMS do
		system(lawn)
	end
end

function lawns.plant_at(lawn: types.Lawn, column: number, row: number): types.Unit?
	for _, unit in lawn.units do
		if
			unit.side == "garden"
			and unit.health
			and not unit.gone
			and unit.position.row == row
			and unit.position.x == column - 0.5
		then
			return unit
		end
	end
	return nil
end

function lawns.is_ready(lawn: types.Lawn, packet: types.Packet): boolean
	return packet.wait == 0 and lawn.sun >= (packet.kind.cost or 0)
end

function lawns.is_free(lawn: types.Lawn, column: number, row: number): boolean
	return lawn.blocked[row] ~= nil and lawn.blocked[row][column] == false and not lawns.plant_at(lawn, column, row)
end

-- These two say whether they could.
function lawns.plant(lawn: types.Lawn, packet: types.Packet, column: number, row: number): boolean
	local possible = lawns.is_ready(lawn, packet) and lawns.is_free(lawn, column, row)
	if possible then
		lawn.sun, packet.wait = lawn.sun - (packet.kind.cost or 0), math.round(RULES.recharge * TICKS)
		units.report(lawn, "planted", units.spawn(lawn, "garden", packet.kind, column - 0.5, row))
	end
	return possible
end

function lawns.dig(lawn: types.Lawn, column: number, row: number): boolean
	local plant = lawns.plant_at(lawn, column, row)
	if plant then
		plant.gone = true
		units.report(lawn, "dug", plant)
	end
	return plant ~= nil
end

-- Gathers the sun that is drawn within `reach` of a point, along each axis.
function lawns.gather(lawn: types.Lawn, x: number, y: number, reach: number)
	lists.sift(lawn.suns, function(sun: types.Sun): boolean
		if math.abs(sun.x - x) > reach or math.abs(sun.y - y) > reach then
			return true
		end
		lawn.sun += RULES.sun_value
		table.insert(lawn.events, { name = "gathered", x = sun.x, row = sun.y + 0.5 })
		return false
	end)
end

return lawns
