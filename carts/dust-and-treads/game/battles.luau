--!strict
-- The rules of a battle. Acting changes the state at once, and gives reports for the screen to play.

local party = require("./party")
local tables = require("./tables")
local tanks = require("./tanks")
local types = require("./types")

-- One of `hero` and `monster` is set. `rank` and `file` say where a monster first stood.
export type Unit = {
	number: number,
	speed: number,
	hero: types.Hero?,
	monster: tables.Monster?,
	damage: number,
	rank: number,
	file: number,
	files: number,
}
export type Battle = {
	journey: types.Journey,
	allies: { Unit },
	foes: { Unit },
	bounty: tables.Bounty?,
	random: Random,
	fled: boolean,
}
export type Weapon = { name: string, kind: string, attack: number, range: number, spread: string, gun: types.Gun? }
export type Stats = { health: number, full: number, armour: number, hit: number, evade: number }
-- With neither `weapon` nor `item`, it is to flee.
export type Order = { weapon: number?, item: tables.Ware?, target: Unit? }
-- `damage` is nil for a miss, and below zero for mending.
export type Blow = { target: Unit, damage: number?, wrecked: types.Tank? }
export type Report = { kind: string, name: string, blows: { Blow } }

local RULES = tables.rules

local battles = {}

function battles.chance(hit: number, evade: number): number
	return math.clamp(hit - evade, RULES.least_chance, RULES.most_chance)
end

