--!strict
local art = require("../view/art")
local flow = require("./flow")
local hud = require("../view/hud")
local records = require("../game/records")
local scenes = require("@kit/scenes")
local sounds = require("../game/sounds")
local tables = require("../game/tables")

local TEXT = tables.text

-- `newest` is the place to pick out. After `ticks`, if given, the page closes by itself.
return function(newest: number?, ticks: number?): scenes.Scene
	local age = 0

	local function update()
		age += 1
		if flow.any_button() or age == ticks then
			sounds.play("back")
			flow.stack:pop(6)
		end
	end

	local function draw()
		local top = flow.draw_page(TEXT.high_scores, 250)
		for place, entry in records.entries do
			local y = top + 20 * (place - 1)
			local color = if place == newest and age % 30 < 20
				then 0xff4fae
				elseif place == 1 then art.GOLD
				else art.TEXT
			gfx.fill_rect(156, y - 2, 328, 18, art.LABEL, { opacity = place % 2 * 0.1 })
			gfx.text(place, 178, y, { align = "right", color = art.LABEL })
			gfx.text(entry.name, 194, y, { color = color })
			gfx.text(hud.digits(entry.score), 310, y, { align = "right", color = color })
			local reached = if entry.stage > #tables.stages
				then TEXT.the_end
				else string.format(TEXT.stage_number, entry.stage)
			gfx.text(reached, 340, y, { color = art.LABEL })
			gfx.text(TEXT[entry.difficulty] or entry.difficulty, 472, y, { align = "right", color = art.LABEL })
		end
	end

	return { name = "high_scores", state = { newest = newest }, update = update, draw = draw }
end
