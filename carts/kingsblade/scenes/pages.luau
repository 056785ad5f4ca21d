--!strict
-- The pages that are only read.

local art = require("../view/art")
local flow = require("./flow")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local ui = require("@kit/ui")

local TEXT = tables.text
local CONTROLS = {
	{ "[up][down][left][right]", TEXT.control_move },
	{ "[a]", TEXT.control_a },
	{ "[b]", TEXT.control_b },
	{ "[x] [y]", TEXT.control_skills },
	{ "[l] [select]", TEXT.control_potion },
	{ "[start]", TEXT.control_start },
}

local pages = {}

function pages.controls(): scenes.Scene
	return {
		name = "controls",
		update = function()
			if ui.confirmed() or input.pressed("b") then
				sounds.play("back")
				flow.close()
			end
		end,
		draw = function()
			gfx.sprite(art.title, 0, 0, { tint = 0x787898 })
			ui.box(50, 28, 380, 214)
			art.write(TEXT.controls, 240, 38, art.GOLD, "center", 2)
			for index, row in CONTROLS do
				art.write(row[1], 156, 54 + 20 * index, nil, "right")
				art.write(row[2], 168, 54 + 20 * index)
			end
			art.write(TEXT.control_tip, 240, 198, art.GOOD, "center")
			art.write(`[b] {TEXT.back}`, 240, 218, art.DIM, "center")
		end,
	}
end

function pages.ending(): scenes.Scene
	local age, picture = 0, assets.image("art/ending.png")
	return {
		name = "ending",
		enter = function()
			sounds.music("ending")
		end,
		update = function()
			age += 1
			if age > 240 and ui.confirmed() then
				flow.to_title()
			end
		end,
		draw = function()
			gfx.sprite(picture, 0, 0)
			ui.box(0, 206, 480, 64)
			gfx.text(TEXT.ending, 14, 216, { width = 452, color = art.TEXT, reveal = age // 2 })
			gfx.text(
				TEXT.the_end,
				240,
				20,
				{ align = "center", scale = 3, color = art.TEXT, outline = art.INK, opacity = (age - 240) / 60 }
			)
		end,
	}
end

return pages
