--!strict
local art = require("../view/art")
local flow = require("./flow")
local party = require("../game/party")
local picker = require("./picker")
local places = require("../game/places")
local saving = require("./saving")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local tasks = require("@kit/tasks")
local types = require("../game/types")

local TEXT = tables.text

return function(journey: types.Journey): scenes.Scene
	local list, fee = picker.new(130, 190, 220, 3), math.floor(journey.gold * tables.rules.rescue_fee)

	local function ask()
		tasks.wait(50)
		while true do
			local rescue: picker.Row = { id = "rescue", label = string.format(TEXT.rescue, fee) }
			local id = picker.ask(
				list,
				{ rescue, picker.row("load", nil, not saving.has_any()), picker.row("to_title") },
				list.selected
			)
			if id == "rescue" then
				journey.gold -= fee
				party.rest(journey)
				party.service(journey)
				places.travel(journey, journey.town, "world")
				return flow.to_map(journey)
			elseif id == "to_title" then
				return flow.to_title()
			elseif id then
				flow.visit(saving.load())
			end
		end
	end

	return flow.scripted({
		name = "game_over",
		state = { list = list },
		enter = function()
			sounds.music("lose", true)
		end,
		draw = function()
			gfx.clear(art.INK)
			gfx.sprite(art.picture("backdrops/dunes"), 0, 0, { tint = 0x785068 })
			gfx.text(TEXT.game_over, 240, 26, { align = "center", scale = 3, color = art.TEXT, outline = art.INK })
			for index, hero in journey.heroes do
				gfx.sprite(
					art.sheet(`battle/{hero.id}`, 4, 1),
					216 + 56 * (index - (#journey.heroes + 1) / 2),
					110 + index % 2 * 12,
					{ frame = 4 }
				)
			end
			if list.open then
				picker.draw(list)
			end
		end,
	}, ask)
end
