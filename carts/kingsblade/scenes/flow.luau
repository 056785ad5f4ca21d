--!strict
-- What every scene shares. The title and the field lead to the other scenes and they lead back, so `main` hands those in here.

local dialogue = require("@kit/dialogue")
local fields = require("../game/fields")
local scenes = require("@kit/scenes")
local types = require("../game/types")

local flow = {
	FADE = 16,
	stack = scenes.new(),
	title = (nil :: any) :: () -> scenes.Scene,
	explore = (nil :: any) :: (types.Journey) -> scenes.Scene,
}

function flow.close()
	flow.stack:pop()
end

function flow.to_title()
	flow.stack:reset(flow.title(), flow.FADE)
end

function flow.play(journey: types.Journey)
	flow.stack:reset(flow.explore(journey), flow.FADE)
end

function flow.travel(journey: types.Journey, area: string, is_finished: boolean)
	fields.travel(journey, area, is_finished)
	flow.play(journey)
end

-- `answered` gets the number of the choice that was taken.
function flow.say(text: string, options: dialogue.Options, answered: ((number?) -> ())?)
	local box = dialogue.new()
	box:show(text, options)
	flow.stack:push({
		name = "dialogue",
		transparent = true,
		update = function()
			box:update()
			if not box.open then
				flow.close()
				if answered then
					answered(box.answer)
				end
			end
		end,
		draw = function()
			box:draw()
		end,
	})
end

return flow
