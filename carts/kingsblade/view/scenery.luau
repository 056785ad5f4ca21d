--!strict
-- An area and everything in it.

local art = require("./art")
local behaviours = require("../game/behaviours")
local ease = require("@kit/ease")
local feedback = require("./feedback")
local fields = require("../game/fields")
local types = require("../game/types")

local FLOOR, STANDING = 1, 2
local TURNS = { math.pi / 2, math.pi, 0, -math.pi / 2 }

local scenery = {}

local function shadow(x: number, y: number, radius: number)
	gfx.order(FLOOR)
	gfx.sprite(art.shadow, x, y, { centered = true, opacity = 0.3, scale = radius / 10 })
	gfx.order(STANDING, y)
end

local function hero_column(field: types.Field): number
	local hero, move = field.hero, field.hero.move
	local state, age = hero.machine.current, hero.machine.ticks
	if move then
		return move.pose
			+ (if hero.clock < move.startup then 0 elseif hero.clock < move.startup + move.active + 2 then 1 else 2)
	elseif state == "hurt" then
		return if age > 14 then 20 else 19
	end
	return if state == "dash" then 18 elseif state == "run" then 3 + age // 5 % 6 else 1 + age // 30 % 2
end

local function draw_hero(field: types.Field)
	local hero, is_crowned, move = field.hero, field.journey.flags.kingsblade, field.hero.move
	local sheet, x, y = if is_crowned then art.crowned_hero else art.hero, hero.body.x, hero.body.y - types.WAIST
	local frame, glow = 20 * (hero.facing - 1) + hero_column(field), if is_crowned then art.GOLD else 0xd8e8ff
	shadow(x, hero.body.y, 8)
	for ghost = if hero.machine.current == "dash" then math.min(hero.machine.ticks // 2, 3) else 0, 1, -1 do
		gfx.sprite(
			sheet,
			x - 2 * ghost * hero.vx,
			y - 2 * ghost * hero.vy,
			{ frame = frame, centered = true, tint = glow, flash = 0.6, opacity = 0.5 - ghost / 8 }
		)
	end
	local is_blinking = hero.safe > 0 and hero.safe // 3 % 2 == 0 and field.journey.health > 0
	gfx.sprite(sheet, x, y, { frame = frame, centered = true, opacity = if is_blinking then 0.5 else 1 })
	-- He shows faintly through whatever stands in front of him.
	gfx.order(STANDING + 1)
	gfx.sprite(sheet, x, y, { frame = frame, centered = true, opacity = if is_blinking then 0 else 0.45 })
	local since = if move then hero.clock - move.startup else -1
	if move and since >= 0 and since < move.active + 4 then
		local stage = if since < 1.5 then 1 elseif since < move.active then 2 else 3
		gfx.sprite(art.slashes, x, y, {
			frame = 3 * (move.slash - 1) + stage,
			centered = true,
			rotation = TURNS[hero.facing],
			tint = glow,
			scale = math.max(move.height // 108, 1),
		})
	end
end

local function draw_lane(foe: types.Foe)
	local attack, body, radius = foe.attack, foe.body, foe.kind.radius + 4
	local length = (attack.speed or 0) / 60 * attack.active
	gfx.order(FLOOR)
	for _, part in { 1, foe.age / attack.windup } do
		local dx, dy, nx, ny =
			foe.aim_x * length * part, foe.aim_y * length * part, -foe.aim_y * radius, foe.aim_x * radius
		gfx.fill_triangle(
			body.x + nx,
			body.y + ny,
			body.x - nx,
			body.y - ny,
			body.x + dx + nx,
			body.y + dy + ny,
			art.RED,
			{ opacity = 0.22 }
		)
		gfx.fill_triangle(
			body.x + dx - nx,
			body.y + dy - ny,
			body.x - nx,
			body.y - ny,
			body.x + dx + nx,
			body.y + dy + ny,
			art.RED,
			{ opacity = 0.22 }
		)
	end
end

local function draw_sheet(
	id: string,
	frame: number,
	x: number,
	y: number,
	flipped: boolean,
	flash: number,
	opacity: number
)
	local sheet = art.foe(id)
	gfx.sprite(sheet, x, y, {
		frame = frame,
		origin_x = sheet.width / 2,
		origin_y = sheet.height - 4,
		flip_x = flipped,
		flash = flash,
		opacity = opacity,
	})
end

local function draw_foe(field: types.Field, foe: types.Foe)
	local state, attack, body, kind = foe.state, foe.attack, foe.body, foe.kind
	local left, lift =
		if state == "windup" then attack.windup - foe.age else math.huge,
		if kind.flies then 4 + 2 * math.sin(field.age / 12 + foe.id) else 0
	local frame = if foe.stun > 0
		then 8
		elseif state == "windup" then (if left > attack.windup / 2 then 5 else 6)
		elseif state == "strike" or state == "recover" and foe.age < 8 then 7
		else (field.age // (if state == "chase" then 7 else 16) + foe.id) % 4 + 1
	if attack.behaviour == "leap" and left < behaviours.LEAP_TICKS then
		lift += 40 * math.sin(math.pi * left / behaviours.LEAP_TICKS)
	elseif attack.behaviour == "charge" and state == "windup" then
		draw_lane(foe)
	end
	shadow(body.x, body.y, kind.radius)
	draw_sheet(
		kind.id,
		frame,
		body.x,
		body.y - lift,
		foe.aim_x < 0,
		if foe.flash > 3 then (if kind.boss then 0.5 else 0.9) elseif left < 14 and left // 3 % 2 == 0 then 0.45 else 0,
		1
	)
	if foe.health < kind.health and not kind.boss then
		gfx.fill_rect(body.x - 11, body.y + 4, 22, 4, art.INK)
		gfx.fill_rect(body.x - 10, body.y + 5, math.ceil(20 * math.max(foe.health, 0) / kind.health), 2, art.RED)
	end
end

local function draw_thing(field: types.Field, thing: types.Thing)
	local class = thing.class
	local look = if class == "exit"
		then (if fields.is_open(field, thing) then "portal" else "seal")
		elseif thing.used then (if class == "chest" then "opened" else "")
		else class
	if class == "spikes" then
		gfx.order(0)
		gfx.sprite(art.spikes, thing.x, thing.y, { frame = fields.spikes(field), centered = true })
	elseif art.THINGS[look] then
		gfx.order(STANDING, thing.y - (if class == "exit" then 12 else 0))
		gfx.sprite(
			art.things,
			thing.x - 16,
			thing.y - 40,
			{ frame = 4 * art.THINGS[look] + console.tick() // 10 % 4 + 1 }
		)
	end
end

local function draw_gloom(field: types.Field, color: number)
	local function lamp(x: number, y: number, radius: number, tint: number)
		for ring = 2, 5 do
			gfx.fill_circle(x, y, radius * ring // 5, tint, { blend = "add", opacity = 0.2 })
		end
	end
	gfx.begin_layer()
	gfx.clear(color)
	lamp(field.hero.body.x, field.hero.body.y - 8, 130, 0xffe8c0)
	for index, thing in field.things do
		if (thing.class == "light" or thing.class == "exit") and math.abs(thing.x - field.hero.body.x) < 480 then
			lamp(thing.x, thing.y, 56 + (console.tick() // 9 + index) % 3, 0xffb060)
		end
	end
	gfx.end_layer({ blend = "multiply" })
end

local function draw_mote(mote: feedback.Mote, hero: types.Body)
	local part = mote.age / mote.life
	if mote.kind == "burst" then
		gfx.sprite(
			art.bursts,
			mote.x,
			mote.y,
			{ frame = mote.frame + part * 6 // 1, centered = true, scale = mote.scale, opacity = 0.85 }
		)
	elseif mote.kind == "number" then
		art.write(
			mote.text,
			mote.x,
			mote.y - 16 - 18 * ease.decelerate(part) - 6 * mote.scale,
			mote.color,
			"center",
			mote.scale
		)
	elseif mote.kind == "fallen" then
		draw_sheet(mote.text, 8, mote.x + mote.age % 2, mote.y, hero.x < mote.x, part, 2 - 2 * part)
	else
		local drawn, hop =
			ease.accelerate(ease.progress(part, 0.6, 0.4)), 22 * math.sin(math.pi * math.min(part / 0.45, 1))
		art.icon(mote.text, math.lerp(mote.x, hero.x, drawn) - 8, math.lerp(mote.y - hop, hero.y - 8, drawn) - 12)
	end
end

function scenery.draw(field: types.Field, effects: feedback.Feedback)
	local camera, gloom = effects.camera, field.area.gloom
	gfx.clear(art.INK)
	camera:apply()
	gfx.map(field.map, 0, 0, { layer = "ground" })
	gfx.map(field.map, 0, 0, { layer = "props" })
	for _, thing in field.things do
		draw_thing(field, thing)
	end
	gfx.order(FLOOR)
	for _, mark in field.marks do
		gfx.fill_circle(mark.x, mark.y, mark.radius, art.RED, { opacity = 0.2 })
		gfx.fill_circle(mark.x, mark.y, mark.radius * (1 - mark.left / mark.total), art.RED, { opacity = 0.3 })
		gfx.circle(mark.x, mark.y, mark.radius, art.RED)
	end
	for _, foe in field.foes do
		draw_foe(field, foe)
	end
	draw_hero(field)
	gfx.flatten()
	gfx.map(field.map, 0, 0, { layer = "above" })
	if gloom then
		draw_gloom(field, tonumber(string.sub(gloom, -6), 16) or 0xffffff)
		camera:apply()
	end
	gfx.swarm(effects.bits)
	for _, blade in field.blades do
		gfx.sprite(
			art.shots,
			blade.x,
			blade.y,
			{ frame = field.age // 3 % 4 + 1, centered = true, rotation = math.atan2(blade.vy, blade.vx) }
		)
	end
	for _, mote in effects.motes do
		gfx.order(if mote.kind == "number" then 1 else 0)
		draw_mote(mote, field.hero.body)
	end
	gfx.flatten()
	gfx.swarm(effects.weather)
	-- Shots are placed on the ground, and drawn at chest height.
	gfx.camera(camera.x + camera.shake_x, camera.y + camera.shake_y + 10)
	gfx.swarm(field.shots)
	gfx.camera()
	gfx.fade(effects.flash_color, effects.flash)
end

return scenery
