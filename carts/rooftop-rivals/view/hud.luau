--!strict
-- Bars, the clock, combos and the referee's calls.

local art = require("./art")
local ease = require("@kit/ease")
local feedback = require("./feedback")
local hits = require("../game/hits")
local matches = require("../game/matches")
local tables = require("../game/tables")
local types = require("../game/types")

local TEXT, RULES = tables.text, tables.rules
local COMBO_TICKS = 80

local hud = {}

-- `inner` is the distance from the middle of the screen, and the box runs outwards from there.
local function strip(side: number, inner: number, y: number, width: number, height: number, color: number)
	gfx.fill_rect(if side < 0 then 240 - inner - math.ceil(width) else 240 + inner, y, math.ceil(width), height, color)
end

local function gauge(side: number, inner: number, y: number, width: number, height: number, colors: { number })
	strip(side, inner, y, width, height, colors[2])
	strip(side, inner, y + 1, width, height // 4, colors[1])
	strip(side, inner, y + height - height // 3, width, height // 3, colors[3])
end

local function number(value: number, x: number, y: number, scale: number)
	local digits = tostring(value)
	for place = 1, #digits do
		local frame = string.byte(digits, place) - 47
		gfx.sprite(
			art.digits,
			x + (place - (#digits + 1) / 2) * 13 * scale,
			y,
			{ frame = frame, centered = true, scale = scale }
		)
	end
end

local function draw_seat(match: types.Match, fighter: types.Fighter, effects: feedback.Feedback)
	local seat, kind, blink = fighter.seat, fighter.kind, console.tick() // 6 % 2 == 0
	local side, align: Align = 2 * seat - 3, if seat == 1 then "left" else "right"
	local part, is_full = fighter.health / kind.health, fighter.meter >= RULES.full_meter
	gfx.panel(art.bar, 240 + side * 110 - 88, 8, 176, 16)
	strip(side, 24, 10, 172 * effects.trails[seat].health / kind.health, 12, art.RED)
	gauge(
		side,
		24,
		10,
		172 * part,
		12,
		if part < 0.25 and blink then { 0xffe0b0, 0xff8a3c, 0xd05820 } else { 0xfff4b0, 0xffcc48, 0xe09a28 }
	)
	gfx.panel(art.bar, 240 + side * 217 - 18, 5, 36, 36)
	gfx.sprite(
		art.pictures(kind).face,
		240 + side * 217,
		23,
		{ centered = true, flip_x = side > 0, flash = fighter.flash / 12 }
	)
	art.caption(tables.name(kind), 240 + side * 195, 26, align)
	for round = 1, RULES.rounds_to_win do
		gfx.sprite(
			art.medal,
			240 + side * (18 + 12 * round),
			31,
			{ frame = if match.wins[seat] >= round then 2 else 1, centered = true }
		)
	end

	gfx.panel(art.bar, 240 + side * 180 - 52, 255, 104, 11)
	gauge(
		side,
		130,
		257,
		100 * fighter.meter / RULES.full_meter,
		7,
		if is_full and blink then { 0xffffff, 0xc0fff4, 0x70f0e0 } else { 0xb0fff0, art.TEAL, 0x2098b0 }
	)
	if is_full then
		art.caption(
			TEXT.super,
			240 + side * 124,
			253,
			if seat == 1 then "left" else "right",
			if blink then art.TEXT else art.TEAL
		)
	end

	local dealt = effects.trails[3 - seat]
	if dealt.combo > 1 and dealt.combo_age < COMBO_TICKS then
		local x = 240 + side * (206 + 60 * ease.progress(dealt.combo_age, COMBO_TICKS - 8, 8))
		number(dealt.combo, x, 74, 3 - ease.progress(dealt.combo_age, 0, 5))
		art.caption(TEXT.hits, x, 94, "center", art.GOLD)
	end
end

local function draw_calls(match: types.Match)
	local phase, age, winner = match.phase, match.phase_age, match.winner or 0
	local slam = 1 + 1.5 * (1 - ease.progress(age, 0, 6))
	if phase == "intro" then
		local is_final = math.min(match.wins[1], match.wins[2]) == RULES.rounds_to_win - 1
		local x = 240
			+ 400 * (1 - ease.decelerate(ease.progress(age, 6, 14)))
			- 400 * ease.accelerate(ease.progress(age, matches.CALL_TICKS - 10, 10))
		gfx.fill_rect(0, 92, 480, 46, art.INK, { opacity = 0.75 })
		art.caption(
			if is_final then TEXT.final_round else string.format(TEXT.round, match.round),
			x,
			95,
			"center",
			art.GOLD,
			3
		)
		gfx.fade(0, if match.round > 1 then 1 - ease.progress(age, 0, 12) else 0)
	elseif phase == "fight" and age < 36 then
		art.call("fight", 112, slam * (1 - ease.progress(age, 30, 6)))
	elseif phase == "over" and age > 0 and age < matches.POSE_TICK then
		art.call(if match.fighters[1].health * match.fighters[2].health == 0 then "knock_out" else "time_up", 100, slam)
	elseif phase == "over" and age > 0 and winner == 0 then
		art.call("draw", 100, 1)
	elseif phase == "over" and age > 0 then
		local fighter = match.fighters[winner]
		gfx.fill_rect(0, 57, 480, 46, art.INK, { opacity = 0.75 })
		art.caption(string.format(TEXT.wins, tables.name(fighter.kind)), 240, 60, "center", art.SEAT_COLORS[winner], 3)
		art.caption(if fighter.health == fighter.kind.health then TEXT.perfect else "", 240, 106, "center", art.TEAL, 2)
	end
	if phase == "over" and math.max(match.wins[1], match.wins[2]) < RULES.rounds_to_win then
		gfx.fade(0, ease.progress(age, matches.OVER_TICKS - 12, 12))
	end
end

function hud.draw(match: types.Match, effects: feedback.Feedback, is_timed: boolean)
	for _, fighter in match.fighters do
		draw_seat(match, fighter, effects)
	end
	gfx.sprite(art.timer, 240, 21, { centered = true })
	if is_timed then
		number(math.ceil(match.clock / 60), 240, 21, 1)
		draw_calls(match)
	else
		art.caption("--", 241, 14, "center", art.GOLD)
	end
end

-- In ticks. The advantage is for a hit on the first active tick.
function hud.draw_frame_data(move: tables.Move, age: number?)
	local total, left = move.startup + move.active + move.recovery, move.active + move.recovery
	local advantage = string.format(TEXT.advantage, hits.stun(move, false) - left, hits.stun(move, true) - left)
	gfx.fill_rect(90, 44, 300, 42, art.INK, { opacity = 0.7 })
	art.caption(
		`[#ffcc48]{tables.name(move)}[/]   {if move.knocks_down
				or move.shot
				or move.stance == "air"
			then ""
			else advantage}`,
		240,
		46,
		"center"
	)
	art.caption(
		string.format(TEXT.frame_data, move.startup, move.active, move.recovery, move.damage),
		240,
		60,
		"center"
	)
	for tick = 0, math.min(total, 72) - 1 do
		local color = if tick == age
			then art.TEXT
			elseif tick < move.startup then art.TEAL
			elseif tick < move.startup + move.active then art.RED
			else 0x5868d0
		gfx.fill_rect(240 - 2 * math.min(total, 72) + 4 * tick, 76, 3, 7, color)
	end
end

return hud
