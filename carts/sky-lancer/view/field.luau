--!strict
-- The playfield, back to front. Enemy fire goes on top of everything, so it is never hidden.

local art = require("./art")
local bosses = require("../game/bosses")
local ease = require("@kit/ease")
local effects = require("../game/effects")
local flights = require("../game/flights")
local rules = require("../game/rules")
local scenery = require("./scenery")
local tables = require("../game/tables")
local types = require("../game/types")

local LEFT = 128
local MINE_FRAME = 13
-- These paths point the picture where it is going.
local TURNING: { [string]: boolean } = { straight = true, swoop = true, dive = true }

local field = { LEFT = LEFT }

local function shadow(flight: types.Flight, image: Image, x: number, y: number, frame: number, rotation: number?)
	if not tables.stages[flight.stage].stars then
		local options: SpriteOptions =
			{ frame = frame, centered = true, scale = 0.625, tint = 0x000010, opacity = 0.3, rotation = rotation }
		gfx.sprite(image, x + 14 + image.width / 8, y + 22 + image.height / 8, options)
	end
end

-- A flash is lit for the first part of its time, so that steady fire flickers and does not bleach.
local function glare(flash: number, lit_from: number): number
	return if flash >= lit_from then 0.6 else 0
end

local function draw_ground_enemy(flight: types.Flight, enemy: types.Enemy)
	local image, flash = art.hulls[enemy.kind.id], glare(enemy.flash, 4)
	-- A picture of two frames is a gun's base and its wreck.
	local has_barrel = image.frames == 2
	gfx.sprite(
		image,
		enemy.x,
		enemy.y,
		{ frame = if has_barrel then 1 else enemy.age // 10, centered = true, flash = flash }
	)
	if has_barrel then
		local x, y = rules.prey(flight, enemy.x, enemy.y)
		local frame = math.round(math.atan2(y - enemy.y, x - enemy.x) / (2 * math.pi) * art.barrel.frames) + 1
		gfx.sprite(art.barrel, enemy.x, enemy.y, { frame = frame, centered = true, flash = flash })
	end
end

local function draw_flyer(flight: types.Flight, enemy: types.Enemy)
	local image, frame = art.hulls[enemy.kind.id], enemy.age // 4
	local rotation = if TURNING[enemy.kind.path] then enemy.heading - math.pi / 2 else 0
	shadow(flight, image, enemy.x, enemy.y, frame, rotation)
	gfx.sprite(
		image,
		enemy.x,
		enemy.y,
		{ frame = frame, centered = true, rotation = rotation, flash = glare(enemy.flash, 4) }
	)
end

local function draw_boss(flight: types.Flight, boss: types.Boss)
	local image, frame = art.hulls[boss.kind.id], tables.phases[boss.kind.id][boss.phase].frame
	local dying = boss.dying
	local x = boss.x + (if dying then dying % 4 - 1.5 else 0)
	local flash = if dying then (dying / bosses.BLAST_TICK) ^ 3 else glare(boss.flash, 7) / 2
	shadow(flight, image, x, boss.y, frame)
	gfx.sprite(image, x, boss.y, { frame = frame, centered = true, flash = flash })
	gfx.sprite(art.core, x, boss.y, { frame = flight.age // (8 - boss.phase), centered = true })
end

local function draw_ship(flight: types.Flight, ship: types.Ship)
	local image, frame = art.ships[ship.seat], 3 + math.round(2 * ship.bank)
	local leaving = if flight.part == "clear" then ease.progress(flight.part_age, flights.CLEAR_TICKS - 50, 50) else 0
	local y = ship.y - 420 * ease.accelerate(leaving)
	local opacity = if ship.shield > 0 and ship.shield // (if ship.shield < 45 then 3 else 6) % 2 == 1 then 0.45 else 1
	shadow(flight, image, ship.x, y, frame)
	for side = -1, 1, 2 do
		gfx.sprite(
			art.thruster,
			ship.x + side * (6 - math.abs(frame - 3)) - 4,
			y + 13,
			{ frame = flight.age // 2 + side, opacity = opacity }
		)
	end
	gfx.sprite(image, ship.x, y, { frame = frame, centered = true, opacity = opacity })
	if ship.firing > 0 then
		gfx.sprite(art.muzzle, ship.x - 8, y - 25, { frame = ship.firing // 2 + 1, blend = "add" })
	end
end

local function draw_dangers(flight: types.Flight)
	gfx.swarm(flight.orbs)
	gfx.swarm(flight.needles)
	for _, mine in flight.mines do
		gfx.circle(mine.x, mine.y, 7 + math.min(mine.fuse, 40) / 2, art.DANGER, { opacity = 1 - mine.fuse / 50 })
		local flash = mine.fuse < 30 and mine.fuse % 6 < 3
		gfx.sprite(
			art.bullets,
			mine.x,
			mine.y,
			{ frame = MINE_FRAME + mine.fuse // 5 % 4, centered = true, flash = if flash then 0.8 else 0 }
		)
	end
	for _, ship in flight.ships do
		if rules.is_flying(ship) and flight.part ~= "clear" then
			gfx.circle(
				ship.x,
				ship.y,
				tables.rules.graze_radius,
				art.SEAT_COLORS[ship.seat],
				{ opacity = if ship.focused then 0.35 else 0 }
			)
			gfx.sprite(
				art.hitbox,
				ship.x,
				ship.y,
				{ frame = flight.age // 8, centered = true, opacity = if ship.focused then 1 else 0.6 }
			)
		end
	end
end

local function draw_effects(flight: types.Flight)
	local all = flight.effects
	gfx.swarm(all.debris)
	gfx.swarm(all.large)
	gfx.swarm(all.small)
	gfx.swarm(all.sparks)
	for _, blast in flight.blasts do
		for ring = 0, 5 do
			local options: ShapeOptions =
				{ opacity = (1 - ring / 6) * (1 - blast.age / tables.rules.bomb_ticks), blend = "add" }
			gfx.circle(blast.x, blast.y, blast.age * 9 - ring, art.SEAT_COLORS[blast.seat], options)
		end
	end
	for _, notice in all.notices do
		local rise = 14 * ease.decelerate(notice.age / effects.NOTICE_TICKS)
		gfx.text(
			notice.text,
			notice.x,
			notice.y - rise,
			{ font = "small", align = "center", color = art.GOLD, outline = art.INK }
		)
	end
end

function field.draw(flight: types.Flight)
	local shake = flight.effects.camera
	gfx.clip(LEFT, 0, types.WIDTH, types.HEIGHT)
	-- The map is no wider than the field, so the ground shakes only up and down.
	gfx.camera(-LEFT, math.clamp(shake.shake_y, -flight.top, 0))
	scenery.draw_ground(flight)
	for _, enemy in flight.enemies do
		if enemy.kind.path == "ground" then
			draw_ground_enemy(flight, enemy)
		end
	end
	gfx.camera(shake.shake_x - LEFT, shake.shake_y)
	scenery.draw_sky(flight)
	if flight.boss then
		draw_boss(flight, flight.boss)
	end
	for _, enemy in flight.enemies do
		if enemy.kind.path ~= "ground" then
			draw_flyer(flight, enemy)
		end
	end
	for _, pickup in flight.pickups do
		gfx.sprite(
			art.pickups,
			pickup.x,
			pickup.y,
			{ frame = art.PICKUP_FRAMES[pickup.kind] + pickup.age // 6 % 4, centered = true }
		)
	end
	for _, ship in flight.ships do
		gfx.swarm(ship.shots)
		if rules.is_flying(ship) then
			draw_ship(flight, ship)
		end
	end
	draw_effects(flight)
	gfx.fade(0xffffff, flight.effects.flash)
	draw_dangers(flight)
	gfx.camera()
	gfx.clip()
end

return field
