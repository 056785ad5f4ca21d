-- Plays with pad input alone, from what it can see of the game.
local computer = require("../../game/computer")
local tables = require("../../game/tables")

local bot = {}

function bot.scene(game)
	return game:look("scenes.top.name")
end

function bot.state(game, path)
	return game:look(`scenes.top.state.{path}`)
end

function bot.wait_for(game, scene, most_ticks)
	game:wait_until(function()
		return bot.scene(game) == scene and game:look("scenes.darkness") == 0
	end, most_ticks or 400)
end

function bot.press(game, buttons, player)
	for button in string.gmatch(buttons, "%S+") do
		game:tap(button, player)
	end
end

function bot.hold(game, pad, player)
	local buttons = {}
	for button, held in
		{
			left = pad.x < 0,
			right = pad.x > 0,
			up = pad.y < 0,
			down = pad.y > 0,
			a = pad.light,
			b = pad.heavy,
			x = pad.block,
			y = pad.special,
		}
	do
		buttons[#buttons + 1] = if held then button else nil
	end
	game:hold(buttons, player)
end

function bot.wait_for_the_bell(game)
	bot.wait_for(game, "fight")
	game:wait_until(function()
		return bot.state(game, "match.phase") == "fight"
	end, 200)
end

-- From the title to the first round's bell. Each of `steps` is what that player presses on the way to a fighter.
function bot.versus(game, steps)
	bot.press(game, "down a")
	bot.wait_for(game, "choose")
	game:tap("select", 2)
	for player = 1, 2 do
		bot.press(game, `{if steps then steps[player] else ""} a`, player)
	end
	bot.wait_for(game, "stages")
	game:tap("a")
	bot.wait_for_the_bell(game)
end

-- From the title into training, with whoever is `steps` along.
function bot.training(game, steps)
	bot.press(game, "down down a")
	bot.wait_for(game, "choose")
	bot.press(game, `{steps or ""} a a`)
	bot.wait_for(game, "stages")
	game:tap("a")
	bot.wait_for_the_bell(game)
end

function bot.perform(game, move, player)
	for _, pad in computer.spell(move, bot.state(game, `match.fighters.{player or 1}.towards`)) do
		bot.hold(game, pad, player)
		game:tick()
	end
	game:hold({}, player)
end

-- Fights for each of `players` until the match ends or `enough` says so.
function bot.fight(game, players, enough)
	local hands, deadline = {}, game:ticks() + 40000
	for player = 1, players do
		hands[player] = computer.new(player, tables.opponents[3], world.random(game:ticks() + player))
	end
	while bot.scene(game) == "fight" do
		assert(game:ticks() < deadline, "the bot is getting nowhere")
		local match = bot.state(game, "match")
		if enough and enough(match) then
			break
		end
		for player, hand in hands do
			bot.hold(game, computer.think(hand, match), player)
		end
		game:tick()
	end
	for player in hands do
		game:hold({}, player)
	end
end

return bot
