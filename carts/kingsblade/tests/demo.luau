-- The launcher loops the last 1800 ticks of this run.
local bot = require("./support/bot")
local test = require("@kit/test")
local veterans = require("./support/veterans")

test.case("the demo is the first half of the fight with the drake", function()
	local game = bot.start(veterans("wild4"), { record = true, seed = 1 })
	assert(bot.clear(game, function()
		return game:ticks() >= 2040
	end))
	game:demo()
end)
