local test = require("@kit/test")
local look = require("./support/look")

local SHARP = { size = 8, smooth = false }

local function width(text, font)
	return (gfx.measure(text, { font = font }))
end

for name, form in
	{
		["text.fnt"] = { picture = "bmfont", kerning = -1 },
		["returns.fnt"] = { picture = "bmfont", kerning = -1 },
		["xml.fnt"] = { picture = "bmfont", kerning = -1 },
		["binary.fnt"] = { picture = "bmfont", kerning = -1 },
		["letters.bdf"] = { picture = "bdf", kerning = 0 },
		["letters.ttf"] = { picture = "outlines", kerning = -1, options = SHARP },
		["letters.otf"] = { picture = "outlines", kerning = -1, options = SHARP },
	}
do
	test.case(`{name} has its advances and kerning`, function()
		local font = assets.font(`fonts/{name}`, form.options)
		test.equal(font.line_height, 8)
		test.equal({ width("A", font), width("VA", font), width("AV", font) }, { 5, 11, 11 + form.kerning })
		test.equal(width("中", font), width("中"), "a character from the built-in font")
	end)

	test.case(`{name} draws its letters on the baseline`, function()
		look.show({ font = `fonts/{name}`, options = form.options }):picture(form.picture)
	end)
end

test.case("a TTF's kerning grows with its size", function()
	local font = assets.font("fonts/letters.ttf")
	test.equal({ font.line_height, width("AV", font) }, { 16, 20 })
end)
