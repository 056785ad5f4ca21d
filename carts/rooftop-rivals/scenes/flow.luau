--!strict
-- What every scene shares. The title leads to the other scenes and they lead back, so `main` hands it in here.

local art = require("../view/art")
local scenes = require("@kit/scenes")
local tables = require("../game/tables")
local ui = require("@kit/ui")

export type Bout = {
	-- "arcade", "versus" or "training".
	mode: string,
	kinds: { tables.Kind },
	stage: tables.Stage,
	-- The seat that holds the pad, when one person plays.
	player: number,
	-- In the arcade: everyone to beat, and how far up it the player is.
	ladder: { tables.Kind },
	rung: number,
	-- Goes back to the choice of fighters.
	choose_again: () -> (),
}

local flow = { FADE = 14, stack = scenes.new(), title = (nil :: any) :: () -> scenes.Scene }

function flow.go(scene: scenes.Scene)
	flow.stack:reset(scene, flow.FADE)
end

function flow.to_title()
	flow.go(flow.title())
end

function flow.close()
	flow.stack:pop()
end

-- A framed page in the middle of the screen. Gives the top of its inside.
function flow.draw_page(heading: string, width: number, height: number): number
	local top = (270 - height) // 2
	gfx.fade(art.INK, 0.55)
	ui.box(240 - width / 2, top, width, height)
	art.caption(heading, 240, top + 9, "center", art.GOLD, 2)
	return top + 42
end

return flow
