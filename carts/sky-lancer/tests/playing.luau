local bot = require("./support/bot")
local test = require("@kit/test")

local function enter_initials(game, seat)
	bot.wait_for(game, "initials")
	for _, button in { "a", "right", "a", "right", "a", "a" } do
		game:tap(button, seat)
	end
	bot.wait_for(game, "high_scores")
	game:tap("a", seat)
end

for players = 1, 2 do
	test.case(`a bot finishes all five stages with {players} flying, and its record is saved`, function()
		local game, cleared = test.play({ seed = players }), {}
		bot.start(game, players)
		bot.fly(game, players, function()
			cleared[bot.flight(game, "stage")] = bot.flight(game, "part") == "clear"
		end)
		test.equal({ bot.scene(game), cleared }, { "ending", { true, true, true, true, true } })
		print(`finished in {game:ticks() // 60} s`)
		game:tick(700)
		game:tap("a")
		for seat = 1, players do
			enter_initials(game, seat)
		end
		bot.wait_for(game, "title")
		local best = game:saves().records.data.entries[1]
		test.equal({ best.name, best.stage, best.difficulty }, { "ABC", 6, "normal" })
	end)
end

test.case("an idle bot loses, and can retry with fresh ships", function()
	local game = test.play()
	bot.start(game, 1)
	bot.wait_for(game, "game_over", 20000)
	game:tap("a")
	test.equal(bot.scene(game), "game_over", "a press at the moment of losing")
	game:tick(80)
	game:tap("a")
	game:tick(60)
	if bot.scene(game) == "initials" then
		enter_initials(game, 1)
	end
	bot.wait_for(game, "play")
	test.equal({ bot.flight(game, "ships.1.lives"), bot.flight(game, "ships.1.score") }, { 3, 0 })
end)

for seed = 1, 3 do
	test.case(`two random bots play 100,000 ticks on seed {seed}`, function()
		local game, random, seen =
			test.play({ seed = seed, language = if seed == 2 then "zh" else "en" }), world.random(seed), {}
		while game:ticks() < 100000 do
			local buttons = {}
			for button, chance in
				{ up = 0.3, down = 0.3, left = 0.4, right = 0.4, a = 0.7, b = 0.03, x = 0.2, start = 0.01 }
			do
				table.insert(buttons, if random:chance(chance) then button else "select")
			end
			game:hold(buttons, random:integer(1, 2))
			game:tick(random:integer(1, 20))
			seen[bot.scene(game)] = true
		end
		assert(seen.play and seen.pause, "the bots never played")
	end)
end

test.case("two ships, bombs and all, pass the sync test", function()
	local game = test.play({ sync_test = true })
	bot.start(game, 2)
	game:tap("b", 2)
	bot.fly(game, 2, function()
		return game:ticks() > 1500
	end)
	assert(bot.flight(game, "ships.1.score") > 0)
end)

test.case("pausing stops the flight", function()
	local game = test.play()
	bot.start(game, 1)
	game:tap("start")
	local age = bot.flight(game, "age") or game:look("scenes.scenes.1.state.flight.age")
	game:tick(100)
	game:tap("b")
	test.equal(bot.flight(game, "age"), age + 1)
end)

test.case("a title left alone shows a demo that scores, then the table, and any button ends it", function()
	local game = test.play()
	bot.wait_for(game, "demo", 800)
	game:tick(1500)
	assert(bot.flight(game, "ships.1.score") > 3000)
	bot.wait_for(game, "high_scores", 600)
	bot.wait_for(game, "demo", 1400)
	test.equal(bot.flight(game, "stage"), 2)
	game:tap("b")
	bot.wait_for(game, "title")
	test.equal(game:saves(), {})
end)

test.case("the chosen difficulty is saved and flown", function()
	local game = test.play()
	bot.start(game, 1, -1)
	local again = test.play({ saves = game:saves() })
	bot.start(again, 1)
	test.equal({ bot.flight(again, "difficulty.id"), bot.flight(again, "ships.1.lives") }, { "easy", 5 })
end)
