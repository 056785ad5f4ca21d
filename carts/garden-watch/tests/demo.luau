local bot = require("./support/bot")
local test = require("@kit/test")

-- Sun comes slowly, so it takes three minutes to plant a lawn worth showing.
test.case("the demo is a busy sixth day", function()
	local game = test.play({ record = true, seed = 1, saves = bot.saves_after(5) })
	bot.press(game, "a a")
	bot.enter(game)
	bot.garden(game, function()
		return game:ticks() >= 13000
	end)
	game:demo()
end)
