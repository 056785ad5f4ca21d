--!strict
local feedback = require("../view/feedback")
local fields = require("../game/fields")
local flow = require("./flow")
local hud = require("../view/hud")
local journeys = require("../game/journeys")
local menus = require("./menus")
local pages = require("./pages")
local scenery = require("../view/scenery")
local scenes = require("@kit/scenes")
local slots = require("../game/slots")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local types = require("../game/types")

local TEXT = tables.text
local BUTTONS: { Button } = { "a", "x", "y", "r", "b", "l", "select" }
-- The latest press waits this long for the hero to be free, so one made during a swing becomes the next.
local BUFFER_TICKS, LINGER_TICKS = 20, 70

return function(journey: types.Journey): scenes.Scene
	local field = fields.new(journey)
	local effects, command: types.Command = feedback.new(field), { x = 0, y = 0 }
	local waited, lingered = 0, 0

	local function use(thing: types.Thing)
		if thing.class == "chest" then
			fields.open_chest(field, thing)
		elseif thing.class == "hilt" then
			thing.used, journey.flags.hilt = true, true
			sounds.play("learn")
			flow.say(TEXT.hilt_story, {})
		elseif thing.class == "altar" then
			local key = journeys.pray(journey)
			sounds.play(if key == "altar_whole" or key == "altar_secret" then "verdict" else "confirm")
			slots.write(journey)
			flow.say(string.format(TEXT[key], journeys.count(journey, "shard")), { lines = 2 })
		else
			sounds.play("confirm")
			flow.stack:push(if thing.class == "smith" then menus.smith(journey) else menus.shop(journey))
		end
	end

	local function advance(near: types.Thing?)
		local had_foes = #field.foes > 0
		command.x, command.y = input.direction()
		for _, button: Button in BUTTONS do
			if input.pressed(button) and not (near and button == "a") then
				command.press, waited = if button == "select" then "l" else button, 0
			end
		end
		local has_run = fields.step(field, command)
		waited += if has_run then 1 else 0
		command.press = if waited < BUFFER_TICKS then command.press else nil
		if near then
			use(near)
		end
		feedback.step(effects, field, has_run)
		if had_foes and #field.foes == 0 then
			slots.write(journey)
		end
	end

	local function update()
		local is_won = field.area.region == "throne" and #field.foes == 0
		journey.ticks += 1
		if input.pressed("start") and journey.health > 0 then
			sounds.play("confirm")
			flow.stack:push(menus.pause(journey))
			return
		end
		advance(if input.pressed("a") then fields.within_reach(field) else nil)
		local way_out = fields.way_out(field)
		lingered += if journey.health == 0 or is_won then 1 else 0
		if is_won and lingered == 3 * LINGER_TICKS then
			fields.travel(journey, "hub", true)
			slots.write(journey)
			flow.stack:reset(pages.ending(), 60)
		elseif journey.health == 0 and lingered == LINGER_TICKS then
			flow.stack:push(menus.fallen(journey))
		elseif way_out and journey.health > 0 and not is_won then
			sounds.play("portal")
			flow.travel(journey, way_out, true)
		end
	end

	return {
		name = "explore",
		state = { journey = journey, field = field },
		enter = function()
			sounds.music(field.area.music)
			slots.write(journey)
		end,
		resume = function()
			command.press = nil
		end,
		update = update,
		draw = function()
			scenery.draw(field, effects)
			if flow.stack.top and flow.stack.top.name == "explore" then
				hud.draw(field, effects)
			end
		end,
	}
end
