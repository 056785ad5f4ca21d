local test = require("@kit/test")
local look = require("./support/look")

local WORLD = "ldtk/world.ldtk"

test.case("levels have their places, colours and fields", function()
	test.equal(assets.levels(WORLD), {
		{ name = "Meadow", x = 0, y = -16, width = 32, height = 32 },
		{ name = "Cave", x = 32, y = -16, width = 32, height = 32 },
	})
	look.has(assets.map(WORLD), { background = 0x102030, properties = { music = "calm" } })
end)

test.case("a level in a file of its own is found by name or iid", function()
	for _, level in { "Cave", "cave-iid" } do
		test.equal(look.cells(assets.map(WORLD, { level = level }), "Walls"), "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0")
	end
end)

test.case("a background image is cropped, scaled and placed", function()
	look.show({ map = WORLD, level = "Cave", layers = { "background" } }):picture("ldtk-background")
end)

test.case("int grids of two sizes share the smaller cell", function()
	local map = assets.map(WORLD)
	test.equal(map.tile_width, 8)
	test.equal(look.cells(map, "Walls"), "0 0 0 1/0 2 0 1/0 0 0 1/1 1 1 1")
	test.equal(look.cells(map, "Zones"), "0 0 0 0/0 0 0 0/1 1 0 0/1 1 0 0")
	test.equal(
		{ map:property(1, 1, "type"), map:property(1, 1, "water"), map:property(1, 2, "safe") },
		{ "Water", true, true }
	)
end)

test.case("piled, flipped, faint and off-grid tiles are drawn where they lie", function()
	look.show({ map = WORLD }):picture("ldtk-meadow")
end)

test.case("a pile gives its top tile, and tiles have their tags and data", function()
	local map = assets.map(WORLD)
	test.equal(map:tile_properties((map:get("Trim", 0, 0))), { slippery = true })
	test.equal(map:tile_properties((map:get("Floor", 3, 3))), { slippery = true, data = "ice" })
end)

test.case("a faint tile has the same number as an opaque one", function()
	local map = assets.map(WORLD)
	test.equal(map:get("Trim", 0, 2), (map:get("Floor", 3, 3)))
end)

test.case("an off-grid tile has the same number as one on the grid", function()
	local map = assets.map(WORLD)
	test.equal(map:get("Trim", 2, 0), (map:get("Floor", 0, 0)))
end)

test.case("an entity is placed by its pivot, and has its fields", function()
	local chest = assets.map(WORLD):objects("Things")[1]
	look.has(chest, { type = "Chest", name = "chest-iid", x = 8, y = 18, width = 8, height = 6 })
	test.equal(
		chest.properties,
		{ coins = 12, weight = 1.5, locked = true, glow = 0xff8800, loot = { "Key", "Map" }, exit = { cx = 3, cy = 1 } }
	)
end)

test.case("the value Solid is a wall until set_walls chooses others", function()
	local map = assets.map(WORLD)
	test.equal({ map:slide(0, 10, 4, 4, 50, 50) }, { 20, 20, true, true })
	map:set_walls({ layers = { "Walls" }, tiles = { 2 } })
	test.equal({ map:slide(0, 10, 4, 4, 50, 0) }, { 4, 10, true, false })
	map:set_walls({ property = "safe" })
	test.equal({ map:slide(0, 0, 4, 4, 0, 50) }, { 0, 12, false, true })
end)
