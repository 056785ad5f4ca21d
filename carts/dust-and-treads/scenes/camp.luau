--!strict
-- The menu that pauses the map.

local art = require("../view/art")
local dialogue = require("@kit/dialogue")
local flow = require("./flow")
local pages = require("./pages")
local party = require("../game/party")
local picker = require("./picker")
local places = require("../game/places")
local saving = require("./saving")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local types = require("../game/types")
local ui = require("@kit/ui")
local words = require("../view/words")

local TEXT = tables.text

return function(journey: types.Journey): scenes.Scene
	local main, list, whom, box =
		picker.new(4, 4, 132, 6), picker.new(138, 4, 176, 12), picker.new(176, 60, 130, 6), dialogue.new()
	local in_bag = false

	local function bag_rows(): { picker.Row }
		local found: { picker.Row } = {}
		for _, ware in tables.ware_list do
			local count = party.count(journey, ware.id)
			if count > 0 then
				table.insert(found, picker.ware(ware, `{count}`, ware.does == nil or ware.does == "blast"))
			end
		end
		return found
	end

	-- Says whether the party has left.
	local function travel(item: tables.Ware): boolean
		local towns: { picker.Row } = {}
		for _, area in tables.area_list do
			if journey.flags[`seen_{area.id}`] then
				table.insert(towns, picker.row(area.id))
			end
		end
		local town = picker.ask(whom, towns, #towns)
		if town and party.take(journey, item.id) then
			sounds.play("beacon")
			places.travel(journey, town, "world")
			journey.facing = 4
			flow.to_map(journey)
		end
		return town ~= nil
	end

	local function mend(item: tables.Ware)
		local rows: { picker.Row } = {}
		for index, hero in journey.heroes do
			rows[index] = picker.row(hero.id, nil, not party.would_help(journey, item, hero))
		end
		if picker.ask(whom, rows) and party.take(journey, item.id) then
			sounds.play(if item.does == "heal" then "heal" else "repair")
			party.apply(journey, item, journey.heroes[whom.selected])
		end
	end

	local function open_bag(): boolean
		in_bag = true
		local id = picker.ask(list, bag_rows())
		while id do
			local item = tables.wares[id]
			if item.does ~= "travel" then
				mend(item)
			elseif travel(item) then
				return true
			end
			id = picker.ask(list, bag_rows(), list.selected)
		end
		in_bag = false
		return false
	end

	local function ask()
		local rows: { picker.Row } = {}
		for index, id in tables.words("bag chart posters save controls to_title") do
			rows[index] = picker.row(id)
		end
		while true do
			local id = picker.ask(main, rows, main.selected, { "start" } :: { Button })
			if not id or id == "start" or id == "bag" and open_bag() then
				return
			elseif
				id == "to_title"
				and box:say(TEXT.quit_ask, { choices = { TEXT.no, TEXT.to_title }, lines = 1, speed = 3 }) == 2
			then
				return flow.to_title()
			elseif id == "chart" or id == "posters" then
				flow.visit(if id == "chart" then pages.chart(journey) else pages.posters(journey))
			elseif id == "save" or id == "controls" then
				flow.visit(if id == "save" then saving.save(journey) else pages.controls())
			end
		end
	end

	local function draw()
		local ware: tables.Ware?, leader = tables.wares[picker.pointed(list)], journey.heroes[1]
		gfx.fade(art.INK, 0.4)
		picker.draw(main)
		ui.box(4, 110, 132, 44)
		art.icon("coin", 14, 117)
		art.write(words.gold(journey.gold), 124, 117, art.GOLD, "right")
		art.write(string.format(TEXT.bag_count, #journey.bag, tables.rules.bag_size), 124, 132, nil, "right")
		for index, hero in journey.heroes do
			words.draw_card(journey, hero, 316, 52 * index - 48, picker.pointed(whom) == hero.id)
		end
		ui.box(4, 220, 472, 46)
		if ware then
			art.write(words.about(ware), 16, 228)
			art.write(if ware.kind then TEXT.fit_at_garage else "", 464, 242, art.DIM, "right")
		else
			art.icon("star", 15, 228)
			art.write(TEXT[`goal_{places.goal(journey).flag}`] or "", 31, 228, art.GOLD)
			art.write(string.format(TEXT.next_level, party.exp_needed(leader.level) - leader.exp), 16, 243, art.DIM)
			art.write(TEXT.choose_hint, 464, 243, art.DIM, "right")
		end
		if in_bag then
			picker.draw(list, true)
		end
		if whom.open then
			picker.draw(whom)
		end
		box:draw()
	end

	return flow.scripted({
		name = "menu",
		transparent = true,
		state = { main = main, list = list, whom = whom },
		update = function()
			box:update()
		end,
		draw = draw,
	}, ask)
end
