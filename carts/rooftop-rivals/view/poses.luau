--!strict
-- Which frame of its sheet a fighter shows.

local fighters = require("../game/fighters")
local tables = require("../game/tables")
local types = require("../game/types")

local IDLE, SQUAT, CROUCH, WALK, BLOCK, JUMP, HURT, FLYING, FLOORED, RISING, WIN =
	1, 7, 8, 9, 15, 17, 20, 23, 25, 27, 29
local DOWN_TICKS = tables.ticks(tables.rules.down_time)
-- The strike is held a little into the recovery, or a short move would only flicker.
local FOLLOW_THROUGH = 3

local poses = {}

function poses.idle(age: number): number
	return IDLE + age // 7 % 6
end

function poses.win(age: number): number
	return if age < 10 then WIN else WIN + 1 + age // 10 % 3
end

function poses.attack(move: tables.Move, age: number): number
	local struck = move.startup + move.active + math.min(FOLLOW_THROUGH, move.recovery // 3)
	return move.frame
		+ (if age < move.startup / 2 then 0 elseif age < move.startup then 1 elseif age < struck then 2 else 3)
end

local function down(fighter: types.Fighter): number
	if fighter.y > 0 or fighter.vy > 0 then
		return FLYING + (if fighter.vy > 0 then 0 else 1)
	elseif fighter.stun > DOWN_TICKS - 7 then
		return FLOORED
	end
	return if fighter.stun > 18 or fighter.health == 0
		then FLOORED + 1
		elseif fighter.stun > 9 then RISING
		else RISING + 1
end

function poses.of(fighter: types.Fighter): number
	local state, age, move = fighter.machine.current, fighter.machine.ticks, fighter.move
	if move then
		return poses.attack(move, age)
	elseif state == "walk" then
		return WALK + math.sign(fighter.vx) * fighter.facing * (age // 5) % 6
	elseif state == "crouch" then
		return if age < 2 then SQUAT else CROUCH
	elseif state == "block" then
		return BLOCK + (if fighter.crouching then 1 else 0)
	elseif state == "jump" then
		return if age < fighters.JUMP_SQUAT
			then SQUAT
			elseif fighter.vy > 3 then JUMP
			elseif fighter.vy > -3 then JUMP + 1
			else JUMP + 2
	elseif state == "hurt" then
		return HURT + (if fighter.crouching then 2 elseif age < 6 then 0 else 1)
	end
	return if state == "down" then down(fighter) else poses.idle(age)
end

return poses
