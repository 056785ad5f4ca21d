--!strict
-- `cartwheel test` runs these. A bot can only look at the game and press its buttons.
local test = require("@kit/test")

-- Steers towards the lowest thing whose cell in this column of things.csv has this sign, 1 or -1.
local function chase(game: test.Game, column: string, sign: number)
	local x, goal, lowest = game:look("x"), game:look("x"), -math.huge
	for _, thing in game:look("things") do
		if math.sign(thing.kind[column]) == sign and thing.y > lowest then
			goal, lowest = thing.x, thing.y
		end
	end
	game:hold(if goal < x - 4 then { "left" } elseif goal > x + 4 then { "right" } else {})
end

test.case("catching fruit scores, and the best score is there next time", function()
	local game = test.play()
	game:wait_until(function()
		chase(game, "points", 1)
		return game:look("score") > 0
	end, 3600)
	local next_time = test.play({ saves = game:saves() })
	test.equal(next_time:look("best"), game:look("score"))
end)

test.case("burrs end the game, and start begins another", function()
	local game = test.play()
	local lives = game:look("lives")
	game:wait_until(function()
		chase(game, "lives", -1)
		return game:look("lives") <= 0
	end, 3600)
	game:tap("start")
	test.equal(game:look("lives"), lives)
	test.equal(game:look("score"), 0)
end)
