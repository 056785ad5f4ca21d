--!strict
-- Enemies: arriving in formations or with the ground, moving, firing and being destroyed.

local bullets = require("./bullets")
local effects = require("./effects")
local paths = require("./paths")
local lists = require("@kit/lists")
local rules = require("./rules")
local ships = require("./ships")
local tables = require("./tables")
local types = require("./types")

local MARGIN = 48
local FIRST_SHOT_TICK = 40
-- Nothing fires from below this, or from so near that there is no time to react.
local LOWEST_GUN, POINT_BLANK = types.HEIGHT - 90, 56

local enemies = {}

function enemies.spawn(flight: types.Flight, kind: tables.Kind, x: number, y: number): types.Enemy
	local enemy: types.Enemy = {
		kind = kind,
		x = x,
		y = y,
		home_x = x,
		heading = math.pi / 2,
		side = if x <= types.WIDTH / 2 then 1 else -1,
		age = 0,
		health = kind.health * flight.difficulty.enemy_health * tables.stages[flight.stage].enemy_health,
		flash = 0,
		drop = kind.drop,
	}
	table.insert(flight.enemies, enemy)
	return enemy
end

local function call_waves(flight: types.Flight)
	local waves = tables.waves[flight.stage] or {}
	flight.wave_clock += tables.ranks[flight.rank].spawn_rate
	while waves[flight.next_wave] and waves[flight.next_wave].second * 60 <= flight.wave_clock do
		local wave = waves[flight.next_wave]
		for _, member in tables.formations[wave.formation] do
			-- Supplies come only on the first lap, so a high rank is not a richer one.
			local drop = member.drop or tables.enemies[member.enemy].drop
			if flight.wave_laps == 0 or drop == nil or drop == "medal" then
				table.insert(flight.arrivals, { due = flight.age + member.delay, member = member, wave = wave })
			end
		end
		flight.next_wave += 1
	end
	if flight.next_wave > #waves then
		flight.next_wave, flight.wave_clock, flight.wave_laps = 1, 0, flight.wave_laps + 1
	end
end

local function arrive(flight: types.Flight, arrival: types.Arrival)
	local member, mirror = arrival.member, if arrival.wave.mirror then -1 else 1
	local kind = tables.enemies[member.enemy]
	local enemy = enemies.spawn(flight, kind, types.WIDTH / 2 + arrival.wave.x + member.x * mirror, -kind.height / 2)
	enemy.heading += math.rad(member.angle) * mirror
	enemy.drop = member.drop or enemy.drop
end

local function raise_ground_units(flight: types.Flight)
	local units = flight.ground_units
	while #units > 0 and units[#units].y > flight.top - MARGIN / 2 do
		local unit = table.remove(units) :: MapObject
		local kind = tables.enemies[unit.type]
			or error(`{tables.stages[flight.stage].map}: there is no enemy "{unit.type}"`, 0)
		enemies.spawn(flight, kind, unit.x, unit.y - flight.top)
	end
end

-- Says whether it is still in play.
local function act(flight: types.Flight, enemy: types.Enemy): boolean
	local kind = enemy.kind
	local prey_x, prey_y = rules.prey(flight, enemy.x, enemy.y)
	if kind.path == "ground" then
		enemy.y += tables.stages[flight.stage].scroll
	end
	paths.enemy[kind.path](enemy, kind.speed * tables.ranks[flight.rank].speed, prey_x, prey_y)
	enemy.age, enemy.flash = enemy.age + 1, math.max(enemy.flash - 1, 0)
	local is_fair = enemy.y > 0
		and enemy.y < LOWEST_GUN
		and (prey_x - enemy.x) ^ 2 + (prey_y - enemy.y) ^ 2 > POINT_BLANK ^ 2
	if kind.attack and enemy.age >= FIRST_SHOT_TICK and is_fair then
		bullets.attack(flight, kind.attack, kind.interval or 120, enemy.age - FIRST_SHOT_TICK, enemy.x, enemy.y)
	end
	return math.abs(enemy.x - types.WIDTH / 2) < types.WIDTH / 2 + MARGIN
		and math.abs(enemy.y - types.HEIGHT / 2) < types.HEIGHT / 2 + MARGIN
end

function enemies.step(flight: types.Flight)
	if flight.part == "waves" then
		call_waves(flight)
	end
	lists.sift(flight.arrivals, function(arrival: types.Arrival): boolean
		if arrival.due <= flight.age then
			arrive(flight, arrival)
		end
		return arrival.due > flight.age
	end)
	lists.sift(flight.enemies, function(enemy: types.Enemy): boolean
		return enemy.health > 0 and act(flight, enemy)
	end)
	raise_ground_units(flight)
end

function enemies.hurt(flight: types.Flight, enemy: types.Enemy, damage: number, attacker: types.Ship)
	if enemy.health <= 0 then
		return
	end
	enemy.health -= damage
	enemy.flash = if enemy.flash == 0 then 5 else enemy.flash
	if enemy.health > 0 then
		return
	end
	ships.award(flight, attacker, enemy.kind.score)
	effects.explode(flight.effects, enemy.x, enemy.y, enemy.kind.heavy)
	if enemy.kind.heavy then
		flight.effects.hitstop:freeze(3)
	end
	if enemy.kind.path == "ground" and enemy.kind.speed == 0 then
		table.insert(flight.effects.wrecks, { x = enemy.x, y = enemy.y + flight.top })
	end
	if enemy.drop then
		table.insert(flight.pickups, { kind = enemy.drop, x = enemy.x, y = enemy.y, age = 0 })
	end
end

return enemies
