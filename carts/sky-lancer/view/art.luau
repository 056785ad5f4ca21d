--!strict
local tables = require("../game/tables")

local function animated(path: string, width: number, height: number, count: number, ticks: number): Image
	local frames: { number } = {}
	for frame = 1, count do
		frames[frame] = frame
	end
	return assets.sheet(path, width, height, { play = { frames = frames, ticks = ticks } })
end

local hulls: { [string]: Image } = {}
for id, kind in tables.enemies do
	hulls[id] = assets.sheet(kind.image, kind.width, kind.height)
end
for id, kind in tables.bosses do
	hulls[id] = assets.sheet(kind.image, kind.width, kind.height)
end

local skies: { Image } = {}
for index, stage in tables.stages do
	skies[index] = assets.sheet(stage.sky, 128, 64)
end

return {
	INK = 0x0b0a1a,
	DIM = 0x63718e,
	LABEL = 0x8e9db6,
	TEXT = 0xe2ecf4,
	GOLD = 0xf2be3c,
	DANGER = 0xdc4440,
	SEAT_COLORS = { 0xa8e4ff, 0xfa8424 },

	hulls = hulls,
	skies = skies,
	ships = { assets.sheet("art/ship1.png", 32, 32), assets.sheet("art/ship2.png", 32, 32) },
	thruster = assets.sheet("art/thruster.png", 8, 16),
	hitbox = assets.sheet("art/hitbox.png", 8, 8),
	muzzle = assets.sheet("art/muzzle.png", 16, 16),
	shots = assets.sheet("art/shots.png", 16, 16),
	bullets = animated("art/bullets.png", 12, 12, 4, 4),
	barrel = assets.sheet("art/barrel.png", 32, 32),
	wreck = assets.sheet("art/turret.png", 32, 32),
	core = assets.sheet("art/boss_core.png", 24, 24),
	explosion = animated("art/explosion.png", 32, 32, 8, 3),
	big_explosion = animated("art/explosion_big.png", 64, 64, 10, 4),
	sparks = animated("art/sparks.png", 8, 8, 4, 4),
	debris = animated("art/debris.png", 8, 8, 4, 4),
	pickups = assets.sheet("art/pickups.png", 16, 16),
	-- Where each pickup starts on its sheet.
	PICKUP_FRAMES = { power = 1, bomb = 5, life = 9, medal = 13 } :: { [string]: number },
	icons = assets.sheet("art/icons.png", 12, 12),
	panels = { assets.image("art/panel_left.png"), assets.image("art/panel_right.png") },
	frame = assets.image("art/frame.png"),
	stars = { assets.image("art/stars_far.png"), assets.image("art/stars_near.png") },
	planet = assets.image("art/planet.png"),
	logo = assets.image("art/logo.png"),
	title = assets.image("art/title.png"),
}
