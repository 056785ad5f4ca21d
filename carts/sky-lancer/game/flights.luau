--!strict
-- One go at the game: its stages in turn, and the order of a tick.

local bosses = require("./bosses")
local bullets = require("./bullets")
local combat = require("./combat")
local effects = require("./effects")
local enemies = require("./enemies")
local pickups = require("./pickups")
local rules = require("./rules")
local ships = require("./ships")
local sounds = require("./sounds")
local tables = require("./tables")
local types = require("./types")

-- The top of each map repeats at this height, and the boss is fought over it.
local LOOP = 23 * 16
local WARNING_TICKS, TALLY_TICK, CLEAR_TICKS = 180, 130, 330
local IDLE: types.Command = { x = 0, y = 0, fire = false, focus = false, bomb = false }

local flights = { WARNING_TICKS = WARNING_TICKS, TALLY_TICK = TALLY_TICK, CLEAR_TICKS = CLEAR_TICKS }

-- `crew` carries on from the stage before. Without one, add ships with `join`.
function flights.new(difficulty: tables.Difficulty, stage: number, crew: { [number]: types.Ship }?): types.Flight
	local map = assets.map(tables.stages[stage].map)
	local units = map:objects()
	table.sort(units, function(a: MapObject, b: MapObject): boolean
		return a.y < b.y or a.y == b.y and a.id < b.id
	end)
	local flight: types.Flight = {
		difficulty = difficulty,
		stage = stage,
		map = map,
		part = "waves",
		part_age = 0,
		age = 0,
		rank = 1,
		top = map.height - types.HEIGHT,
		flown = 0,
		wave_clock = 0,
		next_wave = 1,
		wave_laps = 0,
		arrivals = {},
		ground_units = units,
		ships = crew or {},
		enemies = {},
		orbs = bullets.new_swarm(false),
		needles = bullets.new_swarm(true),
		mines = {},
		pickups = {},
		blasts = {},
		bonuses = {},
		targets = world.space(),
		effects = effects.new(),
	}
	flight.rank = rules.rank(rules.top_score(flight))
	for _, ship in flight.ships do
		ships.launch(ship)
	end
	return flight
end

function flights.join(flight: types.Flight, seat: number)
	local ship = ships.new(seat, flight.difficulty)
	-- Nobody meets a late stage with the weakest gun.
	ship.weapon = math.min(flight.stage, #tables.weapons - 1)
	flight.ships[seat] = ship
end

local function enter(flight: types.Flight, part: string)
	flight.part, flight.part_age = part, 0
end

local function progress(flight: types.Flight)
	local stage = tables.stages[flight.stage]
	flight.top, flight.flown = flight.top - stage.scroll, flight.flown + stage.scroll
	flight.age, flight.part_age = flight.age + 1, flight.part_age + 1
	if flight.top < 0 then
		flight.top += LOOP
	end
	if flight.part == "waves" and flight.top <= LOOP then
		enter(flight, "warning")
		audio.stop_music(90)
		sounds.play("warning")
	elseif flight.part == "warning" and flight.part_age == WARNING_TICKS then
		enter(flight, "boss")
		bosses.summon(flight)
		sounds.music(stage.boss_music)
	elseif flight.part == "boss" and not flight.boss then
		enter(flight, "clear")
	elseif flight.part == "clear" and flight.part_age == 50 then
		sounds.music("clear", true)
	elseif flight.part == "clear" and flight.part_age == TALLY_TICK then
		for _, ship in flight.ships do
			local for_lives, for_bombs = rules.bonuses(ship)
			flight.bonuses[ship.seat] = { for_lives, for_bombs }
			ships.award(flight, ship, for_lives + for_bombs)
		end
		sounds.play("tally")
	end
	local rank = rules.rank(rules.top_score(flight))
	if rank > flight.rank then
		flight.rank = rank
		effects.notice(flight.effects, tables.text.threat_rising, types.WIDTH / 2, 60)
		sounds.play("rank")
	end
end

-- Says whether the action ran, which it does not in a hit-stop.
function flights.step(flight: types.Flight, commands: { [number]: types.Command }): boolean
	flight.effects.camera:update()
	if not flight.effects.hitstop:update() then
		return false
	end
	progress(flight)
	for seat, ship in flight.ships do
		ships.step(
			flight,
			ship,
			if flight.part == "clear" and flight.part_age > TALLY_TICK then IDLE else commands[seat] or IDLE
		)
	end
	enemies.step(flight)
	if flight.boss then
		bosses.step(flight, flight.boss)
	end
	bullets.step(flight)
	combat.step(flight)
	pickups.step(flight)
	effects.step(flight.effects)
	return true
end

function flights.is_cleared(flight: types.Flight): boolean
	return flight.part == "clear" and flight.part_age >= CLEAR_TICKS
end

function flights.is_lost(flight: types.Flight): boolean
	for _, ship in flight.ships do
		if ship.lives > 0 or ship.absent > 0 then
			return false
		end
	end
	return true
end

return flights
