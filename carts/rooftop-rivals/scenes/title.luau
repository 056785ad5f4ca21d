--!strict
local art = require("../view/art")
local ease = require("@kit/ease")
local flow = require("./flow")
local menu = require("@kit/menu")
local pages = require("./pages")
local records = require("../game/records")
local scenes = require("@kit/scenes")
local choose = require("./choose")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local ui = require("@kit/ui")

local TEXT = tables.text

local function mode_item(mode: string): menu.Item
	return {
		label = TEXT[mode],
		choose = function()
			flow.go(choose(mode, if ui.confirmed(1) then 1 else 2))
		end,
	}
end

local function level_label(): string
	return string.format(TEXT.computer, tables.name(tables.opponents[records.saved.level]))
end

local function show_controls()
	flow.stack:push(pages.controls())
end

return function(): scenes.Scene
	local age = 0
	local items: { menu.Item } = {
		mode_item("arcade"),
		mode_item("versus"),
		mode_item("training"),
		{ label = level_label, change = records.step_level },
		{ label = TEXT.controls, choose = show_controls },
	}
	local choices = menu.new(items, { x = 240, y = 169 })

	return {
		name = "title",
		state = { menu = choices },
		enter = function()
			sounds.music("title")
		end,
		update = function()
			age += 1
			choices:update()
		end,
		draw = function()
			gfx.sprite(art.title, 0, 0)
			gfx.sprite(
				art.logo,
				240,
				58,
				{ centered = true, scale = 3 - 2 * ease.accelerate(ease.progress(age, 0, 14)) }
			)
			gfx.fade(0xffffff, if age >= 14 then 0.7 - (age - 14) / 20 else 0)
			ui.box(168, 159, 144, 98)
			choices:draw()
		end,
	}
end
