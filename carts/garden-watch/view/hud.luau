--!strict
-- The seed bar, the cursor, the progress bar and the banners.

local art = require("./art")
local ease = require("@kit/ease")
local feedback = require("./feedback")
local hands = require("../scenes/hands")
local layout = require("./layout")
local lawns = require("../game/lawns")
local schedule = require("../game/schedule")
local tables = require("../game/tables")
local types = require("../game/types")

local TEXT, RULES = tables.text, tables.rules
local BAR = { x = 468, y = 27, width = 120 }

local hud = {}

function hud.packet(kind: tables.Kind, x: number, y: number, selected: boolean, tint: number?)
	gfx.sprite(art.packet, x, y, { frame = if selected then 2 else 1, tint = tint })
	gfx.sprite(art.sheet(kind), x + 2, y + 2, { part = { 4, 4, 40, 40 }, tint = tint })
	gfx.text(kind.cost or 0, x + 23, y + 41, { align = "center", color = if tint then art.RED else art.INK })
end

local function caption(text: string, x: number, y: number, align: Align)
	gfx.text(text, x, y, { align = align, color = art.CREAM, outline = art.SHADOW, markup = true })
end

local function draw_seed_bar(lawn: types.Lawn, hand: hands.Hand, effects: feedback.Feedback)
	local shovel, counter = layout.slot(#lawn.packets + 1), layout.SUN_COUNTER
	gfx.panel(art.wood, 4, 2, shovel.x + shovel.width + 4, 70)
	gfx.sprite(art.sun, counter.x, counter.y, { centered = true, frame = lawn.age // 10 })
	gfx.panel(art.paper, counter.x - 24, 44, 48, 21)
	local shown = lawn.sun - RULES.sun_value * #effects.gathered
	gfx.text(
		math.max(shown, 0),
		counter.x + 1,
		47,
		{ align = "center", color = if hand.refused % 10 > 4 then art.RED else art.INK }
	)
	for index, packet in lawn.packets do
		local box, selected = layout.slot(index), hand.holding and hand.slot == index
		local y = box.y + (if selected then 4 else 0)
		hud.packet(packet.kind, box.x, y, selected, if lawns.is_ready(lawn, packet) then nil else 0x989098)
		gfx.fill_rect(
			box.x + 1,
			y + 1,
			42,
			54 * packet.wait / (RULES.recharge * types.TICKS),
			art.SHADOW,
			{ opacity = 0.55 }
		)
		if selected then
			gfx.rect(box.x - 1, y - 1, box.width + 2, box.height + 2, art.GOLD)
		end
	end
	local digging = hand.holding and hand.slot > #lawn.packets
	gfx.fill_rect(shovel.x + 2, shovel.y + 2, 40, 52, if digging then art.GOLD else art.SHADOW, { opacity = 0.45 })
	gfx.sprite(art.shovel, shovel.x + 22, shovel.y + 28, { centered = true })
end

local function draw_progress(lawn: types.Lawn, name: string)
	local level = lawn.level
	gfx.panel(art.wood, BAR.x - 14, 2, BAR.width + 28, 42)
	gfx.text(name, BAR.x - 2, 8, { color = art.CREAM, shadow = art.SHADOW })
	if not level then
		gfx.text(
			string.format(TEXT.wave, lawn.wave),
			BAR.x + BAR.width + 2,
			8,
			{ align = "right", color = art.GOLD, shadow = art.SHADOW }
		)
	end
	local waiting = 1
		- math.min(lawn.wave_timer / ((if level then level.gap else RULES.endless_wave_gap) * types.TICKS), 1)
	local done = if level then math.min((lawn.wave + waiting) / level.waves, 1) else waiting
	gfx.fill_rect(BAR.x - 1, BAR.y - 1, BAR.width + 2, 9, art.SHADOW)
	gfx.fill_rect(BAR.x, BAR.y, BAR.width * done, 7, 0x58b040)
	gfx.fill_rect(BAR.x, BAR.y, BAR.width * done, 2, 0xa8e060)
	for wave = 1, if level then level.waves else 0 do
		if level and schedule.is_huge(level, wave) then
			gfx.sprite(art.icons, BAR.x + BAR.width * wave / level.waves - 6, BAR.y - 9, { frame = art.ICONS.flag })
		end
	end
	gfx.sprite(art.icons, BAR.x + BAR.width * done, BAR.y + 3, { frame = art.ICONS.mole, centered = true })
end

local function draw_boss_health(lawn: types.Lawn)
	for _, unit in lawn.units do
		if unit.health and lawn.level and unit.kind and unit.kind.id == lawn.level.boss then
			gfx.panel(art.wood, BAR.x - 14, 46, BAR.width + 28, 24)
			gfx.fill_rect(BAR.x - 1, 53, BAR.width + 2, 9, art.SHADOW)
			gfx.fill_rect(BAR.x, 54, BAR.width * unit.health.points / unit.health.full, 7, 0xe0504a)
		end
	end
end

local function draw_cursor(lawn: types.Lawn, hand: hands.Hand)
	local packet: types.Packet? = lawn.packets[hand.slot]
	local x, y = layout.to_screen(hand.column - 1, hand.row - 1)
	if not hand.on_lawn or not hand.holding then
		return
	elseif not packet then
		gfx.sprite(art.shovel, x + 18, y - 8 + lawn.age // 16 % 2)
	elseif lawns.is_ready(lawn, packet) and lawns.is_free(lawn, hand.column, hand.row) then
		gfx.sprite(art.sheet(packet.kind), x, y - 2, { opacity = 0.5 })
	end
	gfx.sprite(art.bracket, x + (if hand.refused > 0 then hand.refused % 4 - 2 else 0), y, { frame = lawn.age // 20 })
end

function hud.banner(text: string, age: number, length: number)
	local open = ease.overshoot(ease.progress(age, 0, 14)) * (1 - ease.progress(age, length - 10, 10))
	local width = gfx.measure(text, { scale = 2 }) + 48
	if open > 0.2 then
		gfx.panel(art.wood, 320 - width * open / 2, 156, width * open, 48)
		gfx.clip(328 - width * open / 2, 156, width * open - 16, 48)
		gfx.text(text, 320, 166, { align = "center", scale = 2, color = art.GOLD, shadow = art.SHADOW })
		gfx.clip()
	end
end

function hud.draw(
	lawn: types.Lawn,
	hand: hands.Hand,
	effects: feedback.Feedback,
	name: string,
	by_pointer: boolean,
	with_hints: boolean
)
	local packet: types.Packet? = lawn.packets[hand.slot]
	local pause = layout.PAUSE
	draw_cursor(lawn, hand)
	draw_seed_bar(lawn, hand, effects)
	draw_progress(lawn, name)
	draw_boss_health(lawn)
	gfx.panel(art.wood, pause.x, pause.y - 2, pause.width, pause.height)
	gfx.fill_rect(pause.x + 11, pause.y + 8, 4, 12, art.CREAM)
	gfx.fill_rect(pause.x + 17, pause.y + 8, 4, 12, art.CREAM)
	if not with_hints then
		return
	end
	gfx.fill_rect(0, 342, 640, 18, art.SHADOW, { opacity = 0.6 })
	local title, about =
		if packet then art.name(packet.kind) else TEXT.shovel,
		if packet then art.about(packet.kind) else TEXT.shovel_about
	caption(`[#ffdc62]{title}[/]  {about}`, 8, 344, "left")
	if not by_pointer then
		caption(TEXT.play_hint, 634, 344, "right")
	end
end

return hud
