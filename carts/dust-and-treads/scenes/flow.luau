--!strict
-- What every scene shares. The title and the map lead to the other scenes and they lead back, so `main` hands those in here.

local scenes = require("@kit/scenes")
local tasks = require("@kit/tasks")
local types = require("../game/types")

local flow = {
	FADE = 10,
	stack = scenes.new(),
	title = (nil :: any) :: () -> scenes.Scene,
	explore = (nil :: any) :: (types.Journey) -> scenes.Scene,
}

function flow.to_title()
	flow.stack:reset(flow.title(), 2 * flow.FADE)
end

function flow.to_map(journey: types.Journey)
	flow.stack:reset(flow.explore(journey), flow.FADE)
end

-- Makes `body` the scene's update, as a task. The scene closes when that returns, unless it has asked to go elsewhere.
function flow.scripted(scene: scenes.Scene, body: () -> (), fade: number?): scenes.Scene
	local runner, enter, each_tick = tasks.new(), scene.enter, scene.update
	scene.enter = function()
		if enter then
			enter()
		end
		runner:run(body)
	end
	scene.update = function()
		if each_tick then
			each_tick()
		end
		runner:update()
		if not runner:busy() and #flow.stack.requests == 0 then
			flow.stack:pop(fade)
		end
	end
	return scene
end

-- Inside a task: opens a scene over this one, and returns when it has closed.
function flow.visit(scene: scenes.Scene, fade: number?)
	flow.stack:push(scene, fade)
	tasks.wait(1)
end

return flow
