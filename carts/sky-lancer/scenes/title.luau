--!strict
local art = require("../view/art")
local controls = require("./controls")
local demo = require("./demo")
local ease = require("@kit/ease")
local flow = require("./flow")
local high_scores = require("./high_scores")
local menu = require("@kit/menu")
local play = require("./play")
local records = require("../game/records")
local scenes = require("@kit/scenes")
local sounds = require("../game/sounds")
local tables = require("../game/tables")
local ui = require("@kit/ui")

local TEXT = tables.text

local function opens(page: () -> scenes.Scene): () -> ()
	return function()
		flow.stack:push(page(), 6)
	end
end

local function start()
	-- Whoever chose this flies. The other seat can join at any time.
	flow.stack:replace(play.begin(1, { if ui.confirmed(1) then 1 else 2 }), flow.FADE)
end

local function difficulty_label(): string
	local id = records.difficulty().id
	return `{TEXT.difficulty}: {TEXT[id] or id}`
end

return function(): scenes.Scene
	local age, idle = 0, 0
	local items: { menu.Item } = {
		{ label = TEXT.start, choose = start },
		{ label = difficulty_label, change = records.change_difficulty },
		{ label = TEXT.controls, choose = opens(controls) },
		{ label = TEXT.high_scores, choose = opens(high_scores) },
	}
	local choices = menu.new(items, { x = 374, y = 262, spacing = 17 })

	local function update()
		local across, down = ui.steps()
		age, idle = age + 1, if flow.any_button() or across ~= 0 or down ~= 0 then 0 else idle + 1
		choices:update()
		if idle == tables.rules.attract_after_ticks then
			flow.stack:replace(demo(), flow.FADE)
		end
	end

	local function draw()
		gfx.sprite(art.title, 0, 0)
		for glint = 1, 26 do
			local phase = (age + glint * 37) % 70
			local x, y = 470 + (glint * 53 + (age + glint * 37) // 70 * 31) % 110, 250 + glint * 4
			gfx.fill_rect(x, y, 2 + glint // 5, 1, 0xffe8c0, { opacity = 1 - math.abs(phase - 12) / 12 })
		end
		local landed = ease.overshoot(ease.progress(age, 0, 40))
		gfx.sprite(art.logo, 150, -110 + 124 * landed, { flash = 0.7 - math.abs(age - 40) / 14 })
		ui.box(294, 251, 160, 88)
		choices:draw()
		gfx.text(TEXT.choose_hint, 630, 341, { align = "right", color = art.TEXT, outline = art.INK, markup = true })
	end

	return {
		name = "title",
		state = { menu = choices },
		enter = function()
			sounds.music("title")
		end,
		update = update,
		draw = draw,
	}
end
