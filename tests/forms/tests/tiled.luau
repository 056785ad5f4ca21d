local test = require("@kit/test")
local look = require("./support/look")

for _, form in { "tmx", "tmj" } do
	local function case(name, claim, body)
		local path = `tiled/{name}.{form}`
		test.case(`{name}.{form} {claim}`, function()
			body(assets.map(path), path)
		end)
	end

	for _, encoding in { "xml", "csv", "base64", "zlib", "gzip", "zstd" } do
		case(encoding, "has its tiles and flips", function(map, path)
			test.equal(look.cells(map, "ground"), "1 2 0 4/1x 1y 1d 3xyd")
			look.show({ map = path }):picture("tiled-csv")
		end)
	end

	case("scene", "is drawn as Tiled draws it", function(_, path)
		look.show({ map = path, layers = { "ground", "faint", "props", "sign" } }):picture("tiled-scene")
	end)

	case("scene", "has its groups flattened", function(map)
		local layers = {}
		for _, layer in map.layers do
			table.insert(layers, `{layer.name} {layer.kind} {layer.visible}`)
		end
		test.equal(
			layers,
			{ "ground tiles true", "faint tiles true", "props tiles true", "sign image true", "draft tiles false" }
		)
	end)

	case("scene", "has properties from XML and JSON tilesets", function(map)
		test.equal(map:tile_properties(2), { type = "Wall", solid = true, cost = 2.5 })
		test.equal(map:tile_properties((map:get("props", 2, 3))), { type = "Tree" })
		test.equal(map:property(0, 1, "weight"), 2)
		test.equal({ map:blocked(4, 4), map:blocked(12, 4) }, { false, true })
	end)

	case("infinite", "keeps its chunks and objects in step", function(map)
		local start = map:objects()[1]
		local column, row = start.x // 8, start.y // 8
		test.equal(map:get("ground", column, row), 2)
		test.equal(map:get("ground", column + 1, row + 2), 1)
		test.equal(map:get("ground", column + 18, row + 4), 3)
	end)

	case("objects", "has typed and class properties", function(map)
		test.equal(map.background, 0x102030)
		test.equal(map.properties, {
			boss = 2,
			code = "007",
			dark = false,
			glow = 0xff8800,
			gravity = 0.25,
			lives = -3,
			next = "grids/plain.csv",
			story = "one\ntwo & 三",
			wind = { gusty = true, speed = 4 },
		})
	end)

	case("objects", "has each shape, moved by its group", function(map)
		local box, spot, pond, hill, road, label = table.unpack(map:objects("things"))
		look.has(box, { id = 1, type = "Zone", shape = "rectangle", x = 101.5, y = 202, width = 3, visible = false })
		test.near(box.rotation, math.pi / 2, 1e-6)
		look.has(spot, { name = "spot", layer = "things", shape = "point", x = 105, y = 206 })
		look.has(pond, { shape = "ellipse", width = 6, height = 2 })
		test.equal({ hill.shape, road.shape }, { "polygon", "polyline" })
		test.equal(hill.points, { { x = 110, y = 220 }, { x = 114, y = 218 }, { x = 118, y = 220.5 } })
		test.equal(road.points, { { x = 101, y = 201 }, { x = 103, y = 204 } })
		look.has(label, { shape = "text", text = "Hello <you>" })
	end)

	case("objects", "fills objects in from XML and JSON templates", function(map)
		local chest, door = table.unpack(map:objects("things"), 7)
		look.has(chest, { name = "chest", type = "Chest", shape = "tile", tile = 8, x = 108, y = 212, height = 4 })
		test.equal(chest.properties, { coins = 9, locked = true, weight = 2 })
		look.has(door, { name = "back door", type = "Door", tile = 3, y = 200, properties = { to = "cave" } })
	end)

	case("objects", "animates its tiles", function(_, path)
		for time, tile in { [0] = 10, [5] = 10, [6] = 11, [17] = 11, [18] = 10 } do
			local still = look.show({ map = path, layer = "water", tile = tile })
			test.equal(look.show({ map = path, time = time }):checksum(), still:checksum(), `tick {time}`)
		end
	end)
end
