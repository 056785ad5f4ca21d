--!strict
-- The Armada's fire: volleys from the attack table, and mines that burst when their fuses end.

local art = require("../view/art")
local effects = require("./effects")
local lists = require("@kit/lists")
local rules = require("./rules")
local sounds = require("./sounds")
local tables = require("./tables")
local types = require("./types")

local RADIUS, MINE_RADIUS, MINE_DRAG = 2.5, 4, 0.992
-- Where each kind starts on the sheet.
local FRAMES: { [string]: number } = { orb = 1, ball = 5, needle = 9 }

local bullets = { RADIUS = RADIUS, MINE_RADIUS = MINE_RADIUS }

function bullets.new_swarm(face: boolean): Swarm
	local bounds = { -8, -8, types.WIDTH + 16, types.HEIGHT + 16 }
	return world.swarm({
		image = art.bullets,
		animation = "play",
		face = face,
		radius = RADIUS,
		bounds = bounds,
		life = 900,
	})
end

-- `side` is -1 for the mirrored half of a volley.
local function shoot(
	flight: types.Flight,
	volley: tables.Volley,
	x: number,
	y: number,
	side: number,
	shots_before: number
)
	local prey_x, prey_y = rules.prey(flight, x, y)
	local ahead = if volley.aim then math.atan2(prey_y - y, prey_x - x) else math.pi / 2
	local angle = ahead + side * math.rad(volley.angle + volley.spin * shots_before)
	local speed = volley.speed * flight.difficulty.bullet_speed
	if volley.bullet == "mine" then
		local vx, vy = math.cos(angle) * speed, math.sin(angle) * speed
		table.insert(flight.mines, { x = x, y = y, vx = vx, vy = vy, fuse = volley.fuse or 60, burst = volley.burst })
		return
	end
	local swarm = if volley.bullet == "needle" then flight.needles else flight.orbs
	swarm:emit(x, y, {
		count = rules.bullet_count(volley, flight.difficulty),
		speed = speed,
		angle = angle,
		arc = if volley.arc then math.rad(volley.arc) else nil,
		turn = side * math.rad(volley.turn),
		offset = 6,
		frame = FRAMES[volley.bullet],
	})
end

-- Fires what is due when `attack`, which repeats every `interval` ticks, has run for `age`.
function bullets.attack(flight: types.Flight, attack: string, interval: number, age: number, x: number, y: number)
	for _, volley in tables.attacks[attack] do
		local shot = rules.shot_due(volley, age % interval)
		if shot then
			-- A spiral carries on from one round of the attack to the next.
			local shots_before = age // interval * volley.times + shot
			shoot(flight, volley, x + volley.x, y + volley.y, 1, shots_before)
			if volley.mirror then
				shoot(flight, volley, x - volley.x, y + volley.y, -1, shots_before)
			end
			if volley.every >= 4 or shot % 8 == 0 then
				sounds.play("enemy_shot", x)
			end
		end
	end
end

function bullets.step(flight: types.Flight)
	flight.orbs:step()
	flight.needles:step()
	local bursting: { types.Mine } = {}
	lists.sift(flight.mines, function(mine: types.Mine): boolean
		mine.x, mine.y = mine.x + mine.vx, mine.y + mine.vy
		mine.vx, mine.vy, mine.fuse = mine.vx * MINE_DRAG, mine.vy * MINE_DRAG, mine.fuse - 1
		if mine.fuse <= 0 then
			table.insert(bursting, mine)
		end
		return mine.fuse > 0
	end)
	for _, mine in bursting do
		flight.effects.small:add(mine.x, mine.y, 0, 0)
		sounds.play("fuse", mine.x)
		if mine.burst then
			bullets.attack(flight, mine.burst, 1, 0, mine.x, mine.y)
		end
	end
end

-- Turns every bullet into a spark.
function bullets.cancel(flight: types.Flight)
	for _, swarm in { flight.orbs, flight.needles } do
		for _, bullet in swarm:items() do
			flight.effects.sparks:add(bullet.x, bullet.y, bullet.vx / 2, bullet.vy / 2 - 1)
		end
		swarm:clear()
	end
	for _, mine in flight.mines do
		effects.sparks(flight.effects, mine.x, mine.y, 4, 2)
	end
	table.clear(flight.mines)
end

return bullets
