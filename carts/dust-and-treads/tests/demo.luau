-- The launcher loops the last 1800 ticks of this run.
local bot = require("./support/bot")
local hunter = require("./support/hunter")
local test = require("@kit/test")
local veterans = require("./support/veterans")

test.case("the demo is a skirmish, a drive and the Dune Mother", function()
	local journey = veterans("world", "brine")
	journey.tanks[2].damage = 0
	local game = test.play({ record = true, seed = 2, saves = bot.saves(journey) })
	bot.resume(game)
	while not bot.head_for(game, "world", 71) do
		hunter.fight(game)
	end
	bot.listen(game)
	-- The demo ends in the middle of the battle, which the hunter cannot leave.
	local is_taken = false
	hunter.fight(game, function()
		if not is_taken and game:ticks() >= 2130 then
			is_taken = true
			game:demo()
		end
	end)
	assert(is_taken, "the battle ended too soon")
end)
