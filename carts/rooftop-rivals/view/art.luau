--!strict
local tables = require("../game/tables")

export type Pictures = { sheets: { Image }, portrait: Image, face: Image }

local loaded: { [string]: Pictures } = {}

-- Each fighter is loaded when it is first seen. Its second sheet is for a mirror match.
local function pictures(kind: tables.Kind, mirrored: boolean?): Pictures
	local id = kind.id
	loaded[id] = loaded[id]
		or {
			sheets = { assets.sheet(`art/fighters/{id}.png`, 144, 128) },
			portrait = assets.sheet(`art/portraits/{id}.png`, 96, 96),
			face = assets.image(`art/portraits/{id}_face.png`),
		}
	local sheets = loaded[id].sheets
	if mirrored and not sheets[2] then
		local swatch, colors: { [number]: number } = assets.image(`art/fighters/{id}_colors.png`), {}
		for x = 0, swatch.width - 1 do
			colors[(swatch:get(x, 0))] = swatch:get(x, 1)
		end
		sheets[2] = sheets[1]:recolor(colors)
	end
	return loaded[id]
end

local art = {
	INK = 0x100c24,
	TEXT = 0xf4eee0,
	DIM = 0x9a94c0,
	GOLD = 0xffcc48,
	TEAL = 0x40e0d0,
	RED = 0xe83c3c,
	SEAT_COLORS = { 0xff7a3c, 0x40c8ff },
	CALLS = { fight = 1, knock_out = 2, time_up = 3, draw = 4, versus = 5 } :: { [string]: number },

	pictures = pictures,
	logo = assets.image("art/logo.png"),
	title = assets.image("art/title.png"),
	backdrop = assets.image("art/backdrop.png"),
	trophy = assets.image("art/trophy.png"),
	panel = assets.image("art/panel.png"),
	bar = assets.image("art/bar.png"),
	timer = assets.image("art/timer.png"),
	shadow = assets.image("art/shadow.png"),
	digits = assets.sheet("art/digits.png", 14, 20),
	medal = assets.sheet("art/medal.png", 10, 10),
	calls = assets.sheet("art/calls.png", 288, 56),
	stages = assets.sheet("art/stages.png", 96, 54),
	shots = assets.sheet("art/shots.png", 64, 80),
	sparks = assets.sheet("art/sparks.png", 48, 48),
	bits = assets.sheet("art/bits.png", 6, 6, { play = { frames = { 1, 2, 3, 4 }, ticks = 5 } }),
}

-- The second of two alike wears the other colours.
function art.sheet(kinds: { tables.Kind }, seat: number): Image
	local mirrored = seat == 2 and kinds[1] == kinds[2]
	return pictures(kinds[seat], mirrored).sheets[if mirrored then 2 else 1]
end

function art.figure(
	sheet: Image,
	frame: number,
	x: number,
	y: number,
	facing: number,
	flash: number?,
	tint: number?,
	opacity: number?
)
	gfx.sprite(sheet, x, y, {
		frame = frame,
		origin_x = 56,
		origin_y = 122,
		flip_x = facing < 0,
		flash = flash,
		tint = tint,
		opacity = opacity,
	})
end

function art.call(name: string, y: number, scale: number)
	gfx.sprite(
		art.calls,
		240,
		y,
		{ frame = art.CALLS[name] + (if console.language() == "zh" then 5 else 0), centered = true, scale = scale }
	)
end

function art.caption(text: string, x: number, y: number, align: Align, color: number?, scale: number?)
	gfx.text(text, x, y, { align = align, color = color or art.TEXT, outline = art.INK, scale = scale, markup = true })
end

return art
