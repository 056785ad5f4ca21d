--!strict
-- In place of Kingsblade's main script: the drake throws its 40 trailing fireballs over and over.
local feedback = require("./view/feedback")
local fields = require("./game/fields")
local hud = require("./view/hud")
local journeys = require("./game/journeys")
local scenery = require("./view/scenery")
local tables = require("./game/tables")

local journey = journeys.new()
journey.area, journey.flags.hilt = "wild4", true
local field = fields.new(journey)
local effects, drake = feedback.new(field), field.foes[1]
drake.state = "chase"

return {
	update = function()
		field.hero.safe, drake.attack = 2, tables.attacks.inferno
		feedback.step(effects, field, fields.step(field, { x = 0, y = 0 }))
	end,
	draw = function()
		scenery.draw(field, effects)
		hud.draw(field, effects)
	end,
}
