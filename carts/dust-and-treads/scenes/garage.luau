--!strict
-- Fitting parts from the bag or the dealer, with each one's effect shown before it is chosen.

local art = require("../view/art")
local flow = require("./flow")
local party = require("../game/party")
local picker = require("./picker")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local tanks = require("../game/tanks")
local types = require("../game/types")
local ui = require("@kit/ui")
local words = require("../view/words")

local TEXT, WARES = tables.text, tables.wares
local CORE = { "chassis", "engine", "targeting" }
local BAR = { x = 14, y = 186, width = 190 }

local function draw_totals(now: tanks.Totals, after: tanks.Totals)
	local scale = BAR.width / math.max(now.load, after.load, after.weight)
	local is_over = after.weight > after.load
	ui.box(2, 162, 214, 106)
	art.write(TEXT.weight, 14, 170)
	art.write(`{after.weight} / {after.load}`, 204, 170, if is_over then art.BAD else art.TEXT, "right")
	gfx.fill_rect(BAR.x - 1, BAR.y - 1, after.load * scale + 2, 10, art.DIM)
	gfx.fill_rect(BAR.x, BAR.y, after.load * scale, 8, art.INK)
	gfx.fill_rect(
		BAR.x,
		BAR.y,
		math.max(now.weight, after.weight) * scale,
		8,
		if after.weight > now.weight then art.GOLD else 0x305858
	)
	gfx.fill_rect(BAR.x, BAR.y, math.min(now.weight, after.weight) * scale, 8, art.TEAL)
	gfx.fill_rect(BAR.x + after.load * scale, BAR.y, math.max(after.weight - after.load, 0) * scale, 8, art.BAD)
	gfx.fill_rect(BAR.x + after.load * scale, BAR.y - 3, 1, 14, art.TEXT)
	for index, name in { "health", "armour", "slots", "hit", "evade" } do
		local x, y = if index <= 3 then 14 else 126, 200 + 15 * ((index - 1) % 3)
		local old, new = (now :: any)[name], (after :: any)[name]
		local color = if new > old then art.GOOD elseif new < old then art.BAD else art.TEXT
		art.write(TEXT[name], x, y, art.DIM)
		art.write(
			if new == old then new else string.format("%d %+d", new, new - old),
			x + (if index <= 3 then 96 else 78),
			y,
			color,
			"right"
		)
	end
end

-- With no `town`, there is no dealer.
return function(journey: types.Journey, town: string): scenes.Scene
	local places, list = picker.new(218, 28, 260, 9), picker.new(218, 28, 260, 9)
	local index, place: tanks.Place, fitted_at = journey.heroes[1].tank or 1, "chassis", -math.huge

	local function place_rows(): { picker.Row }
		local tank, driver, rows: { picker.Row } = journey.tanks[index], party.driver(journey, index), {}
		local wanted: { any } = table.clone(CORE)
		for slot = 1, math.min(tanks.totals(tank).slots, #tank.weapons + 1) do
			table.insert(wanted, slot)
		end
		for row, each in wanted do
			local part = tanks.part_at(tank, each)
			rows[row] = if part then picker.ware(part, `{part.weight}`) else picker.row("empty_slot")
			rows[row].id = `{each}`
		end
		table.insert(rows, picker.row("driver", if driver then tables.name(driver) else TEXT.nobody))
		return rows
	end

	local function part_rows(): { picker.Row }
		local rows: { picker.Row }, current = {}, tanks.part_at(journey.tanks[index], place)
		for _, part in tables.ware_list do
			local is_owned = party.count(journey, part.id) > 0
			if
				tanks.suits(part, place)
				and part ~= current
				and (is_owned or table.find(tables.words(part.shops), town))
			then
				table.insert(
					rows,
					picker.ware(
						part,
						if is_owned then TEXT.in_bag else words.gold(part.price),
						party.fit(journey, index, place, part, true) ~= nil
					)
				)
			end
		end
		if current and type(place) == "number" then
			table.insert(rows, picker.row("take_off", nil, party.fit(journey, index, place, nil, true) ~= nil))
		end
		return rows
	end

	local function choose_driver()
		local rows: { picker.Row } = {}
		for row, hero in journey.heroes do
			local tank = party.tank_of(journey, hero)
			rows[row] = picker.row(hero.id, if tank then tables.name(tank) else TEXT.on_foot)
		end
		table.insert(rows, picker.row("nobody"))
		if picker.ask(list, rows) then
			party.seat(journey, index, journey.heroes[list.selected])
		end
	end

	local function ask()
		while true do
			local id = picker.ask(places, place_rows(), places.selected, { "left", "right" } :: { Button })
			if not id then
				return
			elseif id == "left" or id == "right" then
				index = (index - (if id == "left" then 2 else 0)) % #journey.tanks + 1
			elseif id == "driver" then
				choose_driver()
			else
				place = tonumber(id) or id
				local choice = picker.ask(list, part_rows())
				if choice and not party.fit(journey, index, place, WARES[choice]) then
					sounds.play("fit")
					fitted_at = console.tick()
				end
			end
		end
	end

	local function draw()
		local tank, pointed = journey.tanks[index], picker.pointed(list)
		local part: tables.Ware? = WARES[pointed]
		local is_trying = part ~= nil or pointed == "take_off"
		local preview: types.Tank = if is_trying then tanks.refit(tank, place, part) else tank
		local problem, after =
			if is_trying then party.fit(journey, index, place, part, true) else nil, tanks.totals(preview)
		local slot = picker.pointed(places)
		local described = if places.open then tanks.part_at(tank, tonumber(slot) or slot) else part
		gfx.sprite(art.picture("garage"), 0, 0)
		art.tank(preview, 110, 152, 2, 1 - (console.tick() - fitted_at) / 12)
		draw_totals(tanks.totals(tank), after)
		ui.box(218, 2, 260, 26)
		art.write(`{tables.name(tank)}  [#9c9090]{index}/{#journey.tanks}[/]`, 230, 8, art.GOLD)
		art.write(words.gold(journey.gold), 466, 8, art.GOLD, "right")
		picker.draw(if list.open then list else places, true)
		ui.box(218, 177, 260, 91)
		art.write(if described then words.about(described) else "", 230, 185)
		local old = if part then tanks.part_at(tank, place) else nil
		if problem then
			art.write(string.format(TEXT[problem], after.weight - after.load), 230, 220, art.BAD)
		elseif part and old and part.attack > 0 then
			art.write(
				string.format("%s %+d", TEXT.attack, part.attack - old.attack),
				230,
				220,
				if part.attack >= old.attack then art.GOOD else art.BAD
			)
		end
		art.write(if list.open then TEXT.fit_hint else TEXT.garage_hint, 348, 245, art.DIM, "center")
	end

	return flow.scripted({
		name = "garage",
		state = { places = places, list = list, town = town },
		enter = function()
			sounds.music("garage")
		end,
		draw = draw,
	}, ask, flow.FADE)
end
