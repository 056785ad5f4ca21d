-- Puts the kit's widgets where a test can press their buttons. The save slot says which to show.
local dialogue = require("@kit/dialogue")
local menu = require("@kit/menu")
local name_entry = require("@kit/name_entry")
local presses = require("@kit/presses")
local sounds = require("@kit/sounds")
local tasks = require("@kit/tasks")

local game = { log = {} }
local runner = tasks.new()

local function logs(name)
	return function(detail)
		table.insert(game.log, name .. (detail or ""))
	end
end

local widgets = {}

function widgets.menu()
	local items = {
		{ label = "one", choose = logs("one") },
		{ label = "two", change = logs("two") },
		{ label = "three", choose = logs("three"), disabled = true },
		{ label = "four", choose = logs("four") },
	}
	return menu.new(items, { x = 120, y = 20, rows = 3, back = logs("back"), pointer = true })
end

function widgets.dialogue()
	local box = dialogue.new()
	runner:run(function()
		box:say(
			"一二三四五六七八九十[#ff0000]一二三四五六七八九十[/]",
			{ lines = 1, speaker = "Me" }
		)
		logs("answer")(box:say("Well?", { choices = { "Yes", "No" } }))
	end)
	return box
end

function widgets.name()
	return name_entry.new({ x = 120, y = 10, length = 3, player = 2 })
end

function widgets.buffer()
	local buffer = presses.new({ "a" }, 4)
	return {
		update = function()
			buffer:update(input.held("x"))
			if input.held("b") and buffer:take("a") then
				logs("took")()
			end
		end,
		draw = function() end,
	}
end

function widgets.board()
	local board = sounds.new("sounds", "sounds")
	return {
		update = function()
			board.play("blip")
		end,
		draw = function() end,
	}
end

game.widget = widgets[save.read("show")[1]]()

function game.update()
	game.widget:update()
	runner:update()
end

function game.draw()
	game.widget:draw()
end

return game
