--!strict
local art = require("../view/art")
local flow = require("./flow")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")

local TEXT = tables.text
local ROWS = {
	{ "[up][down][left][right]", TEXT.control_move },
	{ "[x][y] [l][r]", TEXT.control_seeds },
	{ "[a]", TEXT.control_plant },
	{ "[b]", TEXT.control_shovel },
	{ "[start]", TEXT.control_pause },
	{ "[click]", TEXT.control_mouse },
}

local function update()
	if flow.goes_on() or flow.goes_back() then
		sounds.play("back")
		flow.stack:pop()
	end
end

local function draw()
	gfx.sprite(art.title, 0, 0)
	local top = flow.draw_page(TEXT.controls, 420, 240, TEXT.next_hint)
	for index, row in ROWS do
		gfx.text(row[1], 216, top + 21 * index - 17, { align = "right", markup = true })
		gfx.text(row[2], 228, top + 21 * index - 17, { color = art.INK })
	end
	gfx.sprite(art.mower, 174, top + 138, { frame = console.tick() // 6 })
	gfx.text(TEXT.control_goal, 228, top + 141, { color = art.RED, width = 280 })
end

return function(): scenes.Scene
	return { name = "controls", state = {}, update = update, draw = draw }
end
