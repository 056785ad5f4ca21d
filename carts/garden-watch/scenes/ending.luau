--!strict
local art = require("../view/art")
local ease = require("@kit/ease")
local flow = require("./flow")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")

local TEXT = tables.text
local TELLING_TICKS = 540

return function(): scenes.Scene
	local picture, age = assets.image("art/ending.png"), 0
	local fireflies = world.swarm({ size = 2, life = 200, fade = true, blend = "add" })
	local _, _, characters = gfx.measure(TEXT.ending)

	local function update()
		age += 1
		if age % 8 == 0 then
			fireflies:emit(
				math.random(640),
				math.random(140, 360),
				{ speed = 0.3, scatter = 1, turn = 0.015, tint = art.GOLD }
			)
		end
		fireflies:step()
		if flow.goes_on() and age > TELLING_TICKS then
			flow.to_title()
		elseif flow.goes_on() and age > 60 then
			age = TELLING_TICKS
		end
	end

	local function draw()
		local closing = ease.progress(age, TELLING_TICKS, 40)
		gfx.sprite(picture, 0, 0)
		gfx.swarm(fireflies)
		local reveal = characters * age / (TELLING_TICKS - 60)
		gfx.text(TEXT.ending, 130, 14, {
			width = 380,
			align = "center",
			line_height = 16,
			color = art.CREAM,
			outline = art.SHADOW,
			reveal = reveal,
		})
		gfx.text(
			TEXT.the_end,
			320,
			76,
			{ align = "center", scale = 2, color = art.GOLD, outline = art.SHADOW, opacity = closing }
		)
		gfx.text(
			TEXT.next_hint,
			632,
			342,
			{ align = "right", color = art.CREAM, outline = art.SHADOW, markup = true, opacity = closing }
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
