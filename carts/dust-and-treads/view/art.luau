--!strict
local tables = require("../game/tables")
local types = require("../game/types")

local loaded: { [string]: Image } = {}

-- Loads a sheet of `columns` by `rows` frames when it is first drawn.
local function sheet(path: string, columns: number, rows: number): Image
	if not loaded[path] then
		local whole = assets.image(`art/{path}.png`)
		loaded[path] = assets.sheet(`art/{path}.png`, whole.width // columns, whole.height // rows)
	end
	return loaded[path]
end

local ICONS: { [string]: number } = {}
for frame, name in
	tables.words("chassis engine targeting main secondary special heal repair reload blast travel coin star heart")
do
	ICONS[name] = frame
end

local art = {
	INK = 0x1c1420,
	TEXT = 0xf4e8d0,
	DIM = 0x9c9090,
	GOLD = 0xffd060,
	GOOD = 0x80e0a0,
	BAD = 0xff6858,
	TEAL = 0x60c8c0,
	SEPIA = 0x4c2c1c,

	sheet = sheet,
	panel = assets.image("art/panel.png"),
	shadow = assets.image("art/shadow.png"),
	icons = assets.sheet("art/icons.png", 12, 12),
	blasts = assets.sheet("art/blasts.png", 48, 48),
	shots = assets.sheet("art/shots.png", 16, 16),
	mounts = assets.sheet("art/battle/mounts.png", 96, 64),
	bits = assets.sheet("art/bits.png", 6, 6, { play = { frames = { 1, 2, 3, 4 }, ticks = 4 } }),
}

function art.picture(path: string): Image
	return sheet(path, 1, 1)
end

function art.icon(name: string, x: number, y: number)
	gfx.sprite(art.icons, x, y + 1, { frame = ICONS[name] })
end

function art.write(text: string | number, x: number, y: number, color: number?, align: Align?, width: number?)
	gfx.text(text, x, y, { color = color or art.TEXT, align = align, width = width, shadow = art.INK, markup = true })
end

function art.bar(x: number, y: number, width: number, part: number, color: number)
	gfx.fill_rect(x, y, width, 5, art.INK)
	gfx.fill_rect(x + 1, y + 1, math.ceil((width - 2) * math.clamp(part, 0, 1)), 3, color)
	gfx.fill_rect(x + 1, y + 1, math.ceil((width - 2) * math.clamp(part, 0, 1)), 1, 0xffffff, { opacity = 0.4 })
end

-- From the side, with the parts that it carries. `x, y` is under its middle.
function art.tank(tank: types.Tank, x: number, y: number, scale: number, flash: number?)
	local beat, secondaries = console.tick() // 10 % 2, 0
	local function layer(image: Image, frame: number)
		gfx.sprite(image, x, y, { frame = frame, origin_x = 48, origin_y = 62, scale = scale, flash = flash })
	end
	layer(sheet(`battle/{tank.id}`, 2, 1), 1 + beat)
	-- The hull's second frame is a pixel lower.
	y += beat * scale
	if tables.wares[tank.chassis].look > 0 then
		layer(art.mounts, 13 + tables.wares[tank.chassis].look)
	end
	for _, gun in tank.weapons do
		local part = tables.wares[gun.id]
		local first = if part.kind == "main" then 0 elseif part.kind == "special" then 10 else 4 + 3 * secondaries
		secondaries += if part.kind == "secondary" then 1 else 0
		layer(art.mounts, first + math.max(part.look, 1))
	end
end

return art
