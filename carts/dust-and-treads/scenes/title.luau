--!strict
local art = require("../view/art")
local ease = require("@kit/ease")
local flow = require("./flow")
local pages = require("./pages")
local party = require("../game/party")
local picker = require("./picker")
local places = require("../game/places")
local saving = require("./saving")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")

return function(): scenes.Scene
	local list, age = picker.new(180, 196, 120, 3), 0
	local dust = world.swarm({ image = art.bits, animation = "play", bounds = { -10, 0, 500, 280 } })

	local function ask()
		local has_saves = saving.has_any()
		list.selected = if has_saves then 2 else 1
		while true do
			local id = picker.ask(
				list,
				{ picker.row("new_game"), picker.row("continue", nil, not has_saves), picker.row("controls") },
				list.selected
			)
			if id == "new_game" then
				return flow.to_map(party.new(places.spot("home", "start")))
			elseif id then
				flow.visit(if id == "continue" then saving.load() else pages.controls())
			end
		end
	end

	return flow.scripted({
		name = "title",
		state = { list = list },
		enter = function()
			sounds.music("title")
		end,
		update = function()
			age += 1
			if age % 40 == 0 then
				dust:add(-6, math.random(150, 265), 1.5 + math.random(), -0.1)
			end
			dust:step()
		end,
		draw = function()
			gfx.sprite(art.picture("title"), 0, 0)
			gfx.swarm(dust)
			gfx.sprite(
				art.picture("logo"),
				240,
				-50 + 105 * ease.bounce(ease.progress(age, 0, 45)),
				{ centered = true }
			)
			if list.open then
				picker.draw(list)
			end
		end,
	}, ask)
end
