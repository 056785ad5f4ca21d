--!strict
-- A journey is plain data, and is saved just as it is.

export type Gun = { id: string, used: number }
export type Tank = { id: string, damage: number, chassis: string, engine: string, targeting: string, weapons: { Gun } }
-- `tank` is its place among the journey's tanks.
export type Hero = { id: string, level: number, exp: number, damage: number, tank: number? }

export type Journey = {
	map: string,
	x: number,
	y: number,
	-- Down, left, right or up: 1 to 4.
	facing: number,
	-- The last town entered.
	town: string,
	gold: number,
	heroes: { Hero },
	tanks: { Tank },
	bag: { string },
	-- The story, opened chests, towns seen, and bounties beaten and paid.
	flags: { [string]: boolean },
	steps_to_battle: number,
	ticks: number,
}

return { DIRECTIONS = { { 0, 1 }, { -1, 0 }, { 1, 0 }, { 0, -1 } } }
