--!strict
-- In place of Garden Watch's main script: a plant in every square against a hundred attackers, who are kept alive.
local feedback = require("./view/feedback")
local garden = require("./view/garden")
local hands = require("./scenes/hands")
local hud = require("./view/hud")
local lawns = require("./game/lawns")
local tables = require("./game/tables")
local units = require("./game/units")

local lawn, hand, effects = lawns.new(nil, table.move(tables.plants, 1, 6, 1, {})), hands.new(), feedback.new()
local COLUMNS = { "lantern", "thistle", "plum", "foxglove", "foxglove", "pipper", "frostbell", "snapjaw", "gourd" }
lawn.wave_timer = math.huge
for row = 1, 5 do
	for column, id in COLUMNS do
		units.spawn(lawn, "garden", tables.kinds[id], column - 0.5, row)
	end
	for place = 1, 20 do
		units.spawn(lawn, "gang", tables.attackers[place % 4 + 1], 9 + place / 10, row)
	end
end
for _, unit in lawn.units do
	if unit.health then
		unit.health.points, unit.health.full = 1e9, 1e9
	end
end

return {
	update = function()
		lawns.step(lawn)
		feedback.step(effects, lawn)
	end,
	draw = function()
		garden.draw(lawn, effects)
		hud.draw(lawn, hand, effects, "", false, true)
		garden.draw_sun(lawn, effects)
	end,
}
