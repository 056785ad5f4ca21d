--!strict
-- In place of Rooftop Rivals' main script: the computer fights itself on the busiest roof, with hitboxes shown.
local computer = require("./game/computer")
local feedback = require("./view/feedback")
local hud = require("./view/hud")
local matches = require("./game/matches")
local roof = require("./view/roof")
local tables = require("./game/tables")

local match, effects = matches.new({ tables.fighters[1], tables.fighters[3] }), feedback.new()
local map = assets.map("maps/market.tmx")
local first, second =
	computer.new(1, tables.opponents[3], world.random()), computer.new(2, tables.opponents[3], world.random())

return {
	update = function()
		matches.step(match, { computer.think(first, match), computer.think(second, match) })
		feedback.step(effects, match)
	end,
	draw = function()
		roof.draw(match, map, effects)
		roof.draw_boxes(match, effects)
		hud.draw(match, effects, true)
	end,
}
