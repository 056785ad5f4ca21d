local test = require("@kit/test")
local look = require("./support/look")

for _, name in { "plain", "semicolons", "trailing-commas" } do
	test.case(`{name}.csv is three cells by two`, function()
		local map = assets.map(`grids/{name}.csv`)
		test.equal(look.cells(map, "tiles"), "1 2 0/4 0 3")
		test.equal({ map.width, map.height }, { 48, 32 })
	end)
end

test.case("Tiled's export counts from 0 and keeps its flips", function()
	test.equal(look.cells(assets.map("grids/tiled.csv"), "tiles"), "1 2 0 4/1x 1y 1d 3xyd")
	look.show({ map = "grids/tiled.csv", tileset = "tiled/tiles.png" }):picture("tiled-csv")
end)

test.case("first_tile says outright where counting starts", function()
	test.equal(look.cells(assets.map("grids/plain.csv", { first_tile = 0 }), "tiles"), "2 3 1/5 1 4")
end)

test.case("cells are the tileset's size, and chosen tiles are walls", function()
	local map = assets.map("grids/plain.csv", { tileset = assets.sheet("tiled/tiles.png", 8, 8) })
	map:set_walls({ tiles = { 3 } })
	test.equal({ map:slide(0, 10, 4, 4, 50, 0) }, { 12, 10, true, false })
end)
