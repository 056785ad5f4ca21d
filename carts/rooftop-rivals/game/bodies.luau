--!strict
-- Falling, sliding and pushing, and the boxes that hits are tested with.

local fighters = require("./fighters")
local tables = require("./tables")
local types = require("./types")

local RULES = tables.rules
local CROUCH, TUCK = 0.62, 0.2
-- Someone this much higher passes over, and nobody comes nearer than this to the screen's edge.
local CLEARANCE, MARGIN = 46, 26
local MOST_SHOVE = 5

local bodies = {}

-- A move's box, measured from between the feet and mirrored by facing.
function bodies.box(move: tables.Move, x: number, y: number, facing: number): types.Box
	local near, far = x + facing * move.x, x + facing * (move.x + move.width)
	return {
		left = math.min(near, far),
		right = math.max(near, far),
		bottom = y + move.y,
		top = y + move.y + move.height,
	}
end

function bodies.is_active(fighter: types.Fighter): boolean
	local move, age = fighter.move, fighter.machine.ticks
	return move ~= nil and age >= move.startup and age < move.startup + move.active
end

function bodies.hitbox(fighter: types.Fighter): types.Box?
	local move = fighter.move
	if move and not move.shot and not fighter.spent and bodies.is_active(fighter) then
		return bodies.box(move, fighter.x, fighter.y, fighter.facing)
	end
	return nil
end

function bodies.hurtbox(fighter: types.Fighter): types.Box?
	local kind, move, machine = fighter.kind, fighter.move, fighter.machine
	if machine.current == "down" or move and machine.ticks < move.invulnerable then
		return nil
	end
	local box: types.Box = {
		left = fighter.x - kind.width / 2,
		right = fighter.x + kind.width / 2,
		bottom = fighter.y + (if fighter.y > 0 then kind.height * TUCK else 0),
		top = fighter.y + kind.height * (if fighter.crouching then CROUCH else 1),
	}
	-- A limb that is stuck out can be hit, so a miss can be punished.
	if move and machine.ticks >= move.startup then
		local limb = fighter.x + fighter.facing * (move.x + move.width) * 0.6
		box.left, box.right = math.min(box.left, limb), math.max(box.right, limb)
	end
	return box
end

function bodies.overlap(a: types.Box, b: types.Box): boolean
	return a.left < b.right and b.left < a.right and a.bottom < b.top and b.bottom < a.top
end

local function fall(fighter: types.Fighter)
	fighter.x += fighter.vx + fighter.knockback
	fighter.knockback = if math.abs(fighter.knockback) > 0.05 then fighter.knockback * RULES.knockback_decay else 0
	if fighter.y > 0 or fighter.vy > 0 then
		fighter.y, fighter.vy = fighter.y + fighter.vy, fighter.vy - RULES.gravity
		if fighter.y <= 0 then
			fighter.y, fighter.vy = 0, 0
			fighters.report(fighter, if fighter.machine.current == "down" then "fall" else "land")
		end
	end
end

-- How far `x` is past an edge of the screen.
function bodies.past_edge(match: types.Match, x: number): number
	local room = types.HALF_SCREEN - MARGIN
	return x - math.clamp(x, match.middle - room, match.middle + room)
end

function bodies.step(match: types.Match)
	local a, b = match.fighters[1], match.fighters[2]
	fall(a)
	fall(b)
	a.x, b.x = a.x - bodies.past_edge(match, a.x), b.x - bodies.past_edge(match, b.x)
	local side = if a.x == b.x then a.towards else math.sign(b.x - a.x)
	local overlap = (a.kind.width + b.kind.width) / 2 - math.abs(b.x - a.x)
	if overlap > 0 and math.abs(a.y - b.y) < CLEARANCE then
		local shove = side * math.min(overlap / 2, MOST_SHOVE)
		local walled = bodies.past_edge(match, a.x - shove) + bodies.past_edge(match, b.x + shove)
		a.x, b.x = a.x - shove - walled, b.x + shove - walled
	end
	a.towards, b.towards = side, -side
	local most = types.HALF_ROOF - types.HALF_SCREEN
	match.middle = math.clamp((a.x + b.x) / 2, -most, most)
end

return bodies
