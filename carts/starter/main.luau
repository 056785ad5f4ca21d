--!strict
local x, y, smiling = 240, 135, true

local game = {}

function game.update()
	local across, down = input.direction()
	x, y = x + 2 * across, y + 2 * down
	if input.pressed("a") then
		smiling = not smiling
	end
end

function game.draw()
	gfx.clear(0x24305a)
	gfx.fill_triangle(-40, 270, 130, 130, 300, 270, 0x35487a)
	gfx.fill_rect(0, 230, 480, 40, 0x3a9448)
	gfx.fill_circle(x, y, 24, 0xffd850)
	gfx.circle(x, y, 24, 0x70443c)
	gfx.fill_ellipse(x - 11, y - 11, 5, 9, 0x1d1730)
	gfx.fill_ellipse(x + 7, y - 11, 5, 9, 0x1d1730)
	if smiling then
		gfx.fill_triangle(x - 10, y + 6, x + 10, y + 6, x, y + 14, 0x96304a)
	else
		gfx.line(x - 9, y + 10, x + 9, y + 10, 0x1d1730)
	end
	gfx.text("Hello! 你好！", 240, 20, { align = "center", scale = 2, shadow = 0x000000 })
	gfx.text(
		"[left][right] Move   [a] Change [#ffd850]face[/]",
		240,
		244,
		{ align = "center", markup = true, outline = 0x1d1730 }
	)
end

return game
