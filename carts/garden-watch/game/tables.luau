--!strict
-- The game's numbers, from data/. The README says what each column means.

local lists = require("@kit/lists")

-- A row of plants.csv or of attackers.csv. Each fills in only the columns that it has.
export type Kind = {
	id: string,
	image: string,
	size: number?,
	health: number,
	sound: string?,
	bits: number?,
	unlocked_by: number?,
	cost: number?,
	damage: number?,
	interval: number?,
	ready_after: number?,
	reach: number?,
	back_reach: number?,
	side_rows: number?,
	shot: string?,
	hits_all: boolean?,
	slow: number?,
	push: number?,
	one_use: boolean?,
	fused: boolean?,
	flat: boolean?,
	makes: string?,
	make_interval: number?,
	speed: number?,
	beneath: string?,
	lob_factor: number?,
	after_vault: string?,
	flies: boolean?,
	roams: number?,
	pack: number?,
	threat: number?,
	endless_from: number?,
	weight: number?,
}
export type Shot = { id: string, frame: number, speed: number, lobbed: boolean, splash: number, bits: number }
export type Level = {
	map: string,
	music: string,
	first_wave: number,
	waves: number,
	gap: number,
	threat: number,
	growth: number,
	huge_every: number,
	attackers: string,
	boss: string?,
}

local plants: { Kind } = assets.table("data/plants.csv", {
	id = "text",
	image = "text",
	unlocked_by = "integer",
	cost = "integer",
	health = "integer",
	damage = "integer?",
	interval = "number?",
	ready_after = "number?",
	reach = "number?",
	back_reach = "number?",
	side_rows = "integer?",
	shot = "text?",
	hits_all = "boolean?",
	slow = "number?",
	push = "number?",
	one_use = "boolean?",
	fused = "boolean?",
	flat = "boolean?",
	makes = "text?",
	make_interval = "number?",
	sound = "text?",
})
local attackers: { Kind } = assets.table("data/attackers.csv", {
	id = "text",
	image = "text",
	size = "integer",
	health = "integer",
	speed = "number",
	damage = "integer?",
	interval = "number?",
	beneath = "text?",
	lob_factor = "number?",
	after_vault = "text?",
	flies = "boolean?",
	roams = "number?",
	makes = "text?",
	make_interval = "number?",
	pack = "integer",
	threat = "integer",
	endless_from = "integer?",
	weight = "number?",
	bits = "integer",
	sound = "text",
})
local shots: { Shot } = assets.table("data/shots.csv", {
	id = "text",
	frame = "integer",
	speed = "number",
	lobbed = "boolean",
	splash = "number",
	bits = "integer",
})
local levels: { Level } = assets.table("data/levels.csv", {
	map = "text",
	music = "text",
	first_wave = "number",
	waves = "integer",
	gap = "number",
	threat = "number",
	growth = "number",
	huge_every = "integer",
	attackers = "text",
	boss = "text?",
})

local tables = {
	rules = assets.data("data/rules.toml") :: { [string]: number },
	text = assets.strings("data/strings.csv") :: { [string]: string },
	plants = plants,
	attackers = attackers,
	levels = levels,
	kinds = lists.index(table.move(attackers, 1, #attackers, #plants + 1, table.clone(plants)), "id"),
	shots = lists.index(shots, "id"),
}

-- A misspelt name shows at the start, not in the middle of a level.
local function expect(known: any, name: string?, owner: string)
	if name and not known[name] then
		error(`data/: {owner} names "{name}", which has no row`, 0)
	end
end

for id, kind in tables.kinds do
	expect(tables.shots, kind.shot, id)
	expect(tables.kinds, kind.beneath, id)
	expect(tables.kinds, kind.after_vault, id)
	expect(tables.kinds, if kind.makes == "sun" then nil else kind.makes, id)
end

function tables.attackers_of(level: Level): { Kind }
	local found: { Kind } = {}
	for id in string.gmatch(level.attackers, "[^%s,]+") do
		expect(tables.kinds, id, level.map)
		table.insert(found, tables.kinds[id :: string])
	end
	return found
end

for _, level in levels do
	tables.attackers_of(level)
	expect(tables.kinds, level.boss, level.map)
end

return tables
