local bot = require("./support/bot")
local hunter = require("./support/hunter")
local party = require("../game/party")
local test = require("@kit/test")
local veterans = require("./support/veterans")

local function resume(journey, launch)
	local options = launch or {}
	options.saves = bot.saves(journey)
	local game = test.play(options)
	bot.resume(game)
	return game
end

local function walk_into_a_battle(game)
	bot.step(game, 1)
	for step = 1, 60 do
		if not bot.step(game, step % 2 + 2) then
			return bot.wait_for(game, "battle")
		end
	end
	return error("no battle came")
end

test.case("a bot shops, refits, collects all six bounties and sees the ending, without a long grind", function()
	local game, paid = test.play({ seed = 1 }), 0
	bot.start(game)
	local log = hunter.play(game, function()
		local flags = bot.journey(game, "flags")
		paid = if flags then party.bounties_paid({ flags = flags }) else paid
	end)
	print(
		`{game:ticks() // 3600} minutes, {log.battles} battles, {log.losses} lost, {log.fitted} parts fitted, longest grind {log.longest_grind // 60} s`
	)
	test.equal({ bot.scene(game), paid }, { "ending", 6 })
	assert(log.fitted >= 10 and log.longest_grind <= 10 * 3600)
	game:tick(500)
	game:picture("ending-en", 0.002)
	game:tap("a")
	bot.wait_for(game, "title")
end)

test.case("a bot that only paces and presses fire loses, and is towed home with all but a tenth of its gold", function()
	local journey = party.new(0, 0)
	journey.map, journey.x, journey.y = "wreck1", require("../game/places").spot("wreck1", "world")
	journey.y -= 2
	local game = resume(journey)
	walk_into_a_battle(game)
	game:wait_until(function()
		game:tap("x")
		return bot.scene(game) == "game_over"
	end, 9000)
	bot.pick(game, "list", "rescue")
	bot.wait_for(game, "explore")
	local after = bot.journey(game)
	test.equal({ after.map, after.gold, after.bag, after.heroes[1].damage }, { "tinpot", 270, journey.bag, 0 })
end)

for seed, start in { { "tinpot_garage", "tinpot" }, { "brine_inn", "brine" }, { "depot2", "depot1" } } do
	test.case(`a random bot plays 100,000 ticks from {start[1]}`, function()
		local game = resume(veterans(start[1], start[2]), { seed = seed, language = if seed == 2 then "zh" else "en" })
		local random, seen = world.random(seed), {}
		if seed < 3 then
			bot.visit(game, start[1], if seed == 1 then 34 else 39)
		end
		while game:ticks() < 100000 do
			local buttons = {}
			for button, chance in
				{
					up = 0.25,
					down = 0.25,
					left = 0.25,
					right = 0.25,
					a = 0.4,
					b = if game:ticks() < 8000 then 0.01 else 0.15,
					x = 0.05,
					start = 0.01,
				}
			do
				table.insert(buttons, if random:chance(chance) then button else "select")
			end
			game:hold(buttons)
			game:tick(random:integer(1, 16))
			seen[bot.scene(game)] = true
		end
		assert(seen[({ "garage", "shop", "battle" })[seed]] and seen.menu)
	end)
end

test.case("the map keeps its state through a battle, under the sync test", function()
	local game = resume(veterans("world", "tinpot"), { sync_test = true })
	walk_into_a_battle(game)
	local before = bot.journey(game)
	hunter.fight(game)
	local after = bot.journey(game)
	test.equal({ bot.scene(game), after.x, after.y, after.flags }, { "explore", before.x, before.y, before.flags })
	assert(after.gold > before.gold)
end)

test.case("a chest opens once, and stays shut while the bag is full", function()
	for size, expected in { [63] = { 64, true }, [64] = { 64 } } do
		local journey = veterans("tinpot", "world")
		journey.bag = table.create(size, "bandage")
		local game = resume(journey)
		bot.visit(game, "tinpot", 114)
		bot.press(game, "a")
		bot.listen(game)
		test.equal({ #bot.journey(game, "bag"), bot.journey(game, "flags.chest_114") }, expected)
	end
end)

test.case("the garage refuses what its preview shows as too heavy, and takes it with a better engine", function()
	local game = resume(veterans("brine_garage", "brine"))
	bot.visit(game, "brine_garage", 35)
	bot.pick(game, "places", "1")
	assert(bot.point_at(game, "list", "deck_gun").disabled)
	bot.press(game, "a b")
	test.equal(bot.journey(game, "tanks.1.weapons.1.id"), "pipe_gun")
	for _, swap in { { "engine", "tug" }, { "1", "deck_gun" }, { "driver", "marrow" } } do
		bot.pick(game, "places", swap[1])
		bot.pick(game, "list", swap[2])
	end
	local journey = bot.journey(game)
	test.equal(
		{ journey.tanks[1].weapons[1].id, journey.heroes[3].tank, journey.heroes[1].tank, journey.gold },
		{ "deck_gun", 1, 3, 7300 }
	)
end)

test.case("the mechanic and the inn charge for what they mend", function()
	local game = resume(veterans("brine", "world"))
	bot.visit(game, "brine_garage", 33)
	-- 60 points at a half, and 5 shells at 10.
	test.equal(
		{ bot.journey(game, "gold"), bot.journey(game, "tanks.2.damage"), bot.journey(game, "tanks.2.weapons.1.used") },
		{ 7220, 0, 0 }
	)
	bot.visit(game, "brine_inn", 37)
	test.equal({ bot.journey(game, "gold"), bot.journey(game, "heroes.2.damage") }, { 7110, 0 })
end)

test.case("three slots hold three journeys", function()
	local game = resume(veterans("brine", "world"))
	for slot = 3, 1, -1 do
		bot.step(game, 4)
		bot.save(game, `{slot}`)
	end
	local y = bot.journey(game, "y")
	for slot = 1, 3 do
		local again = test.play({ saves = game:saves() })
		bot.resume(again, `{slot}`)
		test.equal(bot.journey(again, "y"), y + slot - 1)
	end
end)
