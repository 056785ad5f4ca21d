--!strict
local art = require("../view/art")
local flow = require("./flow")
local party = require("../game/party")
local picker = require("./picker")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local types = require("../game/types")
local ui = require("@kit/ui")
local words = require("../view/words")

local TEXT, RULES = tables.text, tables.rules

local function resale(ware: tables.Ware): number
	return math.floor(ware.price * RULES.resale)
end

-- Sells the items that `town` stocks, and buys anything.
return function(journey: types.Journey, town: string): scenes.Scene
	local sides, list = picker.new(60, 20, 120, 2), picker.new(182, 20, 238, 9)

	local function rows(is_buying: boolean): { picker.Row }
		local found: { picker.Row } = {}
		for _, ware in tables.ware_list do
			if is_buying and ware.does and table.find(tables.words(ware.shops), town) then
				table.insert(
					found,
					picker.ware(
						ware,
						words.gold(ware.price),
						ware.price > journey.gold or #journey.bag >= RULES.bag_size
					)
				)
			elseif not is_buying and party.count(journey, ware.id) > 0 then
				table.insert(found, picker.ware(ware, words.gold(resale(ware))))
			end
		end
		return found
	end

	local function trade(is_buying: boolean)
		local id = picker.ask(list, rows(is_buying))
		while id do
			local ware = tables.wares[id]
			if if is_buying then party.stow(journey, id) else party.take(journey, id) then
				journey.gold += if is_buying then -ware.price else resale(ware)
				sounds.play("coins")
			end
			id = picker.ask(list, rows(is_buying), list.selected)
		end
	end

	local function draw()
		local ware: tables.Ware? = tables.wares[picker.pointed(list)]
		gfx.fade(art.INK, 0.4)
		picker.draw(sides)
		ui.box(60, 66, 120, 44)
		art.icon("coin", 70, 73)
		art.write(words.gold(journey.gold), 168, 73, art.GOLD, "right")
		art.write(string.format(TEXT.bag_count, #journey.bag, RULES.bag_size), 168, 88, nil, "right")
		if list.open then
			picker.draw(list, true)
		end
		if ware then
			ui.box(60, 171, 360, 62)
			art.write(words.about(ware), 72, 179, nil, nil, 336)
			art.write(string.format(TEXT.owned, party.count(journey, ware.id)), 72, 210, art.DIM)
			art.write(TEXT.choose_hint, 408, 210, art.DIM, "right")
		end
	end

	return flow.scripted(
		{ name = "shop", transparent = true, state = { sides = sides, list = list }, draw = draw },
		function()
			while true do
				local side = picker.ask(sides, { picker.row("buy"), picker.row("sell") }, sides.selected)
				if not side then
					break
				end
				trade(side == "buy")
			end
		end
	)
end
