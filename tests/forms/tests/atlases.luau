local test = require("@kit/test")
local look = require("./support/look")

local FRAMES = {
	["walk_1.png"] = "rgb/ycw",
	["walk_2.png"] = "wcy/bgr",
	["star.png"] = "...rg/...by/...../.....",
	["moon.png"] = "..../..../rgb./y.w.",
}

for _, name in
	{
		"hash.json",
		"array.json",
		"phaser.json",
		"aseprite.json",
		"format-0.plist",
		"format-1.plist",
		"format-2.plist",
		"format-3.plist",
	}
do
	local path = `atlases/{name}`

	test.case(`{name} gives its frames upright and whole`, function()
		local image = assets.image(path)
		test.equal(image.frames, 4)
		for frame, art in FRAMES do
			test.equal(look.art(image, frame), art, frame)
		end
	end)

	if name ~= "aseprite.json" then
		test.case(`{name} makes an animation of its numbered frames`, function()
			local names = assets.image(path):frame_names()
			local first, second = table.find(names, "walk_1.png"), table.find(names, "walk_2.png")
			look.plays(path, "walk", { first, second, first }, 6)
		end)
	end
end

test.case("a hash keeps the file's order", function()
	test.equal(assets.image("atlases/hash.json"):frame_names(), { "walk_1.png", "walk_2.png", "star.png", "moon.png" })
end)

test.case("Aseprite's JSON has tags and times", function()
	look.plays("atlases/aseprite.json", "forward", { 1, 2, 3, 1 })
	look.plays("atlases/aseprite.json", "reverse", { 4, 3, 2, 4 })
	look.plays("atlases/aseprite.json", "pingpong", { 1, 2, 3, 2, 1 })
end)
