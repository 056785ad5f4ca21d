--!strict
-- The attract demo: the autopilot flies a stage, a different one each time, and then the scores show.

local art = require("../view/art")
local autopilot = require("../game/autopilot")
local banners = require("../view/banners")
local field = require("../view/field")
local flights = require("../game/flights")
local flow = require("./flow")
local high_scores = require("./high_scores")
local hud = require("../view/hud")
local scenes = require("@kit/scenes")
local sounds = require("../game/sounds")
local tables = require("../game/tables")
local types = require("../game/types")

local TICKS, SCORE_TICKS = 1800, 360
local KEEP: HitOptions = { keep = true }
local shown = 0

local function steer(flight: types.Flight, ship: types.Ship): types.Command
	local near: { any } = flight.orbs:hit_circle(ship.x, ship.y, autopilot.RANGE, KEEP)
	for _, needle in flight.needles:hit_circle(ship.x, ship.y, autopilot.RANGE, KEEP) do
		table.insert(near, needle)
	end
	return autopilot.steer(ship, {
		bullets = near,
		mines = flight.mines :: any,
		enemies = flight.enemies,
		pickups = flight.pickups,
		boss = flight.boss,
	})
end

return function(): scenes.Scene
	local flight = flights.new(tables.difficulties[math.min(2, #tables.difficulties)], shown % #tables.stages + 1)
	shown += 1
	flights.join(flight, 1)
	flight.ships[1].weapon = math.min(3, #tables.weapons)

	local function update()
		if flow.any_button() then
			flow.to_title()
		elseif flight.age >= TICKS or flights.is_lost(flight) then
			flow.to_title()
			flow.stack:push(high_scores(nil, SCORE_TICKS))
		else
			flights.step(flight, { steer(flight, flight.ships[1]) })
		end
	end

	local function draw()
		field.draw(flight)
		banners.draw(flight)
		hud.draw(flight, false)
		gfx.text(
			tables.text.demo,
			320,
			336,
			{ align = "center", outline = art.INK, opacity = if flight.age % 60 < 42 then 1 else 0 }
		)
	end

	return {
		name = "demo",
		state = { flight = flight },
		enter = function()
			sounds.music(tables.stages[flight.stage].music)
		end,
		update = update,
		draw = draw,
	}
end
