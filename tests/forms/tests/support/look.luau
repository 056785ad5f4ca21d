local test = require("@kit/test")

local look = {}
local LETTERS =
	{ [0xff0000] = "r", [0x00ff00] = "g", [0x0000ff] = "b", [0xffff00] = "y", [0x00ffff] = "c", [0xffffff] = "w" }

-- A frame as the generator spells it: a letter for each pixel, and a slash between rows.
function look.art(image, frame)
	local picture, rows = image:frame(frame or 1), {}
	for y = 0, picture.height - 1 do
		local row = ""
		for x = 0, picture.width - 1 do
			local color, opacity = picture:get(x, y)
			row ..= if opacity == 0 then "." else opacity == 1 and LETTERS[color] or "?"
		end
		table.insert(rows, row)
	end
	return table.concat(rows, "/")
end

function look.pixel(image, x, y, expected, tolerance)
	local color, opacity = image:get(x, y)
	local actual = { color // 0x10000, color // 0x100 % 0x100, color % 0x100, opacity * 255 }
	for channel, value in actual do
		test.near(value, expected[channel] or 255, tolerance, `channel {channel} at {x}, {y}`)
	end
end

function look.show(what)
	local game = test.play({ saves = { show = what } })
	game:tick()
	return game
end

-- Checks each tick of an animation against `frames`. Frame n lasts 3 n ticks, unless `ticks` is given.
function look.plays(path, animation, frames, ticks)
	local played, chosen = {}, {}
	for _, frame in frames do
		for _ = 1, ticks or 3 * frame do
			table.insert(played, { animation = animation, time = #played })
			table.insert(chosen, { frame = frame })
		end
	end
	local actual = look.show({ image = path, sprites = played }):checksum()
	test.equal(actual, look.show({ image = path, sprites = chosen }):checksum(), `the frames of {animation}`)
end

function look.cells(map, layer)
	local rows = {}
	for row = 0, map.rows - 1 do
		local cells = {}
		for column = 0, map.columns - 1 do
			local tile, x, y, diagonal = map:get(layer, column, row)
			table.insert(cells, `{tile}{x and "x" or ""}{y and "y" or ""}{diagonal and "d" or ""}`)
		end
		table.insert(rows, table.concat(cells, " "))
	end
	return table.concat(rows, "/")
end

-- Compares only the fields that `expected` has.
function look.has(actual, expected)
	for key, value in expected do
		test.equal(actual[key], value, key)
	end
end

return look
