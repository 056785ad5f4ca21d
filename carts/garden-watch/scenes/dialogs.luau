--!strict
-- The pages that open over the lawn.

local art = require("../view/art")
local ease = require("@kit/ease")
local flow = require("./flow")
local menu = require("@kit/menu")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")

local TEXT = tables.text
-- A press that was meant for the lawn must not answer for the player.
local DEAF_TICKS = 40

local dialogs = {}

local function with_menu(name: string, heading: string, detail: string, choices: menu.Menu, deaf: number): scenes.Scene
	local age = 0
	return {
		name = name,
		transparent = true,
		state = { menu = choices },
		update = function()
			age += 1
			if age > deaf then
				choices:update()
			end
		end,
		draw = function()
			local top = flow.draw_page(heading, 220, 104)
			gfx.text(detail, 320, top + 2, { align = "center", color = art.FADED })
			choices:draw()
		end,
	}
end

function dialogs.pause(retry: () -> ()): scenes.Scene
	local function resume()
		flow.stack:pop()
	end
	local items: { menu.Item } = {
		{ label = TEXT.resume, choose = resume },
		{ label = TEXT.retry, choose = retry },
		{ label = TEXT.to_title, choose = flow.to_title },
	}
	sounds.play("pause")
	return with_menu(
		"pause",
		TEXT.paused,
		"",
		menu.new(items, { x = 320, y = 166, spacing = 19, back = resume, pointer = true }),
		0
	)
end

function dialogs.lost(reached: string, retry: () -> ()): scenes.Scene
	local items: { menu.Item } =
		{ { label = TEXT.retry, choose = retry }, { label = TEXT.to_title, choose = flow.to_title } }
	sounds.music("lose", true)
	input.rumble(1, 30)
	return with_menu(
		"lost",
		TEXT.lost,
		reached,
		menu.new(items, { x = 320, y = 185, spacing = 19, pointer = true }),
		DEAF_TICKS
	)
end

local function draw_prize(kind: tables.Kind, top: number, age: number)
	for ray = 0, 7 do
		local from, to = age / 80 + ray * math.pi / 4, age / 80 + (ray + 0.5) * math.pi / 4
		local x1, y1, x2, y2 = 54 * math.cos(from), 54 * math.sin(from), 54 * math.cos(to), 54 * math.sin(to)
		gfx.fill_triangle(320, top + 70, 320 + x1, top + 70 + y1, 320 + x2, top + 70 + y2, art.GOLD, { opacity = 0.6 })
	end
	gfx.text(TEXT.new_seed, 320, top, { align = "center", color = art.GREEN })
	gfx.sprite(
		art.sheet(kind),
		320,
		top + 66,
		{ centered = true, scale = 2 * ease.overshoot(ease.progress(age, 0, 20)), frame = age // 10 % 4 + 1 }
	)
	gfx.text(
		`{art.name(kind)}  ({string.format(TEXT.cost, kind.cost or 0)})`,
		320,
		top + 128,
		{ align = "center", color = art.RED }
	)
	gfx.text(art.about(kind), 170, top + 144, { align = "center", color = art.INK, width = 300 })
end

-- Shows each of `prizes` in turn.
function dialogs.won(prizes: { tables.Kind }, go_on: () -> ()): scenes.Scene
	local age, shown = 0, 1
	sounds.music("win", true)
	sounds.play(if #prizes > 0 then "unlock" else "confirm")

	local function update()
		age += 1
		if age > DEAF_TICKS and flow.goes_on() then
			sounds.play("confirm")
			if shown < #prizes then
				age, shown = 0, shown + 1
			else
				go_on()
			end
		end
	end

	local function draw()
		local prize: tables.Kind? = prizes[shown]
		local top = flow.draw_page(TEXT.won, 340, if prize then 230 else 120, TEXT.next_hint)
		if prize then
			draw_prize(prize, top, age)
		else
			gfx.sprite(
				art.icons,
				320,
				top + 30,
				{ frame = art.ICONS.rosette, centered = true, scale = 3 * ease.overshoot(ease.progress(age, 0, 20)) }
			)
		end
	end

	return { name = "won", transparent = true, state = { prizes = prizes }, update = update, draw = draw }
end

return dialogs
