--!strict
-- The game's numbers, from data/. The README says what each column means.

local lists = require("@kit/lists")

export type Move = {
	id: string,
	button: string?,
	next: string?,
	startup: number,
	active: number,
	recovery: number,
	multiplier: number,
	width: number,
	height: number,
	x: number,
	y: number,
	knockback: number,
	stun: number,
	cooldown: number,
	points: number?,
	shot_speed: number?,
	finisher: boolean,
	pose: number,
	slash: number,
	sound: string,
}
export type Level = {
	level: number,
	attack: number,
	gold: number,
	ore: number,
	gem: number,
	critical: number,
	steal: number,
}
export type Ware = {
	id: string,
	icon: number,
	price: number?,
	steal: number?,
	attack_speed: number?,
	move_speed: number?,
	gold_found: number?,
}
export type Loot = { item: string, least: number, most: number, weight: number, guaranteed: boolean, rare: boolean }
export type Kind = {
	id: string,
	radius: number,
	health: number,
	attack: number,
	defence: number,
	speed: number,
	attacks: string,
	enraged: string?,
	loot: string?,
	boss: boolean,
	flies: boolean,
}
export type Attack = {
	id: string,
	behaviour: string,
	range: number,
	windup: number,
	active: number,
	recovery: number,
	power: number,
	size: number?,
	speed: number?,
	count: number?,
	arc: number?,
	volleys: number?,
	shot: string?,
	summons: string?,
	sound: string,
}
export type Area = {
	id: string,
	region: string?,
	next: string?,
	music: string,
	gloom: string?,
	weather: string?,
	chest: string?,
	ambushes: number?,
}

local moves: { Move } = assets.table("data/moves.csv", {
	id = "text",
	button = "text?",
	next = "text?",
	startup = "integer",
	active = "integer",
	recovery = "integer",
	multiplier = "number",
	width = "number",
	height = "number",
	x = "number",
	y = "number",
	knockback = "number",
	stun = "number",
	cooldown = "number",
	points = "integer?",
	shot_speed = "number?",
	finisher = "boolean",
	pose = "integer",
	slash = "integer",
	sound = "text",
})
local forge: { Level } = assets.table("data/forge.csv", {
	level = "integer",
	attack = "integer",
	gold = "integer",
	ore = "integer",
	gem = "integer",
	critical = "number",
	steal = "number",
})
local wares: { Ware } = assets.table("data/wares.csv", {
	id = "text",
	icon = "integer",
	price = "integer?",
	steal = "number?",
	attack_speed = "number?",
	move_speed = "number?",
	gold_found = "number?",
})
local loot: { Loot } = assets.table("data/loot.csv", {
	table = "text",
	item = "text",
	least = "integer",
	most = "integer",
	weight = "number",
	guaranteed = "boolean",
	rare = "boolean",
})
local kinds: { Kind } = assets.table("data/enemies.csv", {
	id = "text",
	radius = "number",
	health = "integer",
	attack = "number",
	defence = "number",
	speed = "number",
	attacks = "text",
	enraged = "text?",
	loot = "text?",
	boss = "boolean",
	flies = "boolean",
})
local attacks: { Attack } = assets.table("data/attacks.csv", {
	id = "text",
	behaviour = "text",
	range = "number",
	windup = "integer",
	active = "integer",
	recovery = "integer",
	power = "number",
	size = "number?",
	speed = "number?",
	count = "integer?",
	arc = "number?",
	volleys = "integer?",
	shot = "text?",
	summons = "text?",
	sound = "text",
})
local areas: { Area } = assets.table("data/areas.csv", {
	id = "text",
	region = "text?",
	next = "text?",
	music = "text",
	gloom = "text?",
	weather = "text?",
	chest = "text?",
	ambushes = "integer?",
})

local tables = {
	rules = assets.data("data/rules.toml") :: { [string]: number },
	text = assets.strings("data/strings.csv") :: { [string]: string },
	move_list = moves,
	moves = lists.index(moves, "id"),
	forge = forge,
	ware_list = wares,
	wares = lists.index(wares, "id"),
	loot = lists.group(loot, "table"),
	kinds = lists.index(kinds, "id"),
	attacks = lists.index(attacks, "id"),
	area_list = areas,
	areas = lists.index(areas, "id"),
}

function tables.ticks(seconds: number): number
	return math.round(60 * seconds)
end

function tables.name(id: string): string
	return tables.text[id] or id
end

-- The rows that `names` lists. A misspelt name shows at the start, not in the middle of a fight.
function tables.find<Row>(known: { [string]: Row }, names: string?, owner: string): { Row }
	local found: { Row } = {}
	for name in string.gmatch(names or "", "[^%s,]+") do
		table.insert(found, known[name :: string] or error(`{owner} names "{name}", which is not known`, 0))
	end
	return found
end

for _, kind in kinds do
	tables.find(tables.attacks, `{kind.attacks} {kind.enraged or ""}`, `data/enemies.csv: {kind.id}`)
	tables.find(tables.loot, kind.loot, `data/enemies.csv: {kind.id}`)
end
for _, attack in attacks do
	tables.find(tables.kinds, attack.summons, `data/attacks.csv: {attack.id}`)
end
for _, area in areas do
	tables.find(tables.areas, area.next, `data/areas.csv: {area.id}`)
	tables.find(tables.loot, area.chest, `data/areas.csv: {area.id}`)
end
for _, entry in loot do
	tables.find(tables.wares, if entry.item == "nothing" then nil else entry.item, "data/loot.csv")
end

return tables
