-- The launcher loops the last 1800 ticks of this run.
local bot = require("./support/bot")
local test = require("@kit/test")

test.case("the demo is a flight over Coral Reach on hard, with no ship lost", function()
	local game = test.play({ record = true, seed = 2 })
	bot.start(game, 1, 1)
	bot.fly(game, 1, function()
		return game:ticks() >= 4000
	end)
	test.equal(bot.flight(game, "ships.1.lives"), 3)
	game:demo()
end)
