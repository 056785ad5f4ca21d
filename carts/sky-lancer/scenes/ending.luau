--!strict
local art = require("../view/art")
local ease = require("@kit/ease")
local flow = require("./flow")
local scenes = require("@kit/scenes")
local sounds = require("../game/sounds")
local tables = require("../game/tables")

local TEXT = tables.text
local WIDTH = 236
local TELLING_TICKS = 600

return function(next_step: () -> ()): scenes.Scene
	local picture, age = assets.image("art/ending.png"), 0
	local _, height, characters = gfx.measure(TEXT.ending, { width = WIDTH })

	local function update()
		age += 1
		if flow.any_button() and age > TELLING_TICKS then
			next_step()
		elseif flow.any_button() and age > 60 then
			age = TELLING_TICKS
		end
	end

	local function draw()
		local top, closing = (300 - height) // 2, ease.progress(age, TELLING_TICKS, 40)
		gfx.sprite(picture, 0, 0)
		gfx.panel(art.frame, 366, top - 16, WIDTH + 28, height + 92, { opacity = 0.88 })
		gfx.text(
			TEXT.ending,
			380,
			top,
			{ width = WIDTH, color = art.TEXT, reveal = characters * age / (TELLING_TICKS - 60) }
		)
		gfx.text(
			TEXT.the_end,
			380 + WIDTH / 2,
			top + height + 12,
			{ align = "center", scale = 2, color = art.GOLD, opacity = closing }
		)
		gfx.text(
			TEXT.choose_hint,
			380 + WIDTH / 2,
			top + height + 48,
			{ align = "center", color = art.LABEL, markup = true, opacity = closing }
		)
	end

	return {
		name = "ending",
		state = {},
		enter = function()
			sounds.music("ending")
		end,
		update = update,
		draw = draw,
	}
end
