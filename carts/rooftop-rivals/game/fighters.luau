--!strict
-- A fighter's state machine. Every change of state goes through `machine:go`.

local commands = require("./commands")
local states = require("@kit/states")
local tables = require("./tables")
local types = require("./types")

type Fighter = types.Fighter

local RULES, ticks = tables.rules, tables.ticks
local JUMP_SQUAT, DOWN_TICKS = ticks(RULES.jump_squat), ticks(RULES.down_time)
local BACKWARDS, FALL_BOUNCE, FALL_DRIFT = 0.8, 5, 1.1

local fighters = { JUMP_SQUAT = JUMP_SQUAT }

function fighters.report(fighter: Fighter, name: string)
	table.insert(
		fighter.events,
		{ name = name, x = fighter.x, y = fighter.y, seat = fighter.seat, move = fighter.move }
	)
end

local function attack_from(fighter: Fighter, choices: { tables.Move }): string?
	local move = commands.take(fighter, choices)
	if not move then
		return nil
	end
	fighter.move = move
	return if move.button == "light" then "light" else "heavy"
end

-- What a fighter that is free and on its feet wants to do.
local function wish(fighter: Fighter): string
	local pad, held_block = fighter.reader.pad, fighter.machine.current == "block"
	-- A block that is held does not turn round, so it can be jumped behind.
	if not (held_block and pad.block) then
		fighter.facing = fighter.towards
	end
	return attack_from(fighter, tables.moves[fighter.kind.id])
		or if pad.block
			then "block"
			elseif pad.y < 0 then "jump"
			elseif pad.y > 0 then "crouch"
			elseif pad.x ~= 0 then "walk"
			else "idle"
end

local function stand(fighter: Fighter)
	local pad, state = fighter.reader.pad, fighter.machine.current
	fighter.move, fighter.combo, fighter.crouching = nil, 0, pad.y > 0
	fighter.vx = if state == "walk"
		then pad.x * fighter.kind.walk * (if pad.x == fighter.facing then 1 else BACKWARDS)
		else 0
end

local function act_freely(fighter: Fighter): string?
	stand(fighter)
	local wanted = wish(fighter)
	return if wanted ~= fighter.machine.current then wanted else nil
end

local function stunned(fighter: Fighter): boolean
	fighter.stun = math.max(fighter.stun - 1, 0)
	return fighter.stun > 0 or fighter.y > 0
end

local free: states.State<Fighter> = { enter = stand, update = act_freely }

local block: states.State<Fighter> = {
	enter = stand,
	update = function(fighter: Fighter): string?
		fighter.crouching = fighter.reader.pad.y > 0
		return if stunned(fighter) then nil else act_freely(fighter)
	end,
}

local jump: states.State<Fighter> = {
	enter = function(fighter: Fighter)
		fighter.move, fighter.combo, fighter.crouching, fighter.vx = nil, 0, false, 0
	end,
	update = function(fighter: Fighter): string?
		local age, kind = fighter.machine.ticks, fighter.kind
		if age == math.max(JUMP_SQUAT, 1) then
			fighter.vx, fighter.vy = fighter.reader.pad.x * kind.jump_forward, kind.jump
			fighters.report(fighter, "jump")
		elseif age > JUMP_SQUAT then
			return if fighter.y > 0 then attack_from(fighter, tables.moves[kind.id]) else wish(fighter)
		end
		return nil
	end,
}

local attack: states.State<Fighter> = {
	enter = function(fighter: Fighter)
		local move = assert(fighter.move)
		fighter.spent, fighter.combo, fighter.crouching = false, 0, move.stance == "crouch"
		fighter.meter, fighter.vx = fighter.meter - (move.cost or 0), if move.stance == "air" then fighter.vx else 0
		fighters.report(fighter, if move.cost then "super" else "attack")
	end,
	update = function(fighter: Fighter): string?
		local move, age = assert(fighter.move), fighter.machine.ticks
		local last_active = move.startup + move.active - 1
		if move.stance == "air" then
			return if fighter.y == 0 then wish(fighter) else nil
		elseif age == (if move.level == "overhead" then 1 else move.startup) and move.leap then
			-- An overhead hops first and strikes on the way down.
			fighter.vx, fighter.vy = (move.dash or 0) * fighter.facing, move.leap
		elseif fighter.y == 0 then
			local dashing = age >= move.startup and age <= last_active and not fighter.spent
			fighter.vx = if dashing then (move.dash or 0) * fighter.facing else 0
		end
		if age > last_active + move.recovery and fighter.y == 0 then
			return wish(fighter)
		end
		return if fighter.spent and fighter.reader.press then attack_from(fighter, tables.cancels(move)) else nil
	end,
}

local hurt: states.State<Fighter> = {
	enter = function(fighter: Fighter)
		fighter.move, fighter.vx, fighter.vy = nil, 0, if fighter.y > 0 then FALL_BOUNCE / 2 else 0
	end,
	update = function(fighter: Fighter): string?
		return if stunned(fighter) then nil else wish(fighter)
	end,
}

local down: states.State<Fighter> = {
	enter = function(fighter: Fighter)
		fighter.move, fighter.crouching, fighter.stun = nil, false, DOWN_TICKS
		fighter.vx, fighter.vy = -fighter.facing * FALL_DRIFT, FALL_BOUNCE
	end,
	update = function(fighter: Fighter): string?
		if fighter.y > 0 or fighter.vy > 0 then
			return nil
		end
		fighter.vx = 0
		return if stunned(fighter) or fighter.health == 0 then nil else wish(fighter)
	end,
}

local STATES: { [string]: states.State<Fighter> } = {
	idle = free,
	walk = free,
	crouch = free,
	jump = jump,
	light = attack,
	heavy = attack,
	block = block,
	hurt = hurt,
	down = down,
}

function fighters.new(seat: number, kind: tables.Kind, x: number, events: { types.Event }): Fighter
	local facing = if x < 0 then 1 else -1
	local fighter: Fighter = {
		seat = seat,
		kind = kind,
		reader = commands.new(),
		machine = { current = "idle" } :: any,
		x = x,
		y = 0,
		vx = 0,
		vy = 0,
		knockback = 0,
		facing = facing,
		towards = facing,
		crouching = false,
		health = kind.health,
		meter = 0,
		spent = false,
		has_shot_out = false,
		stun = 0,
		flash = 0,
		combo = 0,
		events = events,
	}
	fighter.machine = states.new(STATES, "idle", fighter)
	return fighter
end

return fighters
