--!strict
local art = require("../view/art")
local flow = require("./flow")
local scenes = require("@kit/scenes")
local sounds = require("../game/sounds")
local tables = require("../game/tables")

local TEXT = tables.text
local ROWS = {
	{ "[up][down][left][right]", TEXT.move },
	{ "[a]", TEXT.fire },
	{ "[b]", TEXT.bomb },
	{ "[x] [r]", TEXT.focus },
	{ "[start]", TEXT.pause_help },
}

local function draw()
	local top, beat = flow.draw_page(TEXT.controls, 290), console.tick() // 6
	for index, row in ROWS do
		gfx.text(row[1], 230, top + 19 * (index - 1), { align = "right", markup = true })
		gfx.text(row[2], 242, top + 19 * (index - 1), { color = art.TEXT })
	end
	gfx.sprite(art.ships[1], 208, top + 122, { frame = 3, centered = true })
	gfx.sprite(art.hitbox, 208, top + 122, { frame = beat, centered = true })
	gfx.text(TEXT.hitbox_help, 242, top + 108, { color = art.TEXT, width = 236 })
	for index, kind in { "power", "bomb", "life", "medal" } do
		local x = 116 + 82 * index
		gfx.sprite(art.pickups, x, top + 166, { frame = art.PICKUP_FRAMES[kind] + beat % 4, centered = true })
		gfx.text(TEXT[`pickup_{kind}`], x, top + 180, { align = "center", color = art.LABEL })
	end
end

local function update()
	if flow.any_button() then
		sounds.play("back")
		flow.stack:pop(6)
	end
end

return function(): scenes.Scene
	return { name = "controls", state = {}, update = update, draw = draw }
end
