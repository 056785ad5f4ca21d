--!strict
-- What every scene shares. The title leads to the other scenes and they lead back, so `main` hands it in here.

local art = require("../view/art")
local scenes = require("@kit/scenes")
local ui = require("@kit/ui")

local flow = {
	FADE = 16,
	stack = scenes.new(),
	title = (nil :: any) :: () -> scenes.Scene,
	-- Whether the pointer, and not a pad, was used last.
	by_pointer = false,
}

local last_x: number?, last_y: number? = nil, nil

function flow.follow_pointer()
	local x, y = input.pointer()
	local across, down = input.direction()
	if last_x and (x ~= last_x or y ~= last_y) or input.pressed("click") then
		flow.by_pointer = true
	elseif
		across ~= 0
		or down ~= 0
		or ui.pressed("a")
		or ui.pressed("b")
		or ui.pressed("x")
		or ui.pressed("y")
		or ui.pressed("l")
		or ui.pressed("r")
	then
		flow.by_pointer = false
	end
	last_x, last_y = x, y
end

function flow.draw_pointer()
	if flow.by_pointer then
		local x, y = input.pointer()
		gfx.sprite(art.glove, x - 1, y - 1, { frame = if input.held("click") then 2 else 1 })
	end
end

function flow.to_title()
	flow.stack:reset(flow.title(), flow.FADE)
end

function flow.goes_on(): boolean
	return ui.confirmed() or input.pressed("click")
end

function flow.goes_back(): boolean
	return ui.pressed("b") or input.pressed("right_click")
end

-- A sheet of paper under a wooden sign, in the middle of the screen. Gives the top of its inside.
function flow.draw_page(heading: string, width: number, height: number, hint: string?): number
	local top, sign = (372 - height) // 2, gfx.measure(heading, { scale = 2 }) + 44
	gfx.fade(art.SHADOW, 0.45)
	ui.box(320 - width / 2, top, width, height)
	gfx.panel(art.wood, 320 - sign / 2, top - 24, sign, 44)
	gfx.text(heading, 321, top - 16, { align = "center", scale = 2, color = art.GOLD, shadow = art.SHADOW })
	if hint then
		gfx.text(hint, 320, top + height - 24, { align = "center", color = art.INK, markup = true })
	end
	return top + 28
end

return flow
