local test = require("@kit/test")
local look = require("./support/look")

local BLOCKS = { { 255, 0, 0 }, { 0, 255, 0 }, { 0, 0, 255 }, { 255, 255, 0 }, { 0, 255, 255 }, { 255, 255, 255 } }

local function has_blocks(name, convert)
	local image = assets.image(`pictures/{name}`)
	test.equal({ image.width, image.height, image.frames }, { 48, 32, 1 })
	for index, color in BLOCKS do
		look.pixel(image, (index - 1) % 3 * 16 + 8, (index - 1) // 3 * 16 + 8, convert and convert(color) or color, 4)
	end
end

for _, name in { "baseline.jpg", "progressive.jpeg", "cmyk.jpg", "interlaced.gif" } do
	test.case(`{name} has its six colours`, function()
		has_blocks(name)
	end)
end

for orientation = 2, 8 do
	test.case(`a JPEG with EXIF orientation {orientation} comes upright`, function()
		has_blocks(`exif-{orientation}.jpg`)
	end)
end

test.case("a grey JPEG has each colour's luma", function()
	has_blocks("grey.jpg", function(color)
		return table.create(3, 0.299 * color[1] + 0.587 * color[2] + 0.114 * color[3])
	end)
end)

test.case("a BMP's padded rows come top first", function()
	test.equal(look.art(assets.image("pictures/plain.bmp")), "rgb/ycw")
end)

test.case("a GIF's partial frames are kept, restored and cleared", function()
	local image = assets.image("pictures/disposal.gif")
	test.equal(image.frames, 4)
	for frame, art in { "rrr/rr.", "grr/rr.", "rbr/rb.", "r.r/r.y" } do
		test.equal(look.art(image, frame), art)
	end
end)

test.case("a GIF's frames last as long as their delays", function()
	test.equal(assets.image("pictures/disposal.gif"):duration("all"), 30)
	look.plays("pictures/disposal.gif", "all", { 1, 2, 3, 4, 1 })
end)
