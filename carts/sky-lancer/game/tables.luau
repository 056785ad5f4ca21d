--!strict
-- The game's numbers, from data/. The README says what each column means.

local lists = require("@kit/lists")

export type Difficulty = { id: string, lives: number, bullet_count: number, bullet_speed: number, enemy_health: number }
export type Rank = { score: number, spawn_rate: number, speed: number }
export type Gun = {
	level: number,
	name: string,
	interval: number,
	count: number,
	spacing: number,
	arc: number,
	focus_arc: number,
	speed: number,
	damage: number,
	frame: number,
	sound: string?,
}
export type Kind = {
	id: string,
	image: string,
	width: number,
	height: number,
	health: number,
	score: number,
	path: string,
	speed: number,
	attack: string?,
	interval: number?,
	drop: string?,
	heavy: boolean,
}
export type Member = { formation: string, enemy: string, x: number, delay: number, angle: number, drop: string? }
export type Wave = { stage: number, second: number, formation: string, x: number, mirror: boolean }
export type Volley = {
	attack: string,
	start: number,
	times: number,
	every: number,
	bullet: string,
	count: number,
	speed: number,
	arc: number?,
	aim: boolean,
	angle: number,
	spin: number,
	turn: number,
	x: number,
	y: number,
	mirror: boolean,
	fuse: number?,
	burst: string?,
}
export type BossKind = {
	id: string,
	image: string,
	width: number,
	height: number,
	hit_width: number,
	hit_height: number,
	score: number,
}
export type Phase = {
	boss: string,
	health: number,
	path: string,
	speed: number,
	attack: string,
	interval: number,
	frame: number,
}
export type Stage = {
	name: string,
	map: string,
	scroll: number,
	music: string,
	boss: string,
	boss_music: string,
	sky: string,
	stars: boolean,
	enemy_health: number,
}

local difficulties: { Difficulty } = assets.table("data/difficulties.csv", {
	id = "text",
	lives = "integer",
	bullet_count = "number",
	bullet_speed = "number",
	enemy_health = "number",
})
local ranks: { Rank } = assets.table("data/ranks.csv", { score = "integer", spawn_rate = "number", speed = "number" })
local guns: { Gun } = assets.table("data/weapons.csv", {
	level = "integer",
	name = "text",
	interval = "integer",
	count = "integer",
	spacing = "number",
	arc = "number",
	focus_arc = "number",
	speed = "number",
	damage = "number",
	frame = "integer",
	sound = "text?",
})
local kinds: { Kind } = assets.table("data/enemies.csv", {
	id = "text",
	image = "text",
	width = "integer",
	height = "integer",
	health = "number",
	score = "integer",
	path = "text",
	speed = "number",
	attack = "text?",
	interval = "integer?",
	drop = "text?",
	heavy = "boolean",
})
local members: { Member } = assets.table("data/formations.csv", {
	formation = "text",
	enemy = "text",
	x = "number",
	delay = "integer",
	angle = "number",
	drop = "text?",
})
local waves: { Wave } = assets.table(
	"data/waves.csv",
	{ stage = "integer", second = "number", formation = "text", x = "number", mirror = "boolean" }
)
local volleys: { Volley } = assets.table("data/attacks.csv", {
	attack = "text",
	start = "integer",
	times = "integer",
	every = "integer",
	bullet = "text",
	count = "integer",
	speed = "number",
	arc = "number?",
	aim = "boolean",
	angle = "number",
	spin = "number",
	turn = "number",
	x = "number",
	y = "number",
	mirror = "boolean",
	fuse = "integer?",
	burst = "text?",
})
local bosses: { BossKind } = assets.table("data/bosses.csv", {
	id = "text",
	image = "text",
	width = "integer",
	height = "integer",
	hit_width = "number",
	hit_height = "number",
	score = "integer",
})
local phases: { Phase } = assets.table("data/phases.csv", {
	boss = "text",
	health = "number",
	path = "text",
	speed = "number",
	attack = "text",
	interval = "integer",
	frame = "integer",
})
local stages: { Stage } = assets.table("data/stages.csv", {
	name = "text",
	map = "text",
	scroll = "number",
	music = "text",
	boss = "text",
	boss_music = "text",
	sky = "text",
	stars = "boolean",
	enemy_health = "number",
})

table.sort(waves, function(a: Wave, b: Wave): boolean
	return a.second < b.second
end)

local tables = {
	rules = assets.data("data/rules.toml") :: { [string]: number },
	text = assets.strings("data/strings.csv") :: { [string]: string },
	difficulties = difficulties,
	ranks = ranks,
	stages = stages,
	weapons = (lists.group(guns, "level") :: any) :: { { Gun } },
	enemies = (lists.index(kinds, "id") :: any) :: { [string]: Kind },
	formations = (lists.group(members, "formation") :: any) :: { [string]: { Member } },
	waves = (lists.group(waves, "stage") :: any) :: { [number]: { Wave } },
	attacks = (lists.group(volleys, "attack") :: any) :: { [string]: { Volley } },
	bosses = (lists.index(bosses, "id") :: any) :: { [string]: BossKind },
	phases = (lists.group(phases, "boss") :: any) :: { [string]: { Phase } },
}

-- A misspelt name shows at the start, not in the middle of a stage.
function tables.expect(file: string, rows: { [any]: any }, column: string, known: { [string]: any })
	for _, row in rows do
		if row[column] and not known[row[column]] then
			error(`data/{file}.csv: there is no {column} "{row[column]}"`, 0)
		end
	end
end

tables.expect("formations", members, "enemy", tables.enemies)
tables.expect("waves", waves, "formation", tables.formations)
tables.expect("enemies", kinds, "attack", tables.attacks)
tables.expect("phases", phases, "attack", tables.attacks)
tables.expect("attacks", volleys, "burst", tables.attacks)
tables.expect("attacks", volleys, "bullet", { orb = true, ball = true, needle = true, mine = true })
tables.expect("stages", stages, "boss", tables.bosses)
tables.expect("stages", stages, "boss", tables.phases)
local DROPS = { power = true, bomb = true, life = true, medal = true }
tables.expect("formations", members, "drop", DROPS)
tables.expect("enemies", kinds, "drop", DROPS)

return tables
