-- The launcher loops the last 1800 ticks of this run.
local bot = require("./support/bot")
local test = require("@kit/test")

test.case("the demo is one whole round between Juno and Pepper", function()
	local game = test.play({ record = true, seed = 2 })
	-- The bots' choices depend on the tick that they start at.
	game:tick(2)
	bot.versus(game)
	bot.fight(game, 2, function(match)
		return match.phase ~= "fight"
	end)
	game:tick(40)
	assert(game:ticks() > 2100, "the round is too short to keep the menus out of the loop")
	game:demo()
end)