function battles.damage(attack: number, armour: number, random: Random): number
	return math.max(attack + random:integer(0, attack // 10) - armour // 2, 1)
end

-- `ranks` lists monsters front to back, as in "1002 1002 / 1003".
function battles.new(journey: types.Journey, ranks: string, bounty: tables.Bounty?, random: Random): Battle
	local allies: { Unit }, foes: { Unit } = {}, {}
	for index, hero in journey.heroes do
		local speed = tables.heroes[hero.id].speed + hero.level - 1
		allies[index] =
			{ number = index, speed = speed, hero = hero, damage = 0, rank = 0, file = index, files = #journey.heroes }
	end
	for rank, text in string.split(ranks, "/") do
		local ids = tables.words(text)
		for file, id in ids do
			local monster = tables.monsters[id]
			table.insert(foes, {
				number = #allies + #foes + 1,
				speed = monster.speed,
				monster = monster,
				damage = 0,
				rank = rank,
				file = file,
				files = #ids,
			})
		end
	end
	return { journey = journey, allies = allies, foes = foes, bounty = bounty, random = random, fled = false }
end

function battles.ride(battle: Battle, unit: Unit): types.Tank?
	return if unit.hero then party.ride(battle.journey, unit.hero) else nil
end

function battles.stats(battle: Battle, unit: Unit): Stats
	local hero, tank = unit.hero, battles.ride(battle, unit)
	if tank then
		local totals = tanks.totals(tank)
		return {
			health = tanks.health(tank),
			full = totals.health,
			armour = totals.armour,
			hit = totals.hit,
			evade = totals.evade,
		}
	elseif hero then
		local row = tables.heroes[hero.id]
		return {
			health = party.health(hero),
			full = party.grown(hero, "hp"),
			armour = party.grown(hero, "defence"),
			hit = row.hit,
			evade = row.evade,
		}
	end
	local monster = assert(unit.monster)
	return {
		health = monster.hp - unit.damage,
		full = monster.hp,
		armour = monster.def,
		hit = monster.hit,
		evade = monster.evade,
	}
end

function battles.standing(battle: Battle, units: { Unit }): { Unit }
	local found: { Unit } = {}
	for _, unit in units do
		if battles.stats(battle, unit).health > 0 then
			table.insert(found, unit)
		end
	end
	return found
end

-- Ranks close up as they fall. The front one is 1.
function battles.distance(battle: Battle, foe: Unit): number
	local distance, last = 1, 0
	for _, other in battles.standing(battle, battle.foes) do
		if other.rank < foe.rank and other.rank > last then
			distance, last = distance + 1, other.rank
		end
	end
	return distance
end

function battles.in_range(battle: Battle, range: number): { Unit }
	local found: { Unit } = {}
	for _, foe in battles.standing(battle, battle.foes) do
		if battles.distance(battle, foe) <= range then
			table.insert(found, foe)
		end
	end
	return found
end

-- A tank's guns come first. The hero's own is always last, so nobody is ever unarmed.
function battles.weapons(battle: Battle, unit: Unit): { Weapon }
	local hero, tank, found: { Weapon } = assert(unit.hero), battles.ride(battle, unit), {}
	local guns: { types.Gun }, row = if tank then tank.weapons else {}, tables.heroes[hero.id]
	for slot, gun in guns do
		local part = tables.wares[gun.id]
		local attack = part.attack + RULES.gunnery * (hero.level - 1)
		found[slot] = {
			name = tables.name(part),
			kind = part.kind or "",
			attack = attack,
			range = part.range,
			spread = part.spread or "one",
			gun = gun,
		}
	end
	table.insert(found, {
		name = tables.text[`{hero.id}_gun`] or tables.text.attack,
		kind = row.sound,
		attack = party.grown(hero, "attack"),
		range = row.range,
		spread = "one",
	})
	return found
end

function battles.is_loaded(weapon: Weapon): boolean
	return not weapon.gun or tanks.shells(weapon.gun) > 0
end

-- The order of a quick round: whichever endless gun does the most.
function battles.quick_order(battle: Battle, unit: Unit): Order
	local weapons, best, most, secondaries = battles.weapons(battle, unit), 1, 0, 0
	for index, weapon in weapons do
		secondaries += if weapon.kind == "secondary" then weapon.attack else 0
		local attack = if weapon.kind == "secondary" then secondaries else weapon.attack
		if attack > most and (not weapon.gun or tanks.shells(weapon.gun) == math.huge) then
			best, most = index, attack
		end
	end
	return { weapon = best }
end

function battles.turn_order(battle: Battle): { Unit }
	local units = table.move(battle.foes, 1, #battle.foes, #battle.allies + 1, table.clone(battle.allies))
	table.sort(units, function(a: Unit, b: Unit): boolean
		return a.speed > b.speed or a.speed == b.speed and a.number < b.number
	end)
	return units
end

local function strike(battle: Battle, hit: number, attack: number, targets: { Unit }): { Blow }
	local blows: { Blow } = {}
	for index, target in targets do
		local stats, tank = battles.stats(battle, target), battles.ride(battle, target)
		local lands = battle.random:integer(1, 100) <= battles.chance(hit, stats.evade)
		local damage = if lands then battles.damage(attack, stats.armour, battle.random) else nil
		local body: { damage: number } = (tank or target.hero or target) :: any
		body.damage += math.min(damage or 0, stats.health)
		blows[index] =
			{ target = target, damage = damage, wrecked = if tank and tanks.health(tank) == 0 then tank else nil }
	end
	return blows
end

-- Who a weapon hits when it is aimed at `wanted`. If that one is gone or too far, it takes the nearest.
function battles.targets(battle: Battle, range: number, spread: string, wanted: Unit?): { Unit }
	local near, found: { Unit } = battles.in_range(battle, range), {}
	local aim: Unit? = if wanted and table.find(near, wanted) then wanted else near[1]
	for _, foe in near do
		if spread == "all" or foe == aim or spread == "rank" and aim and foe.rank == aim.rank then
			table.insert(found, foe)
		end
	end
	return found
end

local function fire(battle: Battle, unit: Unit, order: Order): { Report }
	local weapons, reports: { Report } = battles.weapons(battle, unit), {}
	-- A driver who was thrown out since choosing has only the one.
	local chosen = weapons[math.min(order.weapon or 1, #weapons)]
	for _, weapon in weapons do
		local targets = battles.targets(battle, weapon.range, weapon.spread, order.target)
		local fires = weapon == chosen or weapon.kind == "secondary" and chosen.kind == "secondary"
		if fires and #targets > 0 and battles.is_loaded(weapon) then
			local gun = weapon.gun
			if gun and tanks.shells(gun) < math.huge then
				gun.used += 1
			end
			table.insert(reports, {
				kind = weapon.kind,
				name = weapon.name,
				blows = strike(battle, battles.stats(battle, unit).hit, weapon.attack, targets),
			})
		end
	end
	return reports
end

local function use(battle: Battle, item: tables.Ware, target: Unit?): Report
	local hero = if target then target.hero else nil
	if target and hero then
		party.apply(battle.journey, item, hero)
		return { kind = "mend", name = tables.name(item), blows = { { target = target, damage = -item.amount } } }
	end
	return {
		kind = "special",
		name = tables.name(item),
		blows = strike(battle, math.huge, item.amount, battles.in_range(battle, 1)),
	}
end

local function maul(battle: Battle, unit: Unit, monster: tables.Monster): { Report }
	local reports: { Report } = {}
	for _ = 1, if battles.distance(battle, unit) <= monster.range then monster.actions else 0 do
		local allies, sweeps = battles.standing(battle, battle.allies), battle.random:integer(1, 100) <= monster.sweep
		local targets: { Unit } = {}
		-- A tank draws twice the fire that a person does.
		for _, ally in allies do
			table.insert(targets, ally)
			if battles.ride(battle, ally) then
				table.insert(targets, ally)
			end
		end
		if #allies > 0 then
			local chosen: { Unit } = if sweeps then allies else { targets[battle.random:integer(1, #targets)] }
			local blows = strike(battle, monster.hit, if sweeps then monster.atk * 4 // 5 else monster.atk, chosen)
			table.insert(
				reports,
				{ kind = if sweeps then "sweep" else "bite", name = tables.name(monster), blows = blows }
			)
		end
	end
	return reports
end

-- "won", "lost" or "fled", once it is over.
function battles.outcome(battle: Battle): string?
	local function is_beaten(units: { Unit }): boolean
		return #battles.standing(battle, units) == 0
	end
	return if battle.fled
		then "fled"
		elseif is_beaten(battle.foes) then "won"
		elseif is_beaten(battle.allies) then "lost"
		else nil
end

function battles.act(battle: Battle, unit: Unit, order: Order?): { Report }
	local monster = unit.monster
	if battles.outcome(battle) or battles.stats(battle, unit).health <= 0 then
		return {}
	elseif monster or not order then
		return if monster then maul(battle, unit, monster) else {}
	elseif order.item then
		return if party.take(battle.journey, order.item.id) then { use(battle, order.item, order.target) } else {}
	elseif order.weapon then
		return fire(battle, unit, order)
	end
	battle.fled = not battle.bounty and battle.random:integer(1, 100) <= RULES.flee_chance
	return { { kind = if battle.fled then "fled" else "cornered", name = "", blows = {} } }
end

-- Gives the experience, the gold, and who gained a level. Whoever was down gets up with 1 health.
function battles.reward(battle: Battle): (number, number, { types.Hero })
	local journey, exp, gold, risen: { types.Hero } = battle.journey, 0, 0, {}
	for _, foe in battle.foes do
		local monster = assert(foe.monster)
		exp, gold = exp + monster.exp, gold + monster.gold
	end
	journey.gold += gold
	for _, hero in journey.heroes do
		hero.damage = math.min(hero.damage, party.grown(hero, "hp") - 1)
		if party.learn(hero, exp) then
			table.insert(risen, hero)
		end
	end
	if battle.bounty then
		journey.flags[`dead_{battle.bounty.monster}`] = true
	end
	return exp, gold, risen
end

return battles
