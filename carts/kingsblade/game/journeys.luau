--!strict
-- What the hero has and what it adds up to: the forge, the shop, skills, the altar and loot.

local tables = require("./tables")
local types = require("./types")
local weighted = require("@kit/weighted")

type Journey = types.Journey
export type Stats = {
	attack: number,
	health: number,
	critical: number,
	steal: number,
	attack_speed: number,
	move_speed: number,
	gold_found: number,
}
export type Drop = { item: string, count: number }

local RULES, SHARDS, HIDDEN_SKILL = tables.rules, 3, "verdict"

local journeys = { SHARDS = SHARDS }

function journeys.new(): Journey
	return {
		area = "ruins",
		health = RULES.health,
		forge = 0,
		points = 0,
		bag = { potion = RULES.starting_potions },
		skills = { first = true },
		flags = {},
		reached = {},
		drought = 0,
		ticks = 0,
	}
end

function journeys.count(journey: Journey, id: string): number
	return journey.bag[id] or 0
end

function journeys.stats(journey: Journey): Stats
	local worn: any = tables.wares[journey.accessory or ""] or {}
	local stats: Stats = {
		attack = math.floor(
			tables.forge[journey.forge + 1].attack * (if journey.flags.kingsblade then RULES.kingsblade else 1)
		),
		health = RULES.health + RULES.health_per_shard * journeys.count(journey, "shard"),
		critical = RULES.critical_chance,
		steal = worn.steal or 0,
		attack_speed = 1 + (worn.attack_speed or 0),
		move_speed = 1 + (worn.move_speed or 0),
		gold_found = 1 + (worn.gold_found or 0),
	}
	for index = 1, journey.forge + 1 do
		stats.critical, stats.steal =
			stats.critical + tables.forge[index].critical, stats.steal + tables.forge[index].steal
	end
	return stats
end

function journeys.heal(journey: Journey, amount: number)
	journey.health = math.min(journey.health + amount, journeys.stats(journey).health)
end

function journeys.is_accessory(ware: tables.Ware): boolean
	return (ware.steal or ware.attack_speed or ware.move_speed or ware.gold_found) ~= nil
end

local function room_for(journey: Journey, id: string): number
	return (
		if id == "potion" then RULES.most_potions elseif journeys.is_accessory(tables.wares[id]) then 1 else math.huge
	) - journeys.count(journey, id)
end

local function add(journey: Journey, id: string, count: number)
	journey.bag[id] = journeys.count(journey, id) + math.min(count, room_for(journey, id))
end

function journeys.can_buy(journey: Journey, ware: tables.Ware): boolean
	return journeys.count(journey, "gold") >= (ware.price or math.huge) and room_for(journey, ware.id) > 0
end

function journeys.buy(journey: Journey, ware: tables.Ware)
	add(journey, "gold", -(ware.price or 0))
	add(journey, ware.id, 1)
	journey.accessory = if journeys.is_accessory(ware) then ware.id else journey.accessory
end

function journeys.can_forge(journey: Journey): boolean
	local level: any = tables.forge[journey.forge + 2]
	for _, id in { "gold", "ore", "gem" } do
		if not level or journeys.count(journey, id) < level[id] then
			return false
		end
	end
	return true
end

function journeys.forge(journey: Journey)
	journey.forge += 1
	for _, id in { "gold", "ore", "gem" } do
		add(journey, id, -(tables.forge[journey.forge + 1] :: any)[id])
	end
end

function journeys.can_learn(journey: Journey, move: tables.Move): boolean
	return not journey.skills[move.id] and journey.points >= (move.points or math.huge)
end

function journeys.learn(journey: Journey, move: tables.Move)
	journey.skills[move.id], journey.points = true, journey.points - (move.points or 0)
end

-- Gives whatever the altar has to give, and the key of what it says.
function journeys.pray(journey: Journey): string
	if journeys.count(journey, "shard") < SHARDS then
		return "altar_waits"
	elseif not journey.flags.kingsblade then
		journey.flags.kingsblade = true
		return "altar_whole"
	end
	for _, move in tables.move_list do
		if move.points and not journey.skills[move.id] then
			return "altar_hint"
		end
	end
	local is_new = not journey.skills[HIDDEN_SKILL]
	journey.skills[HIDDEN_SKILL] = true
	return if is_new then "altar_secret" else "altar_quiet"
end

-- Every guaranteed entry, and one roll over all the weights that may add another.
function journeys.roll(journey: Journey, name: string, random: Random): { Drop }
	local entries, rares: { tables.Loot }, drops: { Drop } = tables.loot[name], {}, {}
	for _, entry in entries do
		if entry.rare then
			table.insert(rares, entry)
		end
	end
	local is_owed = journey.drought >= RULES.longest_drought and #rares > 0
	local rolled: tables.Loot? = weighted.pick(if is_owed then rares else entries, random)
	journey.drought = if rolled and rolled.rare then 0 else journey.drought + 1
	for _, entry in entries do
		if (entry.guaranteed or entry == rolled) and entry.item ~= "nothing" then
			table.insert(drops, { item = entry.item, count = random:integer(entry.least, entry.most) })
		end
	end
	return drops
end

-- Gives how many were gained.
function journeys.gain(journey: Journey, drop: Drop): number
	local count = if drop.item == "gold"
		then math.round(drop.count * journeys.stats(journey).gold_found)
		else drop.count
	add(journey, drop.item, count)
	if drop.item == "shard" then
		journey.points += count
		journeys.heal(journey, math.huge)
	end
	return count
end

return journeys
