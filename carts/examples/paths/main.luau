--!strict
local map, hero = assets.map("maze.tmx"), assets.sheet("hero.png", 8, 8)
local column, row = 2, 2
local route: { Cell } = {}

local game = {}

function game.update()
	local x, y = input.pointer()
	route = map:find_path(column, row, x // 8, y // 8, { diagonal = true }) or {}
	if input.held("click") and #route > 0 and console.tick() % 5 == 0 then
		column, row = route[1].column, route[1].row
	end
end

function game.draw()
	local from_x, from_y, x, y = column * 8 + 4, row * 8 + 4, input.pointer()
	local hit = map:cast_ray(from_x, from_y, x, y)
	gfx.map(map, 0, 0)
	for _, cell in route do
		gfx.fill_rect(cell.column * 8 + 3, cell.row * 8 + 3, 2, 2, 0xffd850)
	end
	if hit then
		gfx.line(from_x, from_y, hit.x, hit.y, 0xe0504a)
	else
		gfx.line(from_x, from_y, x, y, 0xffffff)
	end
	gfx.sprite(hero, column * 8, row * 8)
	gfx.text("Point, and hold the button to walk", 120, 126, { font = "small", align = "center", outline = 0x1d1730 })
end

return game
