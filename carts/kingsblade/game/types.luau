--!strict
-- Places are where feet are, in pixels, and times are in ticks.

local hitstop = require("@kit/hitstop")
local states = require("@kit/states")
local tables = require("./tables")

-- Plain data, saved just as it is.
export type Journey = {
	area: string,
	health: number,
	forge: number,
	points: number,
	-- How many of each ware.
	bag: { [string]: number },
	accessory: string?,
	skills: { [string]: boolean },
	-- "hilt", "kingsblade", "slain_KIND" and "chest_AREA".
	flags: { [string]: boolean },
	-- The area that each region's gate leads to.
	reached: { [string]: string },
	-- Loot rolls since the last rare drop.
	drought: number,
	ticks: number,
}

-- `press` is the button that is waiting to be used.
export type Command = { x: number, y: number, press: string? }
export type Box = { x: number, y: number, width: number, height: number }
export type Body = { x: number, y: number, push_x: number, push_y: number }

export type Hero = {
	body: Body,
	machine: states.Machine,
	command: Command,
	vx: number,
	vy: number,
	-- Down, left, right or up: 1 to 4.
	facing: number,
	move: tables.Move?,
	-- How far into the move it is. A quicker hand gets through more than 1 a tick.
	clock: number,
	struck: { [number]: boolean },
	-- What the next press swings, and for how long.
	follow_up: string?,
	follow_for: number,
	cooldowns: { [string]: number },
	safe: number,
	-- Life steal that has not yet made a whole point.
	stolen: number,
}

export type Foe = {
	id: number,
	kind: tables.Kind,
	body: Body,
	health: number,
	-- "asleep", "chase", "windup", "strike" or "recover".
	state: string,
	age: number,
	turn: number,
	attack: tables.Attack,
	-- The way that it attacks, as a unit vector, and the place that it is making for.
	aim_x: number,
	aim_y: number,
	goal_x: number,
	goal_y: number,
	stun: number,
	flash: number,
	summoned: boolean,
}

-- A circle on the ground that hurts when `left` runs out.
export type Mark = { x: number, y: number, radius: number, left: number, total: number, attack: number, owner: number }
export type Blade = {
	x: number,
	y: number,
	vx: number,
	vy: number,
	move: tables.Move,
	struck: { [number]: boolean },
	left: number,
}
-- An object of the map that is not an enemy.
export type Thing = { class: string, name: string, x: number, y: number, used: boolean }
-- What happened this tick, for sound and particles.
export type Event = { name: string, x: number, y: number, amount: number?, what: string? }

export type Field = {
	journey: Journey,
	area: tables.Area,
	map: Map,
	age: number,
	hero: Hero,
	foes: { Foe },
	last_id: number,
	-- The kinds that the map placed, how many ambushes of them are still to come, and whether a fight is on.
	natives: { tables.Kind },
	ambushes: number,
	is_fighting: boolean,
	things: { Thing },
	marks: { Mark },
	shots: Swarm,
	blades: { Blade },
	events: { Event },
	hitstop: hitstop.Hitstop,
	random: Random,
}

-- A body's middle is this far above its feet.
return { WAIST = 14, DIRECTIONS = { { 0, 1 }, { -1, 0 }, { 1, 0 }, { 0, -1 } } }
