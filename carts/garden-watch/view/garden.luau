--!strict
-- The lawn and everyone on it. A unit's picture follows from its components.

local art = require("./art")
local ease = require("@kit/ease")
local feedback = require("./feedback")
local layout = require("./layout")
local lawns = require("../game/lawns")
local rules = require("../game/rules")
local tables = require("../game/tables")
local types = require("../game/types")

local CELL = lawns.CELL
local CHILL = 0x90c8ff
local FLAT, STANDING, FLYING = 1, 2, 3

local garden = {}

local function plant_frame(unit: types.Unit, health: types.Health): number
	local attack, producer = unit.attack, unit.producer
	local idle = unit.age // 10 % 4 + 1
	if attack and attack.fused then
		return 8 - math.min(attack.timer // 15, 3)
	elseif attack and attack.one_use then
		return if attack.armed then idle else idle + 4
	elseif attack then
		return if attack.since_strike < 18 then 6 + attack.since_strike // 6 elseif attack.engaged then 5 else idle
	elseif producer then
		local since = producer.interval - producer.timer
		return if producer.timer < 36
			then 6 - producer.timer // 18
			elseif since < 24 and unit.age > 24 then 7 + since // 12
			else idle
	end
	-- With nothing to do but be eaten, its last four frames show the damage.
	local wear = math.min((1 - health.points / health.full) * 3 // 1, 2)
	return if wear == 0 then idle else 3 + 2 * wear + idle % 2
end

local function attacker_frame(unit: types.Unit, movement: types.Movement): number
	local attack, producer = unit.attack, unit.producer
	if movement.vaulting then
		return if movement.vaulting < 22 then 15 else 16
	elseif producer and producer.timer < 50 then
		return 15 + unit.age // 8 % 2
	elseif attack and attack.engaged then
		-- The blow lands on the third of these four.
		return 7 + (2 + (1 - attack.timer / attack.interval) * 4) // 1 % 4
	end
	local stride = if movement.flies then unit.age / 5 else movement.travelled * 16 + unit.age / 26
	return stride // 1 % 6 + 1
end

local function draw_living(unit: types.Unit, kind: tables.Kind, health: types.Health)
	local position, movement, sheet = unit.position, unit.movement, art.sheet(kind)
	local x, y = layout.feet(position.x, position.row)
	local ground = y - (if movement and movement.vaulting then 0 else position.lift * CELL)
	local pop = if movement then 1 else 0.5 + 0.5 * ease.overshoot(ease.progress(unit.age, 0, 12))
	gfx.order(FLAT)
	gfx.sprite(
		art.shadow,
		x,
		ground,
		{ centered = true, opacity = if health.flat then 0 else 0.3, scale = math.max(sheet.width // 64, 1) }
	)
	gfx.order(if health.flat then FLAT else STANDING, ground + (if movement then 1 + position.x / 100 else 0))
	gfx.sprite(sheet, x, y - position.lift * CELL, {
		frame = if movement then attacker_frame(unit, movement) else plant_frame(unit, health),
		origin_x = sheet.width / 2,
		origin_y = sheet.height - (if sheet.height > 64 then 6 else 4),
		scale_y = pop,
		tint = if movement and movement.slowed > 0 then CHILL else nil,
		flash = health.flash / 14,
	})
end

-- A lob rises from where it was thrown and comes down on whoever is nearest.
local function lob_height(lawn: types.Lawn, unit: types.Unit, travelled: number): number
	local left = types.COLUMNS + 2 - unit.position.x
	for _, foe in rules.foes(lawn, unit, unit.position.row) do
		local ahead = foe.position.x - unit.position.x
		left = if ahead > 0 then math.min(left, ahead) else left
	end
	return 12 + 44 * travelled * left / (travelled + left)
end

local function draw_shot(lawn: types.Lawn, unit: types.Unit, shot: tables.Shot, travelled: number)
	local x, y = layout.feet(unit.position.x, unit.position.row - unit.position.lift)
	-- It starts at its plant's middle, so it shows once it is clear of the muzzle.
	if travelled > 0.3 or shot.lobbed then
		gfx.order(FLYING)
		local height = 24 + (if shot.lobbed then lob_height(lawn, unit, travelled) else 0)
		gfx.sprite(art.shots, x, y - height, { frame = shot.frame + unit.age // 4 % 4, centered = true })
	end
end

local function draw_unit(lawn: types.Lawn, unit: types.Unit)
	local kind, health, movement = unit.kind, unit.health, unit.movement
	local shot = unit.effect and unit.effect.shot
	if kind and health then
		draw_living(unit, kind, health)
	elseif shot and movement then
		draw_shot(lawn, unit, shot, movement.travelled)
	elseif movement then
		local x, y = layout.feet(unit.position.x, unit.position.row)
		gfx.order(STANDING, y + 2)
		gfx.sprite(art.mower, x, y, { frame = 1 + movement.travelled * 6, origin_x = 22, origin_y = 30 })
	end
end

local function draw_fallen(fallen: feedback.Fallen)
	local sheet, x, y = art.sheet(fallen.kind), layout.feet(fallen.x, fallen.row)
	gfx.order(STANDING, y - 1)
	gfx.sprite(sheet, x + 10 * ease.decelerate(ease.progress(fallen.age, 0, 16)), y, {
		frame = if fallen.age < 14 then 11 + fallen.age // 7 else 13 + fallen.age // 8 % 2,
		origin_x = sheet.width / 2,
		origin_y = sheet.height - 4,
		opacity = (feedback.FALLEN_TICKS - fallen.age) / 16,
	})
end

function garden.draw(lawn: types.Lawn, effects: feedback.Feedback)
	-- The map is no wider than the screen, so only what stands on it shakes.
	gfx.map(lawn.map, 0, 0)
	effects.camera:apply()
	for _, unit in lawn.units do
		draw_unit(lawn, unit)
	end
	for _, fallen in effects.fallen do
		draw_fallen(fallen)
	end
	gfx.flatten()
	gfx.swarm(effects.blasts)
	gfx.swarm(effects.puffs)
	gfx.swarm(effects.bits)
	gfx.camera()
end

-- Sun goes over the seed bar.
function garden.draw_sun(lawn: types.Lawn, effects: feedback.Feedback)
	for _, sun in lawn.suns do
		local x, y = layout.to_screen(sun.x, sun.y)
		local fading = sun.left < 150 and sun.left // 8 % 2 == 0
		gfx.sprite(art.sun, x, y, { frame = lawn.age // 6, centered = true, opacity = if fading then 0.45 else 1 })
	end
	for _, sun in effects.gathered do
		local part, home = ease.smooth(sun.age / feedback.GATHER_TICKS), layout.SUN_COUNTER
		gfx.sprite(
			art.sun,
			math.lerp(sun.x, home.x, part),
			math.lerp(sun.y, home.y, part),
			{ centered = true, scale = 1 - part / 3 }
		)
	end
end

return garden
