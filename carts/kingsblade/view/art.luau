--!strict
local tables = require("../game/tables")

local LOOP: { [string]: AnimationOptions } = { play = { frames = { 1, 2, 3, 4 }, ticks = 5 } }
local sheets: { [string]: Image } = {}

local art = {
	INK = 0x120e24,
	TEXT = 0xf0e8d8,
	DIM = 0x9890b8,
	GOLD = 0xffd868,
	RED = 0xf04848,
	GOOD = 0x88e890,
	-- Rows of things.png, and frames of icons.png.
	THINGS = { smith = 0, shop = 1, altar = 2, hilt = 3, pot = 4, chest = 5, opened = 6, seal = 7, portal = 8 } :: { [string]: number },
	ICONS = { first = 10, whirl = 11, blade = 12, verdict = 13, heart = 14, anvil = 15 } :: { [string]: number },

	logo = assets.image("art/logo.png"),
	title = assets.image("art/title.png"),
	panel = assets.image("art/panel.png"),
	bar = assets.image("art/bar.png"),
	shadow = assets.image("art/shadow.png"),
	hero = assets.sheet("art/hero.png", 64, 64),
	crowned_hero = assets.sheet("art/hero_king.png", 64, 64),
	slashes = assets.sheet("art/slashes.png", 144, 144),
	shots = assets.sheet("art/shots.png", 32, 32, LOOP),
	bursts = assets.sheet("art/bursts.png", 64, 64),
	bits = assets.sheet("art/bits.png", 6, 6, LOOP),
	still_bits = assets.sheet("art/bits.png", 6, 6),
	things = assets.sheet("art/things.png", 32, 48),
	spikes = assets.sheet("art/spikes.png", 16, 16),
	icons = assets.sheet("art/icons.png", 16, 16),
}

-- Its frames are square, so its height says their size.
function art.foe(id: string): Image
	if not sheets[id] then
		local size = assets.image(`art/foes/{id}.png`).height
		sheets[id] = assets.sheet(`art/foes/{id}.png`, size, size)
	end
	return sheets[id]
end

function art.icon(id: string, x: number, y: number, tint: number?)
	gfx.sprite(
		art.icons,
		x,
		y,
		{ frame = art.ICONS[id] or (if tables.wares[id] then tables.wares[id].icon else 10), tint = tint }
	)
end

function art.write(text: string | number, x: number, y: number, color: number?, align: Align?, scale: number?)
	gfx.text(text, x, y, { color = color or art.TEXT, align = align, scale = scale, outline = art.INK, markup = true })
end

function art.gauge(x: number, y: number, width: number, part: number, trail: number, color: number)
	gfx.panel(art.bar, x, y, width, 11)
	gfx.fill_rect(x + 2, y + 2, math.ceil((width - 4) * trail), 7, art.TEXT)
	gfx.fill_rect(x + 2, y + 2, math.ceil((width - 4) * part), 7, color)
	gfx.fill_rect(x + 2, y + 7, math.ceil((width - 4) * part), 2, art.INK, { opacity = 0.3 })
	gfx.fill_rect(x + 2, y + 3, math.ceil((width - 4) * part), 1, 0xffffff, { opacity = 0.4 })
end

return art
