--!strict
-- The hero's five states, and his sword.

local blows = require("./blows")
local bodies = require("./bodies")
local journeys = require("./journeys")
local lists = require("@kit/lists")
local states = require("@kit/states")
local tables = require("./tables")
local types = require("./types")

type Field = types.Field

local RULES, ticks = tables.rules, tables.ticks
local LUNGE, BLADE_TICKS, POT_SIZE = 0.8, 50, 8

local heroes = {}

-- A move's box is given facing right, from the hero's centre, and turns with him.
function heroes.box(move: tables.Move, x: number, y: number, facing: number): types.Box
	local across, down = types.DIRECTIONS[facing][1], types.DIRECTIONS[facing][2]
	local width, height =
		if across ~= 0 then move.width else move.height, if across ~= 0 then move.height else move.width
	local middle_x, middle_y = x + across * move.x - down * move.y, y - types.WAIST + down * move.x + across * move.y
	return { x = middle_x - width / 2, y = middle_y - height / 2, width = width, height = height }
end

function heroes.is_striking(hero: types.Hero): boolean
	local move = hero.move
	return move ~= nil and hero.clock >= move.startup and hero.clock < move.startup + move.active
end

local function touches(box: types.Box, x: number, y: number, radius: number): boolean
	return math.abs(x - box.x - box.width / 2) < box.width / 2 + radius
		and math.abs(y - radius - box.y - box.height / 2) < box.height / 2 + radius
end

local function cut(field: Field, box: types.Box, move: tables.Move, struck: { [number]: boolean })
	for _, foe in field.foes do
		if not struck[foe.id] and foe.health > 0 and touches(box, foe.body.x, foe.body.y, foe.kind.radius) then
			struck[foe.id] = true
			blows.hit_foe(field, foe, move)
		end
	end
	for _, thing in field.things do
		if thing.class == "pot" and not thing.used and touches(box, thing.x, thing.y, POT_SIZE) then
			thing.used = true
			blows.report(field, "pot", thing :: any)
			blows.drop_loot(field, "pot", thing.x, thing.y)
		end
	end
end

local function turn(hero: types.Hero)
	local x, y, ahead = hero.command.x, hero.command.y, types.DIRECTIONS[hero.facing]
	-- On a diagonal he keeps the facing that he has, if it is one of the two.
	if (x ~= 0 or y ~= 0) and x * ahead[1] + y * ahead[2] < math.max(math.abs(x), math.abs(y)) - 1e-6 then
		hero.facing = if math.abs(x) >= math.abs(y) then (if x < 0 then 2 else 3) elseif y > 0 then 1 else 4
	end
end

local function glide(field: Field, vx: number, vy: number)
	local hero = field.hero
	local ground = bodies.ground(field.map, hero.body)
	local pace, grip = if ground == "mud" then RULES.mud_speed else 1, if ground == "ice" then RULES.ice_grip else 1
	hero.vx, hero.vy = math.lerp(hero.vx, vx * pace, grip), math.lerp(hero.vy, vy * pace, grip)
	local hit_x, hit_y = bodies.move(field.map, hero.body, hero.vx, hero.vy)
	if hit_x and vx ~= 0 and vy == 0 or hit_y and vy ~= 0 and vx == 0 then
		bodies.round_corner(field.map, hero.body, math.sign(vx), math.sign(vy), math.abs(vx + vy))
	end
	hero.vx, hero.vy = if hit_x then 0 else hero.vx, if hit_y then 0 else hero.vy
end

local function wanted_move(field: Field): tables.Move?
	local hero, journey = field.hero, field.journey
	for _, move in tables.move_list do
		if
			move.button == hero.command.press
			and move.button
			and journey.skills[move.id]
			and journey.flags.hilt
			and not hero.cooldowns[move.id]
		then
			return if move.next and hero.follow_up then tables.moves[hero.follow_up] else move
		end
	end
	return nil
end

local function act_freely(field: Field): string?
	local hero, command = field.hero, field.hero.command
	turn(hero)
	hero.move = wanted_move(field)
	if hero.move or command.press == "b" and not hero.cooldowns.dash then
		command.press = nil
		return if hero.move then "attack" else "dash"
	end
	local x, y, length = bodies.unit(command.x, command.y)
	local speed, wanted =
		RULES.speed / 60 * journeys.stats(field.journey).move_speed, if length > 0 then "run" else "idle"
	glide(field, x * speed, y * speed)
	return if wanted ~= hero.machine.current then wanted else nil
end

