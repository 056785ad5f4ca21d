--!strict
-- How enemies and bosses move. The `path` column of their tables names one of these.

local ease = require("@kit/ease")
local tables = require("./tables")
local types = require("./types")

export type Path = (enemy: types.Enemy, speed: number, prey_x: number, prey_y: number) -> ()
export type BossPath = (boss: types.Boss, speed: number, prey_x: number) -> (number, number)

local DOWN = math.pi / 2
local DIVE_TICK, TRACKING_TICKS, HOVER_TICKS = 70, 240, 420
local MIDDLE, STATION = types.WIDTH / 2, 84

local function advance(enemy: types.Enemy, speed: number)
	enemy.x += math.cos(enemy.heading) * speed
	enemy.y += math.sin(enemy.heading) * speed
end

local function steer(enemy: types.Enemy, x: number, y: number, most: number)
	local off = (math.atan2(y - enemy.y, x - enemy.x) - enemy.heading + math.pi) % (2 * math.pi) - math.pi
	enemy.heading += math.clamp(off, -most, most)
end

local enemy_paths: { [string]: Path } = { straight = advance, ground = advance }

function enemy_paths.sine(enemy: types.Enemy, speed: number)
	enemy.x = enemy.home_x + 50 * enemy.side * math.sin(enemy.age / 26)
	enemy.y += speed
end

-- Comes down one side, and curves away across the screen.
function enemy_paths.swoop(enemy: types.Enemy, speed: number)
	if enemy.y > 70 and math.abs(enemy.heading - DOWN) < 1.9 then
		enemy.heading -= 0.011 * speed * enemy.side
	end
	advance(enemy, speed)
end

-- Slows to take aim, then commits to a straight line.
function enemy_paths.dive(enemy: types.Enemy, speed: number, prey_x: number, prey_y: number)
	if enemy.age < DIVE_TICK then
		enemy.y += 2 * speed * (1 - enemy.age / DIVE_TICK)
		steer(enemy, prey_x, prey_y, 0.03)
	else
		advance(enemy, speed * math.min((enemy.age - DIVE_TICK) / 12, 3))
	end
end

function enemy_paths.track(enemy: types.Enemy, speed: number, prey_x: number, prey_y: number)
	steer(enemy, prey_x, prey_y, if enemy.age < TRACKING_TICKS then 0.028 else 0)
	advance(enemy, speed)
end

-- Comes in, holds its place, and backs out.
function enemy_paths.hover(enemy: types.Enemy, speed: number)
	enemy.x = enemy.home_x + 24 * enemy.side * math.sin(enemy.age / 60)
	enemy.y += if enemy.age < HOVER_TICKS then math.min((STATION - enemy.y) / 24, 2 * speed) else -speed
end

-- Each gives the place that the boss wants to be.
local boss_paths: { [string]: BossPath } = {}

function boss_paths.still(): (number, number)
	return MIDDLE, STATION + 16
end

function boss_paths.sway(boss: types.Boss, speed: number): (number, number)
	return MIDDLE + 84 * math.sin(boss.age * speed / 84), STATION
end

function boss_paths.loop(boss: types.Boss, speed: number): (number, number)
	local turn = boss.age * speed / 70
	return MIDDLE + 70 * math.sin(turn), STATION + 12 + 20 * math.sin(2 * turn)
end

function boss_paths.track(boss: types.Boss, speed: number, prey_x: number): (number, number)
	return ease.approach(boss.x, math.clamp(prey_x, 80, types.WIDTH - 80), speed), STATION
end

tables.expect("enemies", tables.enemies, "path", enemy_paths)
for _, phases in tables.phases do
	tables.expect("phases", phases, "path", boss_paths)
end

return { enemy = enemy_paths, boss = boss_paths }
