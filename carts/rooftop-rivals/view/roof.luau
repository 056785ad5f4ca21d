--!strict
-- The stage and the fight on it.

local art = require("./art")
local bodies = require("../game/bodies")
local ease = require("@kit/ease")
local feedback = require("./feedback")
local hits = require("../game/hits")
local matches = require("../game/matches")
local poses = require("./poses")
local tables = require("../game/tables")
local types = require("../game/types")

local FLOOR, MIDDLE = feedback.FLOOR, types.HALF_ROOF
local SUPER_TICKS = matches.SUPER_TICKS

local roof = {}

local function draw_fighter(match: types.Match, fighter: types.Fighter)
	local sheet = art.sheet({ match.fighters[1].kind, match.fighters[2].kind }, fighter.seat)
	local posing = if match.phase == "done"
		then matches.OVER_TICKS
		elseif match.phase == "over" then match.phase_age
		else 0
	local has_won = match.winner == fighter.seat and posing >= matches.POSE_TICK and fighter.machine.current == "idle"
	local frame = if has_won then poses.win(posing - matches.POSE_TICK) else poses.of(fighter)
	-- Whoever took the blow shudders through the hit-stop.
	local frozen = match.hitstop.frozen_for
	local x, y =
		MIDDLE + fighter.x + (if fighter.stun > 0 and frozen > 0 then frozen % 2 * 4 - 2 else 0), FLOOR - fighter.y
	for ghost = if fighter.move and #fighter.move.motion > 0 and fighter.vx ~= 0 then 3 else 0, 1, -1 do
		art.figure(
			sheet,
			frame,
			x - 2 * ghost * fighter.vx,
			y + 2 * ghost * fighter.vy,
			fighter.facing,
			0.4,
			art.SEAT_COLORS[fighter.seat],
			0.5 - ghost / 8
		)
	end
	art.figure(sheet, frame, x, y, fighter.facing, if fighter.flash > 0 then 0.85 else 0)
end

local function draw_box(box: types.Box?, color: number)
	if box then
		gfx.fill_rect(
			MIDDLE + box.left,
			FLOOR - box.top,
			box.right - box.left,
			box.top - box.bottom,
			color,
			{ opacity = 0.25 }
		)
		gfx.rect(MIDDLE + box.left, FLOOR - box.top, box.right - box.left, box.top - box.bottom, color)
	end
end

function roof.draw_boxes(match: types.Match, effects: feedback.Feedback)
	effects.camera:apply()
	for _, fighter in match.fighters do
		local move = fighter.move
		draw_box(bodies.hurtbox(fighter), art.TEAL)
		draw_box(
			if move
					and not move.shot
					and bodies.is_active(fighter)
				then bodies.box(move, fighter.x, fighter.y, fighter.facing)
				else nil,
			art.RED
		)
	end
	for _, shot in match.shots do
		draw_box(hits.shot_box(shot), art.RED)
	end
	gfx.camera()
end

local function draw_super(fighter: types.Fighter, age: number)
	local move, side = fighter.move, 2 * fighter.seat - 3
	local open = ease.decelerate(ease.progress(age, 0, 8)) * (1 - ease.progress(age, SUPER_TICKS - 4, 6))
	gfx.fill_rect(0, 88 - 30 * open, 480, 60 * open, art.SEAT_COLORS[fighter.seat], { opacity = 0.8 })
	gfx.clip(0, 88 - 30 * open, 480, 60 * open)
	for line = 1, 14 do
		gfx.fill_rect(
			(line * 131 - side * age * 26) % 560 - 80,
			58 + line * 37 % 60,
			80,
			1,
			art.TEXT,
			{ opacity = 0.6 }
		)
	end
	local portrait = art.pictures(fighter.kind).portrait
	gfx.sprite(portrait, 240 + side * (290 - 160 * open - age / 2), 90, { centered = true, flip_x = side > 0 })
	art.caption(if move then tables.name(move) else "", 240 - side * 40, 75, "center", art.TEXT, 2)
	gfx.clip()
end

function roof.draw(match: types.Match, map: Map, effects: feedback.Feedback)
	local view, is_super = effects.camera, effects.super_age < SUPER_TICKS
	-- The map has no margin above or below, so it shakes sideways only.
	gfx.camera(math.clamp(view.x + view.shake_x, 0, map.width - 2 * types.HALF_SCREEN), 0)
	gfx.map(map, 0, 0)
	gfx.camera()
	gfx.fade(art.INK, if is_super then 0.65 else 0)
	view:apply()
	for _, fighter in match.fighters do
		gfx.sprite(
			art.shadow,
			MIDDLE + fighter.x,
			FLOOR - 1,
			{ centered = true, opacity = 0.4, scale_x = (fighter.kind.width + 16 - fighter.y / 6) / 44 }
		)
	end
	local front = if match.fighters[2].move or match.winner == 2 then 2 else 1
	draw_fighter(match, match.fighters[3 - front])
	draw_fighter(match, match.fighters[front])
	for _, shot in match.shots do
		local box, frame = hits.shot_box(shot), (shot.move.shot or 1) + shot.age // 4 % 4
		gfx.sprite(
			art.shots,
			MIDDLE + (box.left + box.right) / 2,
			FLOOR - (box.bottom + box.top) / 2,
			{ frame = frame, centered = true, flip_x = shot.facing < 0 }
		)
	end
	for _, burst in effects.bursts do
		gfx.sprite(
			art.sparks,
			burst.x,
			burst.y,
			{ frame = burst.first_frame + burst.age * 6 // feedback.BURST_TICKS, centered = true }
		)
	end
	gfx.swarm(effects.bits)
	gfx.camera()
	if effects.super_age < SUPER_TICKS + 2 then
		draw_super(match.fighters[effects.super_seat], effects.super_age)
	end
	gfx.fade(0xffffff, effects.white)
end

return roof
