--!strict
-- Walking and driving on a map.

local battle = require("./battle")
local camp = require("./camp")
local camera = require("@kit/camera")
local events = require("./events")
local field = require("../view/field")
local flow = require("./flow")
local places = require("../game/places")
local presses = require("@kit/presses")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local types = require("../game/types")
local weighted = require("@kit/weighted")

local RULES, CELL, STEP_TICKS = tables.rules, places.CELL, field.STEP_TICKS
local WAYS: { Button } = { "down", "left", "right", "up" }

return function(journey: types.Journey): scenes.Scene
	local place, view, early =
		places.get(journey.map), camera.new(), presses.new({ "a", "start" } :: { Button }, STEP_TICKS)
	local walk = field.new_walk(journey)
	-- A direction that was tapped during a step is the next one taken.
	local wanted = 0
	view:clamp_to(place.map.width, place.map.height)

	local function follow()
		local x, y = field.position(walk, 1)
		view:jump_to(x + CELL / 2, y + CELL / 2)
	end

	local function start_event(x: number, y: number): boolean
		local steps = places.script(places.event_at(place, x, y), journey.flags)
		if #steps == 1 and steps[1].action == "teleport" then
			events.teleport(journey, steps[1].what)
		elseif #steps > 0 then
			walk.talking_to = places.event_at(place, x, y)
			flow.stack:push(events.run(journey, steps, places.zone(place, x, y)))
		end
		return #steps > 0
	end

	local function arrive()
		local zone = places.zone(place, journey.x, journey.y)
		local troop = if zone and tables.troops[zone] then weighted.pick(tables.troops[zone]) else nil
		if start_event(journey.x, journey.y) or not zone or not troop then
			return
		end
		journey.steps_to_battle -= 1
		if journey.steps_to_battle <= 0 then
			journey.steps_to_battle = math.random(RULES.fewest_steps, RULES.most_steps)
			sounds.play("encounter")
			flow.stack:push(battle(journey, troop.ranks, zone), 2 * flow.FADE)
		end
	end

	local function ahead(): (number, number)
		local way = types.DIRECTIONS[journey.facing]
		return journey.x + way[1], journey.y + way[2]
	end

	local function step(facing: number, is_fresh: boolean)
		journey.facing = facing
		local x, y = ahead()
		if not places.is_blocked(place, x, y, journey.flags) then
			journey.x, journey.y = x, y
			field.record_step(walk, journey)
		elseif place.map:property(x, y, "teleport") and is_fresh then
			-- A door that is also a wall opens, or says why not, when it is pushed.
			start_event(x, y)
		elseif is_fresh then
			sounds.play("bump")
		end
	end

	local function steer()
		local facing = wanted
		for index, button: Button in WAYS do
			facing = if wanted == 0
					and input.held(button)
					and (facing == 0 or index == journey.facing)
				then index
				else facing
		end
		if early:take("start") then
			sounds.play("confirm")
			flow.stack:push(camp(journey))
		elseif early:take("a") then
			start_event(ahead())
		elseif facing > 0 then
			step(facing, wanted > 0)
		end
		wanted = 0
	end

	local function update()
		early:update()
		walk.age += 1
		for index, button: Button in WAYS do
			wanted = if input.pressed(button) then index else wanted
		end
		if walk.left > 0 then
			walk.left -= 1
			if walk.left == 0 then
				arrive()
			end
		end
		if walk.left == 0 and #flow.stack.requests == 0 then
			steer()
		end
		follow()
	end

	return {
		name = "explore",
		state = { journey = journey, walk = walk },
		enter = function()
			follow()
			sounds.music(place.area.music)
		end,
		resume = function()
			sounds.music(place.area.music)
			early:clear()
			walk.talking_to, wanted = nil, 0
		end,
		update = update,
		draw = function()
			field.draw(place, journey, walk, view, flow.stack.top ~= nil and flow.stack.top.name == "explore")
		end,
	}
end
