local test = require("@kit/test")
local look = require("./support/look")

local TAGS = "aseprite/tags.aseprite"

test.case("hidden layers and groups are left out, and an ICC profile is passed over", function()
	test.equal(look.art(assets.image("aseprite/layers.aseprite")), "rgr.")
end)

for art, layers in
	{ ["..y."] = { "Secret" }, [".g.."] = { "Body" }, ["w..."] = { "Notes" }, ["wrr."] = { "Arrow", "Back" } }
do
	test.case(`choosing {table.concat(layers, " and ")} leaves out the other layers`, function()
		test.equal(look.art(assets.image("aseprite/layers.aseprite", { layers = layers })), art)
	end)
end

test.case("a layer that is not there is refused by name", function()
	test.fails(function()
		assets.image("aseprite/layers.aseprite", { layers = { "Tail" } })
	end, "Tail")
end)

test.case("layers and cels have their opacity", function()
	local image = assets.image("aseprite/opacity.aseprite")
	look.pixel(image, 0, 0, { 127, 0, 128 }, 1)
	look.pixel(image, 1, 0, { 191, 64, 0 }, 1)
	look.pixel(image, 2, 0, { 0, 0, 255, 128 }, 1)
end)

test.case("layers mix by their blend modes", function()
	local function mixes(a, b)
		local multiply = a * b / 255
		local screen = a + b - multiply
		local overlay = if a < 128 then 2 * multiply else 2 * screen - 255
		return {
			multiply,
			screen,
			overlay,
			math.min(a, b),
			math.max(a, b),
			math.abs(a - b),
			math.min(a + b, 255),
			math.max(a - b, 0),
		}
	end
	local red, green, blue = mixes(200, 64), mixes(100, 128), mixes(50, 192)
	for mode = 1, 8 do
		look.pixel(assets.image("aseprite/blends.aseprite"), mode - 1, 0, { red[mode], green[mode], blue[mode] }, 1)
	end
end)

test.case("a cel's z-index moves it past other layers", function()
	local image = assets.image("aseprite/z-index.aseprite")
	test.equal({ look.art(image, 1), look.art(image, 2), look.art(image, 3) }, { "g", "r", "r" })
end)

test.case("a linked cel shows on every frame", function()
	for frame, art in { "rw", "gw", "bw", "yw" } do
		test.equal(look.art(assets.image(TAGS), frame):sub(1, 2), art)
	end
end)

for name, tag in
	{
		all = { ticks = 30, frames = { 1, 2, 3, 4, 1 } },
		forward = { ticks = 18, frames = { 1, 2, 3, 1 } },
		reverse = { ticks = 27, frames = { 4, 3, 2, 4 } },
		pingpong = { ticks = 45, frames = { 1, 2, 3, 4, 3, 2, 1, 2 } },
		pongping = { ticks = 24, frames = { 3, 2, 1, 2, 3, 2 } },
		twice = { ticks = 18, frames = { 1, 2, 1, 2, 2, 2 } },
		bounce = { ticks = 27, frames = { 1, 2, 3, 2, 1, 1, 1 } },
	}
do
	test.case(`the animation {name} has its order and times`, function()
		test.equal(assets.image(TAGS):duration(name), tag.ticks)
		look.plays(TAGS, name, tag.frames)
	end)
end

test.case("a slice holds from each key to the next, with its pivot or its middle", function()
	local image = assets.image(TAGS)
	test.equal(image:slice("hitbox", 1), nil)
	test.equal(image:slice("hitbox", 3), { x = 1, y = 0, width = 2, height = 3, pivot_x = 1, pivot_y = 2 })
	test.equal(image:slice("hitbox", 4), { x = 2, y = 1, width = 3, height = 4, pivot_x = 0, pivot_y = 1 })
	test.equal(image:slice("panel"), { x = 1, y = 1, width = 5, height = 4, center = { 1, 2, 3, 1 } })
end)

test.case("an indexed file may have only the old palette chunk", function()
	test.equal(look.art(assets.image("aseprite/indexed.ase")), "r.bw")
end)

test.case("a greyscale file has values and opacities", function()
	local image = assets.image("aseprite/grey.aseprite")
	look.pixel(image, 0, 0, { 64, 64, 64 }, 0.01)
	look.pixel(image, 1, 0, { 200, 200, 200, 128 }, 0.01)
end)

test.case("a tilemap layer's tiles are flipped and turned", function()
	test.equal(look.art(assets.image("aseprite/tilemap.aseprite")), "rggrby/byybrg/..rbbr/..gyyg")
end)
