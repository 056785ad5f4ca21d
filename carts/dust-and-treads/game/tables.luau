--!strict
-- The game's numbers, from data/. The README says what each column means.

local lists = require("@kit/lists")

export type Monster = {
	id: string,
	name: string,
	name_zh: string?,
	hp: number,
	atk: number,
	def: number,
	exp: number,
	gold: number,
	sprite: string,
	speed: number,
	hit: number,
	evade: number,
	range: number,
	actions: number,
	sweep: number,
}
-- A row of parts.csv, which has a `kind`, or of items.csv, which `does` something. Numbers that do not apply are 0.
export type Ware = {
	id: string,
	name: string,
	name_zh: string?,
	price: number,
	shops: string?,
	kind: string?,
	weight: number,
	armour: number,
	slots: number,
	load: number,
	hit: number,
	evade: number,
	attack: number,
	range: number,
	ammo: number,
	spread: string?,
	look: number,
	does: string?,
	amount: number,
}
export type Hero = {
	id: string,
	hp: number,
	hp_growth: number,
	attack: number,
	attack_growth: number,
	defence: number,
	defence_growth: number,
	speed: number,
	hit: number,
	evade: number,
	range: number,
	sound: string,
}
export type Tank = { id: string, chassis: string, engine: string, targeting: string, weapons: string? }
export type Troop = { zone: string, weight: number, ranks: string }
export type Bounty = { monster: string, reward: number, ranks: string }
export type Area = { id: string, parent: string?, zone: string?, music: string, on_foot: boolean }
export type Step = { id: number, when: string?, action: string, what: string, who: string? }
export type Goal = { flag: string, map: string, event: number }

local NUMBERS = { "weight", "armour", "slots", "load", "hit", "evade", "attack", "range", "ammo", "look", "amount" }

local monsters: { Monster } = assets.table("data/monsters.csv", {
	id = "text",
	name = "text",
	hp = "integer",
	atk = "integer",
	def = "integer",
	exp = "integer",
	gold = "integer",
	sprite = "text",
	name_zh = "text?",
	speed = "integer",
	hit = "integer",
	evade = "integer",
	range = "integer",
	actions = "integer",
	sweep = "integer",
})
local parts = assets.table("data/parts.csv", {
	id = "text",
	name = "text",
	name_zh = "text?",
	kind = "text",
	price = "integer",
	weight = "integer",
	armour = "integer?",
	slots = "integer?",
	load = "integer?",
	hit = "integer?",
	evade = "integer?",
	attack = "integer?",
	range = "integer?",
	ammo = "integer?",
	spread = "text?",
	look = "integer?",
	shops = "text?",
})
local items = assets.table("data/items.csv", {
	id = "text",
	name = "text",
	name_zh = "text?",
	price = "integer",
	does = "text",
	amount = "integer",
	shops = "text?",
})
local heroes: { Hero } = assets.table("data/heroes.csv", {
	id = "text",
	hp = "integer",
	hp_growth = "integer",
	attack = "integer",
	attack_growth = "integer",
	defence = "integer",
	defence_growth = "integer",
	speed = "integer",
	hit = "integer",
	evade = "integer",
	range = "integer",
	sound = "text",
})
local tanks: { Tank } = assets.table(
	"data/tanks.csv",
	{ id = "text", chassis = "text", engine = "text", targeting = "text", weapons = "text?" }
)
local troops: { Troop } = assets.table("data/troops.csv", { zone = "text", weight = "number", ranks = "text" })
local bounties: { Bounty } = assets.table("data/bounties.csv", { monster = "text", reward = "integer", ranks = "text" })
local areas: { Area } = assets.table(
	"data/maps.csv",
	{ id = "text", parent = "text?", zone = "text?", music = "text", on_foot = "boolean" }
)

local goals: { Goal } = {}
for index, row in assets.table("data/goals.csv", { ["until"] = "text", map = "text", event = "integer" }) do
	goals[index] = { flag = row["until"], map = row.map, event = row.event }
end

local steps: { [number]: { Step } } = {}
for _, row in
	assets.table("data/events.csv", { id = "integer", when = "text?", ["do"] = "text", what = "text?", who = "text?" })
do
	steps[row.id] = steps[row.id] or {}
	table.insert(
		steps[row.id],
		{ id = row.id, when = row.when, action = string.lower(row["do"]), what = row.what or "", who = row.who }
	)
end

local ware_list: { Ware } = {}
for index, row in table.move(parts, 1, #parts, #items + 1, table.clone(items)) do
	local ware: any = table.clone(row)
	for _, column in NUMBERS do
		ware[column] = ware[column] or 0
	end
	ware.kind, ware.spread = ware.kind and string.lower(ware.kind), string.lower(ware.spread or "one")
	ware_list[index] = ware
end

local tables = {
	rules = assets.data("data/rules.toml") :: { [string]: any },
	text = assets.strings("data/strings.csv") :: { [string]: string },
	monsters = lists.index(monsters, "id"),
	ware_list = ware_list,
	wares = lists.index(ware_list, "id"),
	heroes = lists.index(heroes, "id"),
	tanks = lists.index(tanks, "id"),
	troops = lists.group(troops, "zone"),
	bounty_list = bounties,
	bounties = lists.index(bounties, "monster"),
	area_list = areas,
	areas = lists.index(areas, "id"),
	steps = steps,
	goals = goals,
}

function tables.words(text: string?): { string }
	local found: { string } = {}
	for word in string.gmatch(text or "", "[^%s,/]+") do
		table.insert(found, word :: string)
	end
	return found
end

function tables.name(row: any): string
	return console.language() == "zh" and row.name_zh or row.name or tables.text[row.id] or row.id
end

-- A misspelt name shows at the start, not an hour into the game.
local function expect(known: any, names: string?, owner: string)
	for _, name in tables.words(names) do
		if not known[name] then
			error(`data/: {owner} names "{name}", which is not known`, 0)
		end
	end
end

local KINDS = { chassis = true, engine = true, targeting = true, main = true, secondary = true, special = true }
for _, ware in ware_list do
	expect(KINDS, ware.kind, ware.id)
	expect({ one = true, rank = true, all = true }, ware.spread, ware.id)
	expect(tables.areas, ware.shops, ware.id)
end
for _, tank in tanks do
	expect(tables.wares, `{tank.chassis} {tank.engine} {tank.targeting} {tank.weapons or ""}`, tank.id)
end
for _, troop in troops do
	expect(tables.monsters, troop.ranks, `a troop of {troop.zone}`)
end
for _, bounty in bounties do
	expect(tables.monsters, `{bounty.monster} {bounty.ranks}`, "a bounty")
end

return tables
