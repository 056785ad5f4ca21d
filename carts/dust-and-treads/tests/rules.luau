local battles = require("../game/battles")
local party = require("../game/party")
local places = require("../game/places")
local tables = require("../game/tables")
local tanks = require("../game/tanks")
local test = require("@kit/test")
local veterans = require("./support/veterans")

local WARES = tables.wares

local function part(kind, weight)
	local made = table.clone(WARES[if kind == "main" then "pipe_gun" else "nail_gun"])
	made.id, made.weight = `{kind}{weight}`, weight
	WARES[made.id] = made
	return made
end

local function battle_with(ranks, journey)
	return battles.new(journey or veterans("world", "tinpot"), ranks, nil, world.random(1))
end

local function ids(units)
	local found = {}
	for index, unit in units do
		found[index] = (unit.hero or unit.monster).id
	end
	return table.concat(found, " ")
end

test.case("a tank weighs its parts, and its health is half its armour and a quarter of its load limit", function()
	-- 250 + 80 + 10 + 180 + 60, and 15 + 150.
	test.equal(
		tanks.totals(tanks.new("mule")),
		{ weight = 580, load = 600, armour = 30, slots = 2, health = 165, hit = 86, evade = 2 }
	)
	-- 850 / 4 rounds down to 212.
	test.equal(tanks.totals((tanks.refit(tanks.new("mule"), "engine", WARES.bus))).health, 227)
	for id in tables.tanks do
		test.equal(select(2, tanks.refit(tanks.new(id), "engine", WARES[tables.tanks[id].engine])), nil, id)
	end
end)

test.case("a swap counts the removed part as gone, up to exactly the limit", function()
	local full, problem = tanks.refit(tanks.new("mule"), 1, part("main", 200))
	test.equal({ tanks.totals(full).weight, problem }, { 600 })
	test.equal(select(2, tanks.refit(full, 2, part("secondary", 60))), nil)
	test.equal(select(2, tanks.refit(full, 2, part("secondary", 61))), "too_heavy")
	test.equal(select(2, tanks.refit(tanks.new("gannet"), "engine", WARES.tractor)), "too_heavy")
end)

test.case("slots take one main gun, two secondaries and one special, and no more than the chassis has", function()
	local tank = tanks.new("monarch")
	test.equal(select(2, tanks.refit(tank, 3, WARES.pipe_gun)), "too_many")
	tank = tanks.refit(tank, 3, WARES.nail_gun)
	test.equal(select(2, tanks.refit(tank, 1, WARES.nail_gun)), "too_many")
	test.equal(select(2, tanks.refit(tank, "chassis", WARES.tin_hull)), "no_slot")
	local armed, problem = tanks.refit(tank, 1, WARES.fireworks)
	test.equal({ problem, select(2, tanks.refit(armed, 2, WARES.fireworks)) }, { nil, "too_many" })
end)

test.case("fitting pays once, stows the old part, and changes nothing when it is refused", function()
	local journey = veterans("brine", "world")
	local before = test.snapshot(journey)
	test.equal(
		{ party.fit(journey, 1, 1, WARES.deck_gun), party.fit(journey, 1, "engine", WARES.locomotive) },
		{ "too_heavy", "too_dear" }
	)
	test.equal(journey, before)
	test.equal({ party.fit(journey, 1, "engine", WARES.tug), party.fit(journey, 1, 1, WARES.harpoon) }, {})
	test.equal({
		before.gold - journey.gold,
		party.count(journey, "tug"),
		party.count(journey, "tractor"),
		party.count(journey, "pipe_gun"),
	}, { 2500, 0, 1, 1 })
end)

