--!strict
-- What the `behaviour` column of attacks.csv may say. `warn` runs as the wind-up starts, and `strike` on each active tick.

local blows = require("./blows")
local bodies = require("./bodies")
local tables = require("./tables")
local types = require("./types")

type Step = (field: types.Field, foe: types.Foe, attack: tables.Attack) -> ()
export type Behaviour = { warn: Step?, wind: Step?, strike: Step? }

-- Where each kind of shot starts on its sheet.
local SHOTS: { [string]: number } = { arrow = 5, bolt = 9, fire = 13, ice = 17, spore = 21 }
local RAIN_SPREAD, LEAP_TICKS, MOST_FOES = 110, 18, 5

local function mark(field: types.Field, foe: types.Foe, x: number, y: number)
	local attack = foe.attack
	local power = foe.kind.attack * attack.power
	table.insert(field.marks, {
		x = x,
		y = y,
		radius = attack.size or 20,
		left = attack.windup,
		total = attack.windup,
		attack = power,
		owner = foe.id,
	})
end

local behaviours: { [string]: Behaviour } = {}

behaviours.swipe = {
	warn = function(field: types.Field, foe: types.Foe, attack: tables.Attack)
		local reach = attack.range - (attack.size or 0) / 2
		mark(field, foe, foe.body.x + foe.aim_x * reach, foe.body.y + foe.aim_y * reach)
	end,
}

behaviours.slam = {
	warn = function(field: types.Field, foe: types.Foe)
		mark(field, foe, foe.body.x, foe.body.y)
	end,
}

behaviours.leap = {
	warn = function(field: types.Field, foe: types.Foe)
		foe.goal_x, foe.goal_y = field.hero.body.x, field.hero.body.y
		mark(field, foe, foe.goal_x, foe.goal_y)
	end,
	wind = function(field: types.Field, foe: types.Foe, attack: tables.Attack)
		local left = attack.windup - foe.age + 1
		if left <= LEAP_TICKS then
			bodies.move(field.map, foe.body, (foe.goal_x - foe.body.x) / left, (foe.goal_y - foe.body.y) / left)
		end
	end,
}

behaviours.rain = {
	warn = function(field: types.Field, foe: types.Foe, attack: tables.Attack)
		local hero, random = field.hero.body, field.random
		for drop = 1, attack.count or 1 do
			local spread = if drop == 1 then 0 else RAIN_SPREAD
			mark(field, foe, hero.x + spread * random:number(-1, 1), hero.y + spread * random:number(-1, 1))
		end
	end,
}

behaviours.charge = {
	strike = function(field: types.Field, foe: types.Foe, attack: tables.Attack)
		local speed, body = (attack.speed or 0) / 60, foe.body
		local hit_x, hit_y = bodies.move(field.map, body, foe.aim_x * speed, foe.aim_y * speed)
		foe.age = if hit_x or hit_y then attack.active else foe.age
		if bodies.distance(field.hero.body, body.x, body.y) < foe.kind.radius + 4 then
			blows.hit_hero(field, foe.kind.attack * attack.power, body.x, body.y)
		end
	end,
}

behaviours.shoot = {
	strike = function(field: types.Field, foe: types.Foe, attack: tables.Attack)
		local every, count = math.ceil(attack.active / (attack.volleys or 1)), attack.count or 1
		if (foe.age - 1) % every == 0 then
			-- Each ring fills the gaps of the last.
			local stagger = if attack.arc then 0 else foe.age // every * math.pi / count
			field.shots:emit(foe.body.x, foe.body.y, {
				count = count,
				speed = (attack.speed or 60) / 60,
				angle = math.atan2(foe.aim_y, foe.aim_x) + stagger,
				arc = if attack.arc then math.rad(attack.arc) else nil,
				offset = foe.kind.radius,
				frame = SHOTS[attack.shot or "bolt"],
				tag = math.round(foe.kind.attack * attack.power),
			})
		end
	end,
}

behaviours.blink = {
	strike = function(field: types.Field, foe: types.Foe, attack: tables.Attack)
		if foe.age == 1 then
			-- It slides out from the hero, so it cannot land in a wall or beyond one.
			local angle, distance = field.random:number(0, 2 * math.pi), attack.size or 0
			blows.report(field, "puff", foe.body :: any)
			foe.body = bodies.new(field.hero.body.x, field.hero.body.y)
			bodies.move(field.map, foe.body, distance * math.cos(angle), distance * math.sin(angle))
			blows.report(field, "puff", foe.body :: any)
		end
	end,
}

behaviours.summon = {
	strike = function(field: types.Field, foe: types.Foe, attack: tables.Attack)
		for place = 1, if foe.age == 1 then math.min(attack.count or 1, MOST_FOES - #field.foes) else 0 do
			local body = bodies.new(foe.body.x, foe.body.y)
			bodies.move(field.map, body, 50 * (place % 2 * 2 - 1), 10 * place)
			blows.report(field, "summoned", body :: any, nil, attack.summons)
		end
	end,
}

for id, attack in tables.attacks do
	tables.find(behaviours, attack.behaviour, `data/attacks.csv: {id}`)
	tables.find(SHOTS, attack.shot, `data/attacks.csv: {id}`)
end

return { all = behaviours, FIRE = SHOTS.fire, LEAP_TICKS = LEAP_TICKS }
