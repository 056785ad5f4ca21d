local bot = require("./support/bot")
local test = require("@kit/test")

for players = 1, 2 do
	test.case(`a bot finishes every stage with {players} flying`, function()
		local game = test.play({ seed = players })
		bot.start(game, players)
		local stage = 0
		bot.fly(game, players, function()
			if bot.flight(game, "part") == "clear" and bot.flight(game, "stage") > stage then
				stage += 1
				local ship = bot.flight(game, "ships.1")
				print(`stage {stage} at {game:ticks() // 60} s: {ship.score} points, {ship.lives} ships, {ship.bombs} bombs`)
			end
			return false
		end)
		test.equal(bot.scene(game), "ending")
	end)
end
