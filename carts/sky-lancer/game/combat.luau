--!strict
-- What hits what.

local bosses = require("./bosses")
local bullets = require("./bullets")
local effects = require("./effects")
local enemies = require("./enemies")
local lists = require("@kit/lists")
local rules = require("./rules")
local ships = require("./ships")
local sounds = require("./sounds")
local tables = require("./tables")
local types = require("./types")

local RULES = tables.rules
-- In the space of targets, enemies go by their places in the list.
local BOSS = 0
-- The part of an enemy's picture that is solid.
local BODY = 0.7
local ONCE: HitOptions = { once = true }

local combat = { BODY = BODY }

local function index_targets(flight: types.Flight)
	local targets, boss = flight.targets, flight.boss
	targets:clear()
	for index, enemy in flight.enemies do
		local width, height = enemy.kind.width * BODY, enemy.kind.height * BODY
		if enemy.y > -height / 2 then
			targets:put(index, enemy.x - width / 2, enemy.y - height / 2, width, height)
		end
	end
	if boss and not boss.dying then
		local width, height = boss.kind.hit_width, boss.kind.hit_height
		targets:put(BOSS, boss.x - width / 2, boss.y - height / 2, width, height)
	end
end

local function hurt(flight: types.Flight, target: number, damage: number, attacker: types.Ship)
	if target ~= BOSS then
		enemies.hurt(flight, flight.enemies[target], damage, attacker)
	elseif flight.boss then
		bosses.hurt(flight, flight.boss, damage, attacker)
	end
end

local function land_shots(flight: types.Flight, ship: types.Ship)
	for _, shot in ship.shots:hit_space(flight.targets) do
		hurt(flight, shot.target, shot.tag, ship)
		flight.effects.sparks:emit(shot.x, shot.y - 4, { speed = 3, angle = math.pi / 2, arc = 2.6, scatter = 0.9 })
		sounds.play("hit", shot.x)
	end
end

local function spread_blast(flight: types.Flight, blast: types.Blast): boolean
	if blast.age == 0 then
		for _, target in flight.targets:overlapping(0, 0, types.WIDTH, types.HEIGHT) do
			hurt(flight, target, RULES.bomb_damage, flight.ships[blast.seat])
		end
	end
	bullets.cancel(flight)
	blast.age += 1
	if blast.age % 8 == 1 and blast.age < 36 then
		flight.effects.large:emit(
			blast.x,
			blast.y,
			{ count = 5 + blast.age // 4, offset = 6 * blast.age, speed = 3, angle = blast.age }
		)
	end
	return blast.age < RULES.bomb_ticks
end

-- Says whether the ship is hit.
local function run_the_gauntlet(flight: types.Flight, ship: types.Ship): boolean
	local struck = false
	for _, swarm in { flight.orbs, flight.needles } do
		struck = #swarm:hit_circle(ship.x, ship.y, RULES.hitbox_radius) > 0 or struck
		for _, bullet in swarm:hit_circle(ship.x, ship.y, RULES.graze_radius, ONCE) do
			ship.grazes += 1
			ships.award(flight, ship, RULES.graze_score)
			effects.sparks(flight.effects, (ship.x + bullet.x) / 2, (ship.y + bullet.y) / 2, 2, 2)
			sounds.play("graze", ship.x)
		end
	end
	for _, mine in flight.mines do
		struck = struck
			or (mine.x - ship.x) ^ 2 + (mine.y - ship.y) ^ 2 <= (bullets.MINE_RADIUS + RULES.hitbox_radius) ^ 2
	end
	for _, target in flight.targets:near(ship.x, ship.y, RULES.hitbox_radius) do
		local enemy: types.Enemy? = flight.enemies[target]
		if not enemy or enemy.health > 0 and enemy.kind.path ~= "ground" then
			hurt(flight, target, RULES.ram_damage, ship)
			struck = true
		end
	end
	return struck
end

function combat.step(flight: types.Flight)
	index_targets(flight)
	lists.sift(flight.blasts, function(blast: types.Blast): boolean
		return spread_blast(flight, blast)
	end)
	for _, ship in flight.ships do
		land_shots(flight, ship)
		if rules.is_flying(ship) and ship.shield == 0 and run_the_gauntlet(flight, ship) then
			ships.shoot_down(flight, ship)
		end
	end
end

return combat
