-- The launcher loops the last 1800 ticks of this run.
local bot = require("./support/bot")
local test = require("@kit/test")

-- Gathers sun until it can plant the packet in `slot`.
local function sow(game, slot, column, row)
	local packet = `lawn.packets.{slot}`
	while bot.state(game, "lawn.sun") < bot.state(game, `{packet}.kind.cost`) or bot.state(game, `{packet}.wait`) > 0 do
		local sun = bot.state(game, "lawn.suns.1")
		if sun and sun.y > 0 then
			bot.go_to(game, math.clamp(sun.x // 1 + 1, 1, 9), sun.y // 1 + 1)
		end
		game:tick(2)
	end
	bot.plant(game, slot, column, row)
end

-- The endless mode brings attackers soonest. The bot's own opening has no shooters this early.
test.case("the demo is the first waves of the endless mode", function()
	local PIPPER, LANTERN, RADISH = 1, 2, 4
	local game = test.play({ record = true, seed = 1, saves = bot.saves_after(12) })
	bot.press(game, "down a")
	bot.enter(game)
	sow(game, LANTERN, 1, 2)
	sow(game, RADISH, 6, 1)
	sow(game, PIPPER, 2, 3)
	sow(game, LANTERN, 1, 4)
	bot.garden(game, function()
		return game:ticks() >= 4200
	end)
	game:demo()
end)
