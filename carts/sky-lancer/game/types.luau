--!strict
-- What a flight is made of. Positions are middles, in the playfield's pixels.

local camera = require("@kit/camera")
local hitstop = require("@kit/hitstop")
local tables = require("./tables")

-- What a pilot, human or not, asks of a ship on one tick.
export type Command = { x: number, y: number, fire: boolean, focus: boolean, bomb: boolean }

export type Ship = {
	seat: number,
	x: number,
	y: number,
	-- From -1 to 1, for the picture.
	bank: number,
	focused: boolean,
	-- Counts the one being flown.
	lives: number,
	bombs: number,
	weapon: number,
	score: number,
	grazes: number,
	-- Ticks left of being untouchable, and of waiting to come back.
	shield: number,
	absent: number,
	-- For how many ticks it has been firing.
	firing: number,
	shots: Swarm,
}

export type Enemy = {
	kind: tables.Kind,
	x: number,
	y: number,
	home_x: number,
	heading: number,
	-- 1, or -1 for a path that bends the other way.
	side: number,
	age: number,
	health: number,
	flash: number,
	drop: string?,
}

export type Boss = {
	kind: tables.BossKind,
	x: number,
	y: number,
	phase: number,
	health: number,
	full_health: number,
	-- Ticks since this phase began. It is below 0 while the boss cannot be hurt.
	age: number,
	flash: number,
	-- Ticks since it was beaten.
	dying: number?,
}

export type Mine = { x: number, y: number, vx: number, vy: number, fuse: number, burst: string? }
export type Pickup = { kind: string, x: number, y: number, age: number }
export type Notice = { text: string, x: number, y: number, age: number }
export type Blast = { x: number, y: number, age: number, seat: number }
export type Arrival = { due: number, member: tables.Member, wave: tables.Wave }

export type Effects = {
	small: Swarm,
	large: Swarm,
	sparks: Swarm,
	debris: Swarm,
	notices: { Notice },
	-- In the map's pixels.
	wrecks: { Point },
	flash: number,
	camera: camera.Camera,
	hitstop: hitstop.Hitstop,
}

export type Flight = {
	difficulty: tables.Difficulty,
	stage: number,
	map: Map,
	-- "waves", "warning", "boss" or "clear", and how many ticks it has lasted.
	part: string,
	part_age: number,
	age: number,
	rank: number,
	-- The row of the map's pixels that is at the top of the screen, and how far the ground has moved in all.
	top: number,
	flown: number,
	-- In ticks, but it runs at the rank's spawn rate.
	wave_clock: number,
	next_wave: number,
	wave_laps: number,
	arrivals: { Arrival },
	-- The map's units that have not come into view, nearest last.
	ground_units: { MapObject },
	ships: { [number]: Ship },
	enemies: { Enemy },
	boss: Boss?,
	orbs: Swarm,
	needles: Swarm,
	mines: { Mine },
	pickups: { Pickup },
	blasts: { Blast },
	-- By seat, for ships and for bombs, once the stage is clear.
	bonuses: { [number]: { number } },
	targets: Space,
	effects: Effects,
}

return { WIDTH = 384, HEIGHT = 360 }
