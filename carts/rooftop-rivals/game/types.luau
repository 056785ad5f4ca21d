--!strict
-- x runs from the middle of the roof, so that the two sides are exact mirrors, and y runs up from it.

local hitstop = require("@kit/hitstop")
local states = require("@kit/states")
local tables = require("./tables")

-- What is held. A person's pad and the computer both speak in these.
export type Pad = { x: number, y: number, light: boolean?, heavy: boolean?, block: boolean?, special: boolean? }

export type Stroke = { direction: string, time: number }
export type Press = { button: string, strokes: { Stroke }, time: number }
export type Reader = { pad: Pad, clock: number, strokes: { Stroke }, press: Press? }

export type Box = { left: number, right: number, bottom: number, top: number }

export type Fighter = {
	seat: number,
	kind: tables.Kind,
	reader: Reader,
	machine: states.Machine,
	x: number,
	y: number,
	vx: number,
	vy: number,
	knockback: number,
	facing: number,
	-- Which way the other fighter is.
	towards: number,
	crouching: boolean,
	health: number,
	meter: number,
	move: tables.Move?,
	-- Whether the move has had its one hit, or thrown its one shot.
	spent: boolean,
	has_shot_out: boolean,
	-- Ticks left of being hurt, of being held in a block, or of lying on the roof.
	stun: number,
	flash: number,
	-- The hits taken since it last could act.
	combo: number,
	events: { Event },
}

export type Shot = { owner: number, move: tables.Move, x: number, facing: number, age: number, spent: boolean }

-- What happened this tick, for sound and particles.
export type Event = { name: string, x: number, y: number, seat: number, move: tables.Move? }

export type Match = {
	fighters: { Fighter },
	shots: { Shot },
	-- "intro", "fight", "over" or "done".
	phase: string,
	phase_age: number,
	round: number,
	wins: { number },
	-- Ticks left in the round.
	clock: number,
	-- Of the round: a seat, or 0 for a draw.
	winner: number?,
	-- Where the screen's middle is. Nobody can leave the screen.
	middle: number,
	hitstop: hitstop.Hitstop,
	events: { Event },
}

return { HALF_ROOF = 360, HALF_SCREEN = 240, IDLE = table.freeze({ x = 0, y = 0 }) :: Pad }
