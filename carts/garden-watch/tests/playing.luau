local bot = require("./support/bot")
local layout = require("../view/layout")
local test = require("@kit/test")

local function first_day(launch)
	local game = test.play(launch)
	game:tap("a")
	bot.enter(game)
	return game
end

local function plants(game)
	local found = {}
	for _, unit in bot.state(game, "lawn.units") do
		if unit.kind and unit.side == "garden" then
			table.insert(found, { unit.kind.id, unit.position.x + 0.5, unit.position.row })
		end
	end
	return found
end

test.case("a bot wins all twelve levels, unlocking a plant with each of the first ten, and sees the ending", function()
	local game, prizes = test.play({ seed = 1 }), {}
	game:tap("a")
	for day = 1, 12 do
		bot.enter(game)
		test.equal({ bot.state(game, "day"), #bot.state(game, "lawn.packets") }, { day, math.min(day + 1, 6) })
		bot.garden(game)
		test.equal(bot.scene(game), "won", `day {day}`)
		prizes[day] = #bot.state(game, "prizes")
		game:tick(50)
		game:tap("a")
	end
	test.equal(prizes, { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0 })
	bot.wait_for(game, "ending")
	print(`finished in {game:ticks() // 3600} minutes`)
	game:wait_until(function()
		game:tap("a")
		return bot.scene(game) == "title"
	end, 1000)
	test.equal(game:saves().progress.data.won, 12)
end)

test.case("an idle bot loses, and can try again on a fresh lawn", function()
	local game = first_day()
	bot.wait_for(game, "lost", 20000)
	game:tap("a")
	test.equal(bot.scene(game), "lost", "a press at the moment of losing")
	game:tick(50)
	game:tap("a")
	bot.enter(game)
	test.equal({ bot.state(game, "lawn.sun"), bot.state(game, "lawn.wave"), game:saves() }, { 50, 0, {} })
end)

for seed = 1, 3 do
	test.case(`a random bot plays 100,000 ticks on seed {seed}`, function()
		local language = if seed == 2 then "zh" else "en"
		local game = test.play({ seed = seed, language = language, saves = bot.saves_after(6 * seed - 6) })
		local random, seen = world.random(seed), {}
		local chances = {
			up = 0.2,
			down = 0.2,
			left = 0.2,
			right = 0.2,
			a = 0.5,
			b = 0.03,
			x = 0.1,
			y = 0.1,
			start = 0.01,
			click = 0.03,
			right_click = 0.01,
		}
		while game:ticks() < 100000 do
			local buttons = {}
			for button, chance in chances do
				table.insert(buttons, if random:chance(chance) then button else "select")
			end
			game:hold(buttons)
			if random:chance(0.1) then
				game:point(random:integer(-20, 660), random:integer(-20, 380))
			end
			game:tick(random:integer(1, 20))
			seen[bot.scene(game)] = true
		end
		assert(seen.play and seen.pause, "the bot never played")
	end)
end

test.case("planting, shooting and eating pass the sync test", function()
	local game = first_day({ sync_test = true })
	bot.garden(game, function()
		return bot.state(game, "lawn.wave") == 2
	end)
	assert(#plants(game) >= 3)
end)

test.case("a mouse alone starts a level, plants, gathers sun where it is drawn, digs and pauses", function()
	local game = test.play()
	local function click(x, y)
		game:point(x, y)
		game:tap("click")
	end
	local function click_slot(slot)
		click(layout.slot(slot).x + 20, 30)
	end
	click(326, 288)
	bot.wait_for(game, "play")
	while bot.state(game, "tip.open") do
		click(300, 200)
	end
	click_slot(2)
	click(layout.to_screen(1.5, 2.5))
	test.equal({ plants(game), bot.state(game, "lawn.sun") }, { { { "lantern", 2, 3 } }, 0 })
	game:point(630, 350)
	game:tick(700)
	local sun = bot.state(game, "lawn.suns.1")
	game:point(layout.to_screen(sun.x + 0.6, sun.y))
	game:tick(1)
	test.equal(bot.state(game, "lawn.sun"), 0, "beside the sun")
	click(layout.to_screen(sun.x, sun.y))
	test.equal(bot.state(game, "lawn.sun"), 25)
	click_slot(3)
	click(layout.to_screen(1.5, 2.5))
	test.equal(plants(game), {})
	click(620, 16)
	test.equal(bot.scene(game), "pause")
end)

test.case("pausing stops the lawn", function()
	local game = first_day()
	local age = bot.state(game, "lawn.age")
	game:tap("start")
	game:tick(100)
	game:tap("b")
	test.equal(bot.state(game, "lawn.age"), age + 1)
end)

test.case("a saved campaign opens the next day and no later one, and the choice of seeds is kept", function()
	local game = test.play({ saves = bot.saves_after(7) })
	bot.press(game, "a down a")
	test.equal(bot.scene(game), "days", "a locked day")
	bot.press(game, "up a")
	bot.enter(game, { "plum", "snapjaw" })
	local function chosen()
		return {
			bot.state(game, "day"),
			bot.state(game, "lawn.packets.1.kind.id"),
			bot.state(game, "lawn.packets.2.kind.id"),
			#bot.state(game, "lawn.packets"),
		}
	end
	test.equal(chosen(), { 8, "plum", "snapjaw", 2 })
	game = test.play({ saves = game:saves() })
	bot.press(game, "a a")
	bot.wait_for(game, "seeds")
	game:tap("start")
	bot.wait_for(game, "play")
	test.equal(chosen(), { 8, "plum", "snapjaw", 2 })
end)

test.case("the endless mode ends in a loss, and saves the wave reached", function()
	local game = test.play()
	bot.press(game, "down a")
	bot.enter(game)
	bot.garden(game)
	local wave = game:look("scenes.scenes.1.state.lawn.wave")
	test.equal({ bot.scene(game), game:saves().progress.data.best_wave }, { "lost", wave })
	assert(wave >= 5)
end)
