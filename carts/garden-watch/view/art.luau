--!strict
local tables = require("../game/tables")

local sheets: { [string]: Image } = {}

local art = {
	CREAM = 0xfff6dc,
	GOLD = 0xffdc62,
	FADED = 0xb08c68,
	SHADOW = 0x2b1830,
	INK = 0x4a2a2a,
	RED = 0xb02e3e,
	GREEN = 0x2c7a3f,

	shots = assets.sheet("art/shots.png", 16, 16),
	sun = assets.sheet("art/sun.png", 32, 32),
	bits = assets.sheet("art/bits.png", 8, 8, { play = { frames = { 1, 2, 3, 4 }, ticks = 5 } }),
	puff = assets.sheet("art/puff.png", 32, 32, { play = { frames = { 1, 2, 3, 4, 5, 6 }, ticks = 4 } }),
	blast = assets.sheet("art/blast.png", 144, 144, { play = { frames = { 1, 2, 3, 4, 5, 6, 7, 8 }, ticks = 4 } }),
	mower = assets.sheet("art/mower.png", 40, 32),
	shovel = assets.image("art/shovel.png"),
	glove = assets.sheet("art/cursor.png", 16, 16),
	bracket = assets.sheet("art/bracket.png", 48, 48),
	shadow = assets.image("art/shadow.png"),
	packet = assets.sheet("art/packet.png", 44, 56),
	wood = assets.image("art/wood.png"),
	paper = assets.image("art/paper.png"),
	icons = assets.sheet("art/icons.png", 16, 16),
	ICONS = { flag = 1, mole = 2, lock = 3, rosette = 4, tick = 5, sun = 6 },
	gardener = assets.image("art/gardener.png"),
	logo = assets.image("art/logo.png"),
	title = assets.image("art/title.png"),
}

for id, kind in tables.kinds do
	sheets[id] = assets.sheet(kind.image, kind.size or 48, kind.size or 48)
end

function art.sheet(kind: tables.Kind): Image
	return sheets[kind.id]
end

-- A row that has no strings of its own goes by its id.
function art.name(kind: tables.Kind): string
	return tables.text[kind.id] or kind.id
end

function art.about(kind: tables.Kind): string
	return tables.text[`{kind.id}_about`] or ""
end

return art
