--!strict
-- In place of Sky Lancer's main script: two ships under the last boss's last phase on hard, with over 2,000 bullets.
local banners = require("./view/banners")
local bosses = require("./game/bosses")
local field = require("./view/field")
local flights = require("./game/flights")
local hud = require("./view/hud")
local tables = require("./game/tables")

local flight = flights.new(tables.difficulties[3], #tables.stages)
flights.join(flight, 1)
flights.join(flight, 2)
flight.part, flight.top, flight.ground_units = "boss", 300, {}
bosses.summon(flight)
local boss = assert(flight.boss)
boss.phase, boss.health, boss.full_health = #tables.phases[boss.kind.id], 1e9, 1e9
local command = { x = 0, y = 0, fire = true, focus = false, bomb = false }

return {
	update = function()
		flight.ships[1].shield, flight.ships[2].shield = 2, 2
		flights.step(flight, { command, command })
	end,
	draw = function()
		field.draw(flight)
		banners.draw(flight)
		hud.draw(flight, true)
	end,
}