local function strike(field: Field, move: tables.Move, is_first: boolean)
	local hero, way = field.hero, types.DIRECTIONS[field.hero.facing]
	local box, speed = heroes.box(move, hero.body.x, hero.body.y, hero.facing), move.shot_speed
	if is_first then
		blows.report(field, "swing", hero.body :: any, nil, move.id)
	end
	if not speed then
		cut(field, box, move, hero.struck)
	elseif is_first then
		local x, y = box.x + box.width / 2, box.y + box.height / 2
		table.insert(field.blades, {
			x = x,
			y = y,
			vx = way[1] * speed / 60,
			vy = way[2] * speed / 60,
			move = move,
			struck = {},
			left = BLADE_TICKS,
		})
	end
end

local attack: states.State<Field> = {
	enter = function(field: Field)
		field.hero.clock, field.hero.struck = 0, {}
	end,
	update = function(field: Field): string?
		local hero, way = field.hero, types.DIRECTIONS[field.hero.facing]
		local move, was_striking = assert(hero.move), heroes.is_striking(hero)
		hero.clock += journeys.stats(field.journey).attack_speed
		local lunge = if heroes.is_striking(hero) and move.x > 0 then LUNGE else 0
		glide(field, way[1] * lunge, way[2] * lunge)
		if heroes.is_striking(hero) then
			strike(field, move, not was_striking)
		end
		return if hero.clock >= move.startup + move.active + move.recovery then "idle" else nil
	end,
	leave = function(field: Field)
		local hero, move = field.hero, assert(field.hero.move)
		-- A combo's last hit cools its first.
		hero.cooldowns[if move.button then move.id else tables.move_list[1].id] = if move.cooldown > 0
			then ticks(move.cooldown)
			else nil :: any
		hero.move, hero.follow_up, hero.follow_for = nil, move.next, ticks(RULES.combo_window)
	end,
}

local dash: states.State<Field> = {
	enter = function(field: Field)
		local hero, way = field.hero, types.DIRECTIONS[field.hero.facing]
		local x, y, length = bodies.unit(hero.command.x, hero.command.y)
		hero.vx, hero.vy =
			(if length > 0 then x else way[1]) * RULES.dash_speed / 60,
			(if length > 0 then y else way[2]) * RULES.dash_speed / 60
		blows.report(field, "dash", hero.body :: any)
	end,
	update = function(field: Field): string?
		bodies.move(field.map, field.hero.body, field.hero.vx, field.hero.vy)
		return if field.hero.machine.ticks >= ticks(RULES.dash_time) then "idle" else nil
	end,
	leave = function(field: Field)
		local hero = field.hero
		hero.cooldowns.dash, hero.vx, hero.vy = ticks(RULES.dash_cooldown), hero.vx / 2, hero.vy / 2
	end,
}

local hurt: states.State<Field> = {
	update = function(field: Field): string?
		glide(field, 0, 0)
		return if field.hero.machine.ticks >= ticks(RULES.hurt_time) and field.journey.health > 0 then "idle" else nil
	end,
}

local free: states.State<Field> = { update = act_freely }
local STATES: { [string]: states.State<Field> } = { idle = free, run = free, attack = attack, dash = dash, hurt = hurt }

function heroes.new(field: Field, x: number, y: number): types.Hero
	return {
		body = bodies.new(x, y),
		machine = states.new(STATES, "idle", field),
		command = { x = 0, y = 0 },
		vx = 0,
		vy = 0,
		facing = 1,
		clock = 0,
		struck = {},
		follow_for = 0,
		cooldowns = {},
		safe = 0,
		stolen = 0,
	}
end

local function drink(field: Field)
	local journey, most = field.journey, journeys.stats(field.journey).health
	local helps = journeys.count(journey, "potion") > 0 and journey.health > 0 and journey.health < most
	if helps then
		journey.bag.potion -= 1
		journeys.heal(journey, math.round(most * RULES.potion_heals))
	end
	blows.report(field, if helps then "potion" else "refuse", field.hero.body :: any)
end

-- It clears `command.press` if it uses it.
function heroes.step(field: Field, command: types.Command)
	local hero = field.hero
	hero.command, hero.safe, hero.follow_for = command, math.max(hero.safe - 1, 0), math.max(hero.follow_for - 1, 0)
	hero.follow_up = if hero.follow_for > 0 then hero.follow_up else nil
	for name, left in hero.cooldowns do
		hero.cooldowns[name] = if left > 1 then left - 1 else nil :: any
	end
	if command.press == "l" then
		command.press = nil
		drink(field)
	end
	hero.machine:update()
	lists.sift(field.blades, function(blade: types.Blade): boolean
		local move = blade.move
		blade.x, blade.y, blade.left = blade.x + blade.vx, blade.y + blade.vy, blade.left - 1
		cut(
			field,
			{ x = blade.x - move.width / 2, y = blade.y - move.height / 2, width = move.width, height = move.height },
			move,
			blade.struck
		)
		return blade.left > 0 and not field.map:blocked(blade.x, blade.y + types.WAIST)
	end)
end

return heroes
