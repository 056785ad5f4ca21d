--!strict
-- Moving against walls, and what is underfoot.

local tables = require("./tables")
local types = require("./types")

local WIDTH, DEPTH, CORNER = 12, 10, 7

local bodies = {}

function bodies.new(x: number, y: number): types.Body
	return { x = x, y = y, push_x = 0, push_y = 0 }
end

-- Along x and then y, with any knockback added. Says whether it met a wall on each.
function bodies.move(map: Map, body: types.Body, dx: number, dy: number): (boolean, boolean)
	local x, y, hit_x, hit_y =
		map:slide(body.x - WIDTH / 2, body.y - DEPTH / 2, WIDTH, DEPTH, dx + body.push_x, dy + body.push_y)
	local keep = if math.abs(body.push_x) + math.abs(body.push_y) > 0.05 then tables.rules.knockback_decay else 0
	body.x, body.y, body.push_x, body.push_y = x + WIDTH / 2, y + DEPTH / 2, body.push_x * keep, body.push_y * keep
	return hit_x, hit_y
end

-- One who walks straight into the very edge of a wall is eased round it, by at most `pace`.
function bodies.round_corner(map: Map, body: types.Body, way_x: number, way_y: number, pace: number)
	for offset = 1, CORNER do
		for side = -1, 1, 2 do
			local dx, dy = math.abs(way_y) * side, math.abs(way_x) * side
			if
				not map:blocked(
					body.x - WIDTH / 2 + way_x + dx * offset,
					body.y - DEPTH / 2 + way_y + dy * offset,
					WIDTH,
					DEPTH
				)
			then
				bodies.move(map, body, dx * math.min(pace, offset), dy * math.min(pace, offset))
				return
			end
		end
	end
end

-- The unit vector along `dx, dy`, and that length.
function bodies.unit(dx: number, dy: number): (number, number, number)
	local length = math.sqrt(dx * dx + dy * dy)
	return if length > 0 then dx / length else 0, if length > 0 then dy / length else 0, length
end

function bodies.distance(body: types.Body, x: number, y: number): number
	return select(3, bodies.unit(body.x - x, body.y - y))
end

-- `speed` is in pixels a second.
function bodies.knock(body: types.Body, from_x: number, from_y: number, speed: number)
	local x, y = bodies.unit(body.x - from_x, body.y - from_y)
	body.push_x, body.push_y = x * speed / 60, y * speed / 60
end

function bodies.ground(map: Map, body: types.Body): string?
	return map:property(body.x // map.tile_width, body.y // map.tile_height, "ground")
end

return bodies
