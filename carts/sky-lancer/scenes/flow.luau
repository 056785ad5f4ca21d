--!strict
-- What every scene shares. The title leads to the other scenes and they lead back, so `main` hands it in here.

local art = require("../view/art")
local scenes = require("@kit/scenes")
local tables = require("../game/tables")
local ui = require("@kit/ui")

local flow = { FADE = 18, stack = scenes.new(), title = (nil :: any) :: () -> scenes.Scene }

function flow.to_title()
	flow.stack:reset(flow.title(), flow.FADE)
end

function flow.any_button(): boolean
	return ui.confirmed() or ui.pressed("b") or ui.pressed("x") or ui.pressed("y")
end

-- A framed page over the title's picture.
function flow.draw_page(heading: string, height: number, hint: string?): number
	local top = (360 - height) // 2
	gfx.sprite(art.title, 0, 0, { tint = 0x707090 })
	ui.box(140, top, 360, height)
	gfx.text(heading, 320, top + 12, { align = "center", scale = 2, color = art.GOLD, shadow = art.INK })
	gfx.text(
		hint or tables.text.back_hint,
		320,
		top + height - 25,
		{ align = "center", color = art.LABEL, markup = true }
	)
	return top + 50
end

return flow
