--!strict
-- A unit is a set of components. Distances are in cells, from the lawn's left edge, and times are in ticks.

local tables = require("./tables")

export type Position = {
	x: number,
	row: number,
	-- In rows: how far above its row it is drawn. Falling, hopping and changing rows all bring this back to 0.
	lift: number,
}

export type Health = {
	points: number,
	full: number,
	-- What is left when this is gone, such as the mole under a helmet.
	beneath: tables.Kind?,
	lob_factor: number,
	-- Walked over, and never eaten.
	flat: boolean,
	flash: number,
}

-- What a blow, a shot or a mower does to whoever it reaches.
export type Effect = { damage: number, slow: number, push: number, shot: tables.Shot? }

export type Attack = {
	effect: Effect,
	interval: number,
	timer: number,
	reach: number,
	back_reach: number,
	side_rows: number,
	hits_all: boolean,
	-- It cannot reach what flies.
	grounded: boolean,
	one_use: boolean,
	-- It strikes when its timer ends, target or not.
	fused: boolean,
	-- For one use: whether its wait is over.
	armed: boolean,
	engaged: boolean,
	since_strike: number,
}

-- With no kind, it makes sun.
export type Producer = { kind: tables.Kind?, interval: number, timer: number }

export type Movement = {
	-- Positive is to the right.
	speed: number,
	-- Where it was before this tick's move, and how far it has come in all.
	from: number,
	travelled: number,
	slowed: number,
	-- How much of a push is still to come.
	pushed: number,
	flies: boolean,
	after_vault: tables.Kind?,
	-- Ticks into a vault.
	vaulting: number?,
	roam_interval: number?,
	roam_timer: number,
}

export type Unit = {
	-- "garden" or "gang".
	side: string,
	-- Only for its picture and its sounds.
	kind: tables.Kind?,
	age: number,
	gone: boolean,
	position: Position,
	health: Health?,
	attack: Attack?,
	producer: Producer?,
	movement: Movement?,
	-- It is delivered by touch.
	effect: Effect?,
	-- A sweeper waits for the first touch, then carries on through everyone, once each.
	swept: { [Unit]: boolean }?,
}

export type Sun = { x: number, y: number, vx: number, vy: number, gravity: number, ground: number, left: number }

export type Packet = { kind: tables.Kind, wait: number }
export type Arrival = { due: number, kind: tables.Kind, row: number? }

-- What happened this tick, for sound and particles.
export type Event = { name: string, unit: Unit?, x: number, row: number, kind: tables.Kind? }

export type Lawn = {
	-- Without a level, it is the endless mode.
	level: tables.Level?,
	map: Map,
	-- By row, then column.
	blocked: { { boolean } },
	open_rows: { number },
	age: number,
	sun: number,
	sun_timer: number,
	suns: { Sun },
	packets: { Packet },
	units: { Unit },
	-- Those with health, by side and row. It is rebuilt whenever that could have changed.
	targets: { [string]: { { Unit } } },
	wave: number,
	wave_timer: number,
	arrivals: { Arrival },
	random: Random,
	events: { Event },
	-- "won" or "lost".
	outcome: string?,
}

return { ROWS = 5, COLUMNS = 9, TICKS = 60 }
