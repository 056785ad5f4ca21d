--!strict
-- The pages that are only read.

local art = require("../view/art")
local flow = require("./flow")
local places = require("../game/places")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local types = require("../game/types")
local ui = require("@kit/ui")
local words = require("../view/words")

local TEXT, BOUNTIES = tables.text, tables.bounty_list
local CONTROLS = {
	{ "[up][down][left][right]", TEXT.control_move },
	{ "[a]", TEXT.control_a },
	{ "[b]", TEXT.control_b },
	{ "[x]", TEXT.control_x },
	{ "[start]", TEXT.control_start },
}

local pages = {}

local function page(name: string, heading: string, hint: string, draw: () -> (), each_tick: (() -> ())?): scenes.Scene
	return {
		name = name,
		transparent = true,
		update = function()
			if ui.confirmed() or input.pressed("b") then
				sounds.play("back")
				flow.stack:pop()
			elseif each_tick then
				each_tick()
			end
		end,
		draw = function()
			gfx.fade(art.INK, 0.7)
			ui.box(20, 4, 440, 262)
			art.write(heading, 240, 12, art.GOLD, "center")
			art.write(hint, 240, 243, art.DIM, "center")
			draw()
		end,
	}
end

function pages.controls(): scenes.Scene
	return page("controls", TEXT.controls, TEXT.next_hint, function()
		for index, row in CONTROLS do
			art.write(row[1], 150, 20 + 22 * index, nil, "right")
			art.write(row[2], 162, 20 + 22 * index)
		end
		art.write(TEXT.control_tip, 240, 158, art.TEAL, "center")
		gfx.sprite(art.sheet("battle/dez", 4, 1), 160, 186, { frame = console.tick() // 30 % 2 + 1 })
		gfx.sprite(art.sheet("monsters/tin_rat", 3, 1), 250, 170, { frame = console.tick() // 20 % 2 + 1 })
	end)
end

function pages.posters(journey: types.Journey): scenes.Scene
	local shown = #BOUNTIES
	for index = #BOUNTIES, 1, -1 do
		shown = if journey.flags[`dead_{BOUNTIES[index].monster}`] then shown else index
	end

	local function draw()
		local bounty, flags = BOUNTIES[shown], journey.flags
		local monster = tables.monsters[bounty.monster]
		gfx.sprite(art.picture("poster"), 44, 34)
		gfx.text(TEXT.wanted, 92, 46, { align = "center", color = art.SEPIA })
		gfx.sprite(art.picture(`monsters/{monster.sprite}_poster`), 60, 62)
		gfx.text(words.gold(bounty.reward), 92, 132, { align = "center", color = art.SEPIA })
		gfx.sprite(
			art.picture("stamp"),
			92,
			94,
			{ centered = true, opacity = if flags[`dead_{monster.id}`] then 0.9 else 0 }
		)
		gfx.text(tables.name(monster), 156, 36, { scale = 2, color = art.TEXT, shadow = art.INK })
		art.write(string.format(TEXT.poster_stats, monster.hp, monster.atk, monster.def), 156, 68, art.TEAL)
		art.write(TEXT[`wanted{monster.id}`] or "", 156, 88, nil, nil, 286)
		art.write(
			if flags[`paid_{monster.id}`] then TEXT.collected elseif flags[`dead_{monster.id}`] then TEXT.unpaid else "",
			156,
			144,
			art.GOOD
		)
		for index, other in BOUNTIES do
			local x, is_dead =
				240 + (index - (#BOUNTIES + 1) / 2) * math.min(68, 408 // #BOUNTIES), flags[`dead_{other.monster}`]
			gfx.fill_rect(x - 32, 172, 64, 64, if index == shown then 0xe8d0a0 else 0x907c64)
			gfx.sprite(art.picture(`monsters/{tables.monsters[other.monster].sprite}_poster`), x - 32, 172)
			gfx.rect(x - 33, 171, 66, 66, if index == shown then art.GOLD else art.INK)
			gfx.sprite(art.picture("stamp"), x, 204, { centered = true, opacity = if is_dead then 0.8 else 0 })
		end
	end

	return page("posters", TEXT.posters, TEXT.page_hint, draw, function()
		local across = ui.steps()
		shown = (shown - 1 + across) % #BOUNTIES + 1
		if across ~= 0 then
			sounds.play("move")
		end
	end)
end

function pages.chart(journey: types.Journey): scenes.Scene
	local outside, goal = places.get("world"), places.goal(journey)
	local target = places.towards(outside, goal.map, goal.event)
	local door = if journey.map == "world" then nil else places.towards(outside, journey.map, 0)
	local x, y = if door then door.x else journey.x, if door then door.y else journey.y
	local LEFT, TOP = 36, 34

	return page("chart", TEXT.chart, TEXT.next_hint, function()
		local line = 0
		gfx.sprite(art.picture("chart"), LEFT, TOP)
		for _, area in tables.area_list do
			local marker = if area.parent == "world" then places.towards(outside, area.id, 0) else nil
			if marker then
				line += 1
				gfx.text(line, LEFT + marker.x + 5, TOP + marker.y - 12, { color = art.TEXT, outline = art.INK })
				art.write(
					`{line}  {tables.name(area)}`,
					252,
					18 + 16 * line,
					if journey.flags[`seen_{area.id}`] then art.TEAL else art.TEXT
				)
			end
		end
		if target then
			art.icon("star", LEFT + target.x - 6, TOP + target.y - 7 - console.tick() // 16 % 2)
		end
		gfx.sprite(art.sheet("map/dez", 4, 4), LEFT + x - 8, TOP + y - 20, { frame = console.tick() // 10 % 4 + 1 })
		art.icon("star", 250, 176)
		art.write(TEXT[`goal_{goal.flag}`] or "", 266, 176, art.GOLD, nil, 180)
	end)
end

function pages.ending(): scenes.Scene
	local age, drops = 0, {} :: { number }
	for drop = 1, 120 do
		drops[drop] = math.random(0, 60000)
	end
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
			gfx.sprite(art.picture("ending"), 0, 0)
			for _, drop in drops do
				local x, y = (drop - age) % 490, (drop // 7 + age * (5 + drop % 3)) % 280
				gfx.line(x, y - 6, x - 1, y, 0xd8f0ff, { opacity = 0.5 })
			end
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
