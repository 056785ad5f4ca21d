--!strict
-- The rules that are plain sums.

local tables = require("./tables")
local types = require("./types")

local rules = {}

-- One tick's flight. Diagonals are no faster than straights.
function rules.step(x: number, y: number, focused: boolean): (number, number)
	local speed = if focused then tables.rules.focus_speed else tables.rules.speed
	local scale = speed / math.max(math.sqrt(x * x + y * y), 1)
	return x * scale, y * scale
end

function rules.keep_inside(x: number, y: number): (number, number)
	return math.clamp(x, 12, types.WIDTH - 12), math.clamp(y, 24, types.HEIGHT - 16)
end

function rules.rank(score: number): number
	local reached = 1
	for index, rank in tables.ranks do
		reached = if score >= rank.score then index else reached
	end
	return reached
end

function rules.extra_lives(before: number, after: number): number
	return after // tables.rules.extra_life_every - before // tables.rules.extra_life_every
end

-- A fan keeps its odd or even count, so one that is aimed at the ship, or around it, still is.
function rules.bullet_count(volley: tables.Volley, difficulty: tables.Difficulty): number
	local count, wanted = volley.count, volley.count * difficulty.bullet_count
	if volley.arc == nil then
		return math.max(math.round(wanted), 1)
	end
	return if count == 1 then 1 else math.max(count + 2 * math.round((wanted - count) / 2), 2 - count % 2)
end

-- Which of a volley's shots, from 0, falls on this tick of its attack.
function rules.shot_due(volley: tables.Volley, tick: number): number?
	local shot = (tick - volley.start) / volley.every
	return if shot >= 0 and shot < volley.times and shot % 1 == 0 then shot else nil
end

function rules.bonuses(ship: types.Ship): (number, number)
	return ship.lives * tables.rules.life_bonus, if ship.lives > 0 then ship.bombs * tables.rules.bomb_bonus else 0
end

function rules.is_flying(ship: types.Ship): boolean
	return ship.lives > 0 and ship.absent == 0
end

-- Where the nearest ship is, or the bottom middle if none is flying.
function rules.prey(flight: types.Flight, x: number, y: number): (number, number)
	local prey_x, prey_y, nearest = types.WIDTH / 2, types.HEIGHT, math.huge
	for _, ship in flight.ships do
		local distance = (ship.x - x) ^ 2 + (ship.y - y) ^ 2
		if rules.is_flying(ship) and distance < nearest then
			prey_x, prey_y, nearest = ship.x, ship.y, distance
		end
	end
	return prey_x, prey_y
end

function rules.top_score(flight: types.Flight): number
	local top = 0
	for _, ship in flight.ships do
		top = math.max(top, ship.score)
	end
	return top
end

return rules
