--!strict
-- The heroes, their purse and their bag.

local tables = require("./tables")
local tanks = require("./tanks")
local types = require("./types")

type Journey = types.Journey

local RULES = tables.rules

local party = {}

function party.join(journey: Journey, id: string)
	local leader: types.Hero? = journey.heroes[1]
	table.insert(journey.heroes, { id = id, level = if leader then leader.level else 1, exp = 0, damage = 0 })
	journey.flags[`joined_{id}`] = true
end

function party.new(x: number, y: number): Journey
	local journey: Journey = {
		map = "home",
		x = x,
		y = y,
		facing = 4,
		town = "tinpot",
		gold = RULES.starting_gold,
		heroes = {},
		tanks = {},
		bag = tables.words(RULES.starting_bag),
		flags = { seen_tinpot = true },
		steps_to_battle = RULES.most_steps,
		ticks = 0,
	}
	party.join(journey, "dez")
	party.join(journey, "tam")
	return journey
end

-- `name` is "hp", "attack" or "defence".
function party.grown(hero: types.Hero, name: string): number
	local row: any = tables.heroes[hero.id]
	return row[name] + row[`{name}_growth`] * (hero.level - 1)
end

function party.health(hero: types.Hero): number
	return math.max(party.grown(hero, "hp") - hero.damage, 0)
end

function party.exp_needed(level: number): number
	return 25 * level * (level + 3)
end

-- Says whether the hero gained a level.
function party.learn(hero: types.Hero, exp: number): boolean
	local before = hero.level
	hero.exp += exp
	while hero.exp >= party.exp_needed(hero.level) do
		hero.exp, hero.level, hero.damage = hero.exp - party.exp_needed(hero.level), hero.level + 1, 0
	end
	return hero.level > before
end

function party.tank_of(journey: Journey, hero: types.Hero): types.Tank?
	return journey.tanks[hero.tank or 0]
end

-- The hero's tank, unless it is wrecked.
function party.ride(journey: Journey, hero: types.Hero): types.Tank?
	local tank = party.tank_of(journey, hero)
	return if tank and tanks.health(tank) > 0 then tank else nil
end

function party.driver(journey: Journey, tank: number): types.Hero?
	for _, hero in journey.heroes do
		if hero.tank == tank then
			return hero
		end
	end
	return nil
end

-- Whoever drove it takes the new driver's old tank. If they have none, so does anyone on foot.
function party.seat(journey: Journey, tank: number, hero: types.Hero?)
	local before, left = party.driver(journey, tank), if hero then hero.tank else nil
	for _, other in journey.heroes do
		before = before or (if other ~= hero and not other.tank then other else nil)
	end
	if before then
		before.tank = left
	end
	if hero then
		hero.tank = tank
	end
end

-- These say whether there was room, or enough.
function party.add_tank(journey: Journey, id: string): boolean
	local has_room = #journey.tanks < RULES.most_tanks
	if has_room then
		table.insert(journey.tanks, tanks.new(id))
		journey.flags[`tank_{id}`] = true
	end
	return has_room
end

function party.stow(journey: Journey, id: string): boolean
	local has_room = #journey.bag < RULES.bag_size
	if has_room then
		table.insert(journey.bag, id)
	end
	return has_room
end

function party.take(journey: Journey, id: string): boolean
	local place = table.find(journey.bag, id)
	return place ~= nil and table.remove(journey.bag, place) ~= nil
end

function party.count(journey: Journey, id: string): number
	local count = 0
	for _, held in journey.bag do
		count += if held == id then 1 else 0
	end
	return count
end

-- Fits a part from the bag, or else buys it, and stows the one that comes off. Gives why not, if it cannot.
function party.fit(journey: Journey, index: number, place: tanks.Place, part: tables.Ware?, only_ask: boolean?): string?
	local tank = journey.tanks[index]
	local changed, problem = tanks.refit(tank, place, part)
	local old, is_owned = tanks.part_at(tank, place), part ~= nil and party.count(journey, part.id) > 0
	local price = if part and not is_owned then part.price else 0
	local refusal = problem
		or (
			if price > journey.gold
				then "too_dear"
				elseif old and not is_owned and #journey.bag >= RULES.bag_size then "bag_full"
				else nil
		)
	if not refusal and not only_ask then
		journey.tanks[index], journey.gold = changed, journey.gold - price
		party.take(journey, if part then part.id else "")
		if old then
			party.stow(journey, old.id)
		end
	end
	return refusal
end

function party.would_help(journey: Journey, item: tables.Ware, hero: types.Hero): boolean
	local tank = party.tank_of(journey, hero)
	if item.does == "heal" or not tank then
		return item.does == "heal" and hero.damage > 0
	end
	for _, gun in tank.weapons do
		if item.does == "reload" and gun.used > 0 then
			return true
		end
	end
	return item.does == "repair" and tank.damage > 0
end

function party.apply(journey: Journey, item: tables.Ware, hero: types.Hero)
	local tank = party.tank_of(journey, hero)
	if item.does == "heal" then
		hero.damage = math.max(hero.damage - item.amount, 0)
	elseif tank and item.does == "repair" then
		tank.damage = math.max(tank.damage - item.amount, 0)
	elseif tank then
		tanks.reload(tank)
	end
end

function party.rest(journey: Journey)
	for _, hero in journey.heroes do
		hero.damage = 0
	end
end

function party.service(journey: Journey)
	for _, tank in journey.tanks do
		tank.damage = 0
		tanks.reload(tank)
	end
end

function party.bounties_paid(journey: Journey): number
	local count = 0
	for _, bounty in tables.bounty_list do
		count += if journey.flags[`paid_{bounty.monster}`] then 1 else 0
	end
	return count
end

-- Pays for a bounty that is beaten and not yet paid, and says whether it did.
function party.collect(journey: Journey, bounty: tables.Bounty): boolean
	local flags = journey.flags
	local is_due = flags[`dead_{bounty.monster}`] == true and not flags[`paid_{bounty.monster}`]
	if is_due then
		journey.gold, flags[`paid_{bounty.monster}`] = journey.gold + bounty.reward, true
		flags[`bounties_{party.bounties_paid(journey)}`] = true
	end
	return is_due
end

return party
