--!strict
-- A match that never ends, against a partner who does as it is told.

local tables = require("./tables")
local types = require("./types")

export type Drill = { manner: number, switches: { [string]: boolean }, last_move: tables.Move?, calm: number }

local MANNERS = { "stand", "crouch", "guard", "fight" }
local SLOW_SPEED, REFILL_TICKS = 0.25, 60

local training = { MANNERS = MANNERS }

function training.new(match: types.Match): Drill
	match.phase, match.clock = "fight", math.huge
	return { manner = 1, switches = { boxes = true, slow = false }, calm = 0 }
end

-- Gives nothing when the partner fights back.
function training.partner_pad(drill: Drill, match: types.Match): types.Pad?
	local manner, shot: types.Shot? = MANNERS[drill.manner], match.shots[1]
	local coming = if shot then shot.move else match.fighters[1].move
	if manner == "guard" then
		return { x = 0, y = if coming and coming.level == "low" then 1 else 0, block = true }
	end
	return if manner == "fight" then nil else { x = 0, y = if manner == "crouch" then 1 else 0 }
end

function training.step(drill: Drill, match: types.Match)
	local a, b, stop = match.fighters[1], match.fighters[2], match.hitstop
	drill.last_move, drill.calm = a.move or drill.last_move, if a.stun + b.stun > 0 then 0 else drill.calm + 1
	match.phase = "fight"
	for _, fighter in match.fighters do
		fighter.health = if drill.calm >= REFILL_TICKS or fighter.health == 0
			then fighter.kind.health
			else fighter.health
		fighter.meter = if fighter.move then fighter.meter else tables.rules.full_meter
	end
	if drill.switches.slow and stop.slow_for == 0 then
		stop:slow(1 / SLOW_SPEED, SLOW_SPEED)
	end
end

return training
