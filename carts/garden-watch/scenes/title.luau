--!strict
local art = require("../view/art")
local controls = require("./controls")
local days = require("./days")
local ease = require("@kit/ease")
local flow = require("./flow")
local menu = require("@kit/menu")
local progress = require("../game/progress")
local scenes = require("@kit/scenes")
local seeds = require("./seeds")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local ui = require("@kit/ui")

local TEXT = tables.text

local function campaign()
	if progress.saved.won == 0 then
		flow.stack:reset(seeds(1), flow.FADE)
	else
		flow.stack:push(days())
	end
end

local function endless()
	flow.stack:reset(seeds(nil), flow.FADE)
end

local function show_controls()
	flow.stack:push(controls())
end

return function(): scenes.Scene
	local age = 0
	local leaves = world.swarm({ image = art.bits, animation = "play", bounds = { -20, -20, 700, 400 } })
	local items: { menu.Item } = {
		{ label = TEXT.campaign, choose = campaign },
		{ label = TEXT.endless, choose = endless },
		{ label = TEXT.controls, choose = show_controls },
	}
	local choices = menu.new(items, { x = 326, y = 282, spacing = 18, pointer = true })

	local function update()
		age += 1
		if age % 25 == 1 then
			leaves:add(math.random(0, 760) - 20, -8, -0.5 - math.random() / 2, 0.5 + math.random() / 2)
		end
		leaves:step()
		choices:update()
	end

	local function draw()
		gfx.sprite(art.title, 0, 0)
		gfx.swarm(leaves)
		gfx.sprite(art.logo, 160, -120 + 130 * ease.bounce(ease.progress(age, 0, 50)))
		ui.box(256, 270, 140, 74)
		choices:draw()
		if progress.saved.best_wave > 0 then
			local best = string.format(TEXT.best_wave, progress.saved.best_wave)
			gfx.text(best, 632, 342, { align = "right", color = art.CREAM, outline = art.SHADOW })
		end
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