test.case("there is room for 8 tanks and 64 things, and a full bag still swaps a part but loses none", function()
	local journey = veterans("brine", "world")
	repeat
	until not party.add_tank(journey, "mule")
	repeat
	until not party.stow(journey, "bandage")
	test.equal({
		party.fit(journey, 1, 2, nil),
		party.fit(journey, 1, "engine", WARES.bus),
		party.fit(journey, 1, "engine", WARES.tug),
	}, { "bag_full", "bag_full" })
	test.equal({ #journey.tanks, #journey.bag, #journey.heroes }, { 8, 64, 3 })
end)

test.case("the chance to hit is hit less evade, kept within 5 and 95, and shots land that often", function()
	test.equal({ battles.chance(86, 16), battles.chance(130, 2), battles.chance(10, 30) }, { 70, 95, 5 })
	local battle, landed = battle_with("1011"), 0
	for _ = 1, 5000 do
		battle.foes[1].damage = 0
		landed += if battles.act(battle, battle.allies[1], { weapon = 2 })[1].blows[1].damage then 1 else 0
	end
	test.near(landed / 5000, 0.7, 0.02)
end)

test.case("damage is attack, and up to a tenth more, less half the armour, and at least 1", function()
	local random = world.random(2)
	for _, case in { { 35, 11, { 30, 31, 32, 33 } }, { 9, 0, { 9 } }, { 20, 41, { 1, 2 } }, { 10, 500, { 1 } } } do
		local seen = {}
		for _ = 1, 200 do
			local damage = battles.damage(case[1], case[2], random)
			seen[#seen + 1] = if table.find(seen, damage) then nil else damage
		end
		table.sort(seen)
		test.equal(seen, case[3])
	end
end)

test.case("turns go by speed, allies first on ties, and one destroyed mid-round does not act", function()
	local journey = party.new(0, 0)
	party.join(journey, "marrow")
	-- Dez 13, Tam 11 and Marrow 6, against speeds of 13, 6 and 14.
	local battle = battle_with("1013 1001 1002", journey)
	test.equal(ids(battles.turn_order(battle)), "1002 dez 1013 tam marrow 1001")
	battle.foes[2].damage = 119
	repeat
	until battles.act(battle, battle.allies[1], { weapon = 1, target = battle.foes[2] })[1].blows[1].damage
	test.equal({ #battles.act(battle, battle.foes[2]), #battles.act(battle, battle.foes[3]) }, { 0, 1 })
end)

test.case("range is how many ranks a weapon reaches, and ranks close up", function()
	local battle = battle_with("1001 1002 / 1005 / 1003")
	local function reached(range, spread, aim)
		return ids(battles.targets(battle, range, spread, battle.foes[aim]))
	end
	test.equal(
		{ reached(1, "all"), reached(2, "all"), reached(3, "one", 4), reached(2, "one", 4), reached(3, "rank", 2) },
		{ "1001 1002", "1001 1002 1005", "1003", "1001", "1001 1002" }
	)
	test.equal(#battles.act(battle, battle.foes[3]), 0, "a melee monster in the second rank")
	battle.foes[1].damage, battle.foes[2].damage = 120, 32
	test.equal({ reached(1, "all"), #battles.act(battle, battle.foes[3]) }, { "1005", 1 })
end)

test.case("shells run out, -1 never does, and two secondaries fire together", function()
	local battle = battle_with("2006")
	local shots, tank = { 0, 0 }, battle.journey.tanks[1]
	for turn = 1, 60 do
		shots[turn % 2 + 1] += #battles.act(battle, battle.allies[1], { weapon = turn % 2 + 1 })
	end
	test.equal(shots, { 20, 30 })
	tank.weapons[1] = { id = "weed_burner", used = 0 }
	test.equal(#battles.act(battle, battle.allies[1], { weapon = 2 }), 2)
end)

test.case(
	"a wrecked tank puts its driver on foot, a kit restarts it, and the battle is lost when all are down",
	function()
		local battle = battle_with("2006")
		local dez = battle.allies[1]
		repeat
			battles.act(battle, battle.foes[1])
		until not battles.ride(battle, dez)
		test.equal(#battles.weapons(battle, dez), 1)
		battles.act(battle, battle.allies[3], { item = WARES.weld_kit, target = dez })
		test.equal({ battles.stats(battle, dez).health, party.count(battle.journey, "weld_kit") }, { 165, 0 })
		for _ = 1, 100 do
			battles.act(battle, battle.foes[1])
		end
		test.equal(battles.outcome(battle), "lost")
	end
)

test.case("fleeing works 7 times in 10, and never from a bounty", function()
	local battle, escapes = battle_with("1001"), 0
	for try = 1, 4000 do
		battle.fled, battle.bounty = false, if try > 2000 then tables.bounty_list[1] else nil
		battles.act(battle, battle.allies[1], {})
		escapes += if battle.fled then 1 else 0
	end
	test.near(escapes, 1400, 60)
end)

test.case("a sand worm has 120 health, 35 attack and 10 defence, and gives 80 experience and 150 gold", function()
	local journey = party.new(0, 0)
	local battle = battle_with("1001", journey)
	local stats, bite = battles.stats(battle, battle.foes[1]), nil
	repeat
		bite = battles.act(battle, battle.foes[1])[1].blows[1]
	until bite.damage
	test.near(bite.damage + party.grown(bite.target.hero, "defence") // 2, 36.5, 1.5)
	test.equal({ stats.health, stats.armour, battles.reward(battle) }, { 120, 10, 80, 150, {} })
	battles.reward(battle)
	test.equal(
		{ journey.gold, journey.heroes[2].level, journey.heroes[2].exp, party.health(journey.heroes[1]) },
		{ 600, 2, 60, 144 }
	)
end)

test.case("a bounty is paid once, only when beaten, and its boss and the gate then go", function()
	local journey, bounty = party.new(0, 0), tables.bounty_list[1]
	test.equal({
		party.collect(journey, bounty),
		select(2, places.script(70, journey.flags)),
		(select(2, places.script(60, journey.flags))),
	}, { false, "scrap_hound", "gate" })
	battles.reward(battles.new(journey, bounty.ranks, bounty, world.random()))
	test.equal({ party.collect(journey, bounty), party.collect(journey, bounty), journey.gold }, { true, false, 2600 })
	test.equal({ (places.script(70, journey.flags)), places.script(60, journey.flags) }, { {}, {} })
end)

test.case("outside the map is wall", function()
	local place = places.get("tinpot")
	for _, cell in { { -1, 5 }, { 5, -1 }, { place.map.columns, 5 }, { 19, place.map.rows } } do
		assert(places.is_blocked(place, cell[1], cell[2], {}))
	end
end)
