--!strict
local art = require("../view/art")
local ease = require("@kit/ease")
local flow = require("./flow")
local journeys = require("../game/journeys")
local menu = require("@kit/menu")
local pages = require("./pages")
local scenes = require("@kit/scenes")
local slots = require("../game/slots")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local ui = require("@kit/ui")

local TEXT = tables.text

return function(): scenes.Scene
	local saved, problem = slots.read()
	local age, embers = 0, world.swarm({ image = art.still_bits, life = 200, fade = true })

	local function begin(answer: number?)
		if answer == 2 then
			flow.play(journeys.new())
		end
	end

	local function new_game()
		if saved then
			flow.say(TEXT.restart_ask, { choices = { TEXT.keep, TEXT.new_game }, lines = 1, speed = 3 }, begin)
		else
			begin(2)
		end
	end

	local function go_on()
		flow.play(assert(saved))
	end

	local function show_controls()
		flow.stack:push(pages.controls())
	end

	local items: { menu.Item } = {
		{ label = TEXT.continue, choose = go_on, disabled = saved == nil },
		{ label = TEXT.new_game, choose = new_game },
		{ label = TEXT.controls, choose = show_controls },
	}
	local choices = menu.new(items, { x = 380, y = 190, spacing = 18 })
	choices.selected = if problem == "empty" then 2 else 1

	return {
		name = "title",
		state = { menu = choices },
		enter = function()
			sounds.music("title")
		end,
		update = function()
			age += 1
			if age % 10 == 0 then
				embers:add(math.random(0, 480), math.random(160, 270), 0.15, -0.4, { frame = 7 })
			end
			embers:step()
			choices:update()
		end,
		draw = function()
			gfx.sprite(art.title, 0, 0)
			gfx.swarm(embers)
			gfx.sprite(
				art.logo,
				240,
				52,
				{ centered = true, opacity = age / 20, flash = 1 - ease.progress(age, 10, 30) }
			)
			ui.box(316, 178, 128, 74)
			choices:draw()
			art.write(if problem == "newer" then TEXT.newer else "", 240, 254, nil, "center")
		end,
	}
end
