--!strict
-- Choosing seeds. While they all fit the bar, there is nothing to choose.

local art = require("../view/art")
local flow = require("./flow")
local grid = require("./grid")
local hud = require("../view/hud")
local play = require("./play")
local progress = require("../game/progress")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")

local TEXT, SLOTS = tables.text, tables.rules.seed_slots

local function last_choice(open: { tables.Kind }): { tables.Kind }
	local chosen: { tables.Kind } = {}
	for _, id in progress.saved.seeds do
		if table.find(open, tables.kinds[id]) and #chosen < SLOTS then
			table.insert(chosen, tables.kinds[id])
		end
	end
	return chosen
end

local function draw_guests(level: tables.Level)
	local guests = tables.attackers_of(level)
	gfx.text(TEXT.coming, 500, 68, { align = "center", color = art.INK })
	for index, kind in guests do
		local x, y = 500 + ((index - 1) % 3 - math.min(#guests - 1, 2) / 2) * 44, 112 + (index - 1) // 3 * 56
		gfx.sprite(art.sheet(kind), x, y, { centered = true, frame = (console.tick() // 9 + index) % 6 + 1 })
	end
end

-- With no `day`, it leads to the endless mode, where every plant is on offer.
local function seeds(day: number?): scenes.Scene
	local open = progress.plants(if day then progress.saved.won else math.huge)
	if #open <= SLOTS then
		return play(day, open, seeds)
	end
	local level = if day then tables.levels[day] else nil
	local map, chosen = assets.map(if level then level.map else "maps/endless.tmx"), last_choice(open)
	local columns, left = math.max(6, math.ceil(#tables.plants / 2)), if level then 74 else 166
	local first, gap = { x = left, y = 76, width = 44, height = 56 }, if columns > 6 then 2 else 8
	local shelf, places = grid.new(#open + 1, columns, first, gap), grid.new(#tables.plants, columns, first, gap).boxes
	local button = { x = 240, y = 262, width = 160, height = 30 }
	shelf.boxes[#open + 1] = button

	local function toggle(kind: tables.Kind)
		local place = table.find(chosen, kind)
		if place then
			table.remove(chosen, place)
		elseif #chosen < SLOTS then
			table.insert(chosen, kind)
		end
		sounds.play(if place then "back" elseif table.find(chosen, kind) then "pick" else "refuse")
	end

	local function update()
		local pressed = grid.update(shelf)
		if flow.goes_back() then
			sounds.play("back")
			flow.to_title()
		elseif pressed and open[shelf.selected] then
			toggle(open[shelf.selected])
		elseif (pressed or input.pressed("start")) and #chosen > 0 then
			sounds.play("confirm")
			progress.remember(chosen)
			flow.stack:replace(play(day, chosen, seeds), flow.FADE)
		elseif pressed or input.pressed("start") then
			sounds.play("refuse")
		end
	end

	local function draw()
		local pointed: tables.Kind? = open[shelf.selected]
		gfx.map(map, 0, 0)
		flow.draw_page(string.format(TEXT.choose_seeds, SLOTS), 540, 284, TEXT.seed_hint)
		for index, kind in open do
			local box, place = shelf.boxes[index], table.find(chosen, kind)
			hud.packet(kind, box.x, box.y, place ~= nil)
			if place then
				gfx.fill_circle(box.x + 40, box.y + 3, 7, art.GREEN)
				gfx.text(place, box.x + 41, box.y - 4, { align = "center", color = art.CREAM })
			end
		end
		for index = #open + 1, #places do
			gfx.sprite(art.packet, places[index].x, places[index].y, { opacity = 0.35 })
			gfx.sprite(
				art.icons,
				places[index].x + 22,
				places[index].y + 22,
				{ frame = art.ICONS.lock, centered = true, opacity = 0.6 }
			)
		end
		gfx.panel(
			art.wood,
			button.x,
			button.y,
			button.width,
			button.height,
			{ tint = if #chosen > 0 then nil else 0x988890 }
		)
		gfx.text(
			`{TEXT.begin}  {#chosen}/{SLOTS}`,
			button.x + 80,
			button.y + 8,
			{ align = "center", color = art.CREAM, shadow = art.SHADOW }
		)
		local box = shelf.boxes[shelf.selected]
		for inset = 2, 3 do
			gfx.rect(box.x - inset, box.y - inset, box.width + 2 * inset, box.height + 2 * inset, art.RED)
		end
		if pointed then
			gfx.sprite(art.sheet(pointed), left - 2, 204, { frame = console.tick() // 10 % 4 + 1 })
			gfx.text(art.name(pointed), left + 52, 212, { color = art.RED })
			gfx.text(art.about(pointed), left + 52, 228, { color = art.INK, width = 290 })
		end
		if level then
			draw_guests(level)
		end
	end

	return {
		name = "seeds",
		state = { shelf = shelf, open = open, chosen = chosen },
		enter = function()
			sounds.music("choose")
		end,
		update = update,
		draw = draw,
	}
end

return seeds
