-- Plays with pad input alone, from what it can see of the game.
local autopilot = require("../../game/autopilot")

local FLIGHT = "scenes.top.state.flight"

local bot = {}

function bot.scene(game)
	return game:look("scenes.top.name")
end

function bot.flight(game, path, within)
	return game:look(`{FLIGHT}.{path}`, within)
end

function bot.wait_for(game, scene, most_ticks)
	game:wait_until(function()
		return bot.scene(game) == scene and game:look("scenes.darkness") == 0
	end, most_ticks or 300)
end

-- From the title into the first stage. `steps` moves the difficulty from normal.
function bot.start(game, players, steps)
	bot.wait_for(game, "title")
	if steps then
		game:tap("down")
		game:tap(if steps > 0 then "right" else "left")
		game:tap("up")
	end
	game:tap("start")
	bot.wait_for(game, "play")
	if players == 2 then
		game:tap("start", 2)
	end
end

local function steer(game, seat, sight)
	local ship = {}
	for _, field in { "seat", "x", "y", "shield" } do
		ship[field] = bot.flight(game, `ships.{seat}.{field}`)
	end
	local within = { ship.x - autopilot.RANGE, ship.y - autopilot.RANGE, 2 * autopilot.RANGE, 2 * autopilot.RANGE }
	local needles = bot.flight(game, "needles", within)
	sight.bullets = bot.flight(game, "orbs", within)
	table.move(needles, 1, #needles, #sight.bullets + 1, sight.bullets)
	local command = autopilot.steer(ship, sight)
	local buttons = { "a" }
	for button, wanted in
		{ left = command.x < 0, right = command.x > 0, up = command.y < 0, down = command.y > 0, x = command.focus }
	do
		table.insert(buttons, if wanted then button else "a")
	end
	table.insert(buttons, if command.bomb and game:ticks() % 2 == 0 then "b" else "a")
	game:hold(buttons, seat)
end

-- Flies until the game leaves the playfield or `enough` says so.
function bot.fly(game, players, enough)
	while bot.scene(game) == "play" and not (enough and enough()) do
		assert(game:ticks() < 120000, "the bot is getting nowhere")
		local sight = {}
		for _, name in { "mines", "enemies", "pickups", "boss" } do
			sight[name] = bot.flight(game, name)
		end
		for seat = 1, players do
			steer(game, seat, sight)
		end
		game:tick()
	end
	for seat = 1, players do
		game:hold({}, seat)
	end
end

return bot
