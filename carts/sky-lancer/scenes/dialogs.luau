--!strict
-- The boxes that open over the playfield.

local art = require("../view/art")
local ease = require("@kit/ease")
local field = require("../view/field")
local flow = require("./flow")
local initials = require("./initials")
local menu = require("@kit/menu")
local scenes = require("@kit/scenes")
local sounds = require("../game/sounds")
local tables = require("../game/tables")
local types = require("../game/types")
local ui = require("@kit/ui")

local TEXT = tables.text
-- A finger that is still on the trigger must not answer for the player.
local MOURNING_TICKS = 70

local dialogs = {}

local function dialog(name: string, heading: string, color: number, choices: menu.Menu, delay: number): scenes.Scene
	local age = 0
	return {
		name = name,
		transparent = true,
		state = { menu = choices },
		update = function()
			age += 1
			if age > delay then
				choices:update()
			end
		end,
		draw = function()
			gfx.fill_rect(
				field.LEFT,
				0,
				types.WIDTH,
				types.HEIGHT,
				art.INK,
				{ opacity = 0.55 * ease.progress(age, 0, delay) }
			)
			if age >= delay then
				ui.box(220, 122, 200, 102)
				choices:draw()
			end
			gfx.text(heading, 320, 134, { align = "center", scale = 2, color = color, shadow = art.INK })
		end,
	}
end

local function leaving(flight: types.Flight, next_step: () -> ()): () -> ()
	return function()
		initials.record(flight, flight.stage, next_step)
	end
end

function dialogs.pause(flight: types.Flight): scenes.Scene
	local function resume()
		flow.stack:pop()
	end
	sounds.play("pause")
	local items: { menu.Item } =
		{ { label = TEXT.resume, choose = resume }, { label = TEXT.to_title, choose = leaving(flight, flow.to_title) } }
	return dialog("pause", TEXT.paused, art.GOLD, menu.new(items, { x = 320, y = 174, back = resume }), 0)
end

function dialogs.game_over(flight: types.Flight, retry: () -> ()): scenes.Scene
	sounds.music("game_over", true)
	local items: { menu.Item } = {
		{ label = TEXT.retry, choose = leaving(flight, retry) },
		{ label = TEXT.to_title, choose = leaving(flight, flow.to_title) },
	}
	return dialog("game_over", TEXT.game_over, art.DANGER, menu.new(items, { x = 320, y = 174 }), MOURNING_TICKS)
end

return dialogs
