--!strict
-- Where things are on the screen.

local lawns = require("../game/lawns")

export type Box = { x: number, y: number, width: number, height: number }

local layout = {
	SUN_COUNTER = { x = 36, y = 26 },
	PAUSE = { x = 604, y = 4, width = 32, height = 32 } :: Box,
}

-- `y` is in cells from the lawn's top.
function layout.to_screen(x: number, y: number): (number, number)
	return lawns.LEFT + x * lawns.CELL, lawns.TOP + y * lawns.CELL
end

function layout.to_lawn(x: number, y: number): (number, number)
	return (x - lawns.LEFT) / lawns.CELL, (y - lawns.TOP) / lawns.CELL
end

-- Where a unit's feet are.
function layout.feet(x: number, row: number): (number, number)
	return layout.to_screen(x, row - 0.125)
end

-- The shovel takes the slot after the last packet.
function layout.slot(index: number): Box
	return { x = 20 + 46 * index, y = 9, width = 44, height = 56 }
end

function layout.holds(box: Box, x: number, y: number): boolean
	return x >= box.x and x < box.x + box.width and y >= box.y and y < box.y + box.height
end

return layout
