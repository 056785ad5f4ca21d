--!strict
-- The players' ships: flying, firing, bombing, scoring and being shot down.

local art = require("../view/art")
local bullets = require("./bullets")
local ease = require("@kit/ease")
local effects = require("./effects")
local rules = require("./rules")
local sounds = require("./sounds")
local tables = require("./tables")
local types = require("./types")

local RULES = tables.rules
local UP = -math.pi / 2
local START_Y = types.HEIGHT - 50
-- A tap fires for this long, so that tapping is never weaker than holding.
local LEAST_BURST = 6

local ships = {}

function ships.launch(ship: types.Ship)
	ship.x, ship.y = types.WIDTH / 2 + (if ship.seat == 1 then -32 else 32), START_Y
	ship.shield, ship.firing = RULES.shield_ticks, 0
	ship.shots:clear()
end

function ships.new(seat: number, difficulty: tables.Difficulty): types.Ship
	local ship: types.Ship = {
		seat = seat,
		x = 0,
		y = 0,
		bank = 0,
		focused = false,
		lives = difficulty.lives,
		bombs = RULES.bombs,
		weapon = 1,
		score = 0,
		grazes = 0,
		shield = 0,
		absent = 0,
		firing = 0,
		shots = world.swarm({ image = art.shots, radius = 5, bounds = { -8, -4, types.WIDTH + 16, types.HEIGHT + 20 } }),
	}
	ships.launch(ship)
	return ship
end

function ships.add_life(flight: types.Flight, ship: types.Ship)
	ship.lives = math.min(ship.lives + 1, RULES.most_lives)
	effects.notice(flight.effects, tables.text.pickup_life, ship.x, ship.y - 24)
	sounds.play("extend")
end

function ships.award(flight: types.Flight, ship: types.Ship, points: number)
	for _ = 1, if ship.lives > 0 then rules.extra_lives(ship.score, ship.score + points) else 0 do
		ships.add_life(flight, ship)
	end
	ship.score += points
end

local function fire(ship: types.Ship)
	for _, gun in tables.weapons[ship.weapon] do
		if ship.firing % gun.interval == 0 then
			local arc = math.rad(if ship.focused then gun.focus_arc else gun.arc)
			for barrel = 0, gun.count - 1 do
				local along = barrel - (gun.count - 1) / 2
				local angle = UP + arc * along / math.max(gun.count - 1, 1)
				local options: EmitOptions = { speed = gun.speed, angle = angle, frame = gun.frame, tag = gun.damage }
				ship.shots:emit(ship.x + along * gun.spacing, ship.y - 8, options)
			end
			if gun.sound and ship.firing % LEAST_BURST == 0 then
				sounds.play(gun.sound, ship.x)
			end
		end
	end
	ship.firing += 1
end

local function bomb(flight: types.Flight, ship: types.Ship)
	ship.bombs -= 1
	ship.shield = math.max(ship.shield, RULES.bomb_shield_ticks)
	table.insert(flight.blasts, { x = ship.x, y = ship.y, age = 0, seat = ship.seat })
	flight.effects.flash = 0.6
	flight.effects.camera:shake(6, 50)
	input.rumble(0.7, 30, ship.seat)
	sounds.play("bomb")
end

function ships.step(flight: types.Flight, ship: types.Ship, command: types.Command)
	if ship.absent > 0 then
		ship.absent -= 1
		if ship.absent == 0 then
			ships.launch(ship)
		end
	elseif ship.lives > 0 then
		local dx, dy = rules.step(command.x, command.y, command.focus)
		ship.x, ship.y = rules.keep_inside(ship.x + dx, ship.y + dy)
		ship.bank, ship.focused = ease.approach(ship.bank, command.x, 0.15), command.focus
		ship.shield = math.max(ship.shield - 1, 0)
		if command.fire or ship.firing % LEAST_BURST ~= 0 then
			fire(ship)
		else
			ship.firing = 0
		end
		if command.bomb and ship.bombs > 0 and #flight.blasts == 0 then
			bomb(flight, ship)
		end
	end
	ship.shots:step()
end

function ships.shoot_down(flight: types.Flight, ship: types.Ship)
	ship.lives -= 1
	ship.absent = RULES.respawn_ticks
	ship.bombs = math.max(ship.bombs, RULES.bombs)
	if ship.weapon > 1 then
		-- The lost level can be won back.
		ship.weapon -= 1
		table.insert(flight.pickups, { kind = "power", x = ship.x, y = math.min(ship.y, 140), age = 0 })
	end
	bullets.cancel(flight)
	effects.explode(flight.effects, ship.x, ship.y, true)
	flight.effects.hitstop:freeze(10)
	flight.effects.camera:shake(8, 30)
	input.rumble(1, 24, ship.seat)
	sounds.play("player_down", ship.x)
end

return ships
