--!strict
-- What is written across the playfield: the stage's name, the warning, the boss's health and the tally.

local art = require("./art")
local ease = require("@kit/ease")
local field = require("./field")
local flights = require("../game/flights")
local tables = require("../game/tables")
local types = require("../game/types")
local ui = require("@kit/ui")

local TEXT = tables.text
local MIDDLE = field.LEFT + types.WIDTH / 2
local OPENING_TICKS = 170

local banners = {}

-- A strip that opens, shows two lines, and closes, over `length` ticks.
local function strip(age: number, length: number, color: number, heading: string, detail: string)
	local half = math.round(30 * ease.decelerate(math.clamp(math.min(age, length - age) / 12, 0, 1)))
	if half == 0 then
		return
	end
	gfx.clip(field.LEFT, 120 - half, types.WIDTH, 2 * half)
	gfx.fill_rect(field.LEFT, 90, types.WIDTH, 60, art.INK, { opacity = 0.72 })
	for edge = -1, 1, 2 do
		for x = field.LEFT - 24 + edge * age % 24, field.LEFT + types.WIDTH, 24 do
			gfx.fill_rect(x, 119 + edge * (half - 2), 16, 2, color)
		end
	end
	local slide = 200 * (1 - ease.decelerate(ease.progress(age, 0, 24)))
	gfx.text(heading, MIDDLE - slide, 97, { align = "center", scale = 2, color = color, shadow = art.INK })
	gfx.text(detail, MIDDLE + slide, 127, { align = "center", color = art.TEXT })
	gfx.clip()
end

local function boss_bar(boss: types.Boss)
	local left, width = field.LEFT + 12, types.WIDTH - 24
	local full = boss.health / boss.full_health * ease.progress(boss.age, -50, 50)
	gfx.fill_rect(left - 1, 5, width + 2, 7, art.INK)
	gfx.fill_rect(left, 6, width * full, 5, art.DANGER)
	gfx.fill_rect(left, 6, width * full, 1, 0xffb090)
	gfx.text(TEXT[boss.kind.id] or boss.kind.id, left, 14, { font = "small", color = art.TEXT, outline = art.INK })
	for spare = 1, #tables.phases[boss.kind.id] - boss.phase do
		gfx.fill_circle(left + width + 5 - 9 * spare, 18, 3, art.INK)
		gfx.fill_circle(left + width + 5 - 9 * spare, 18, 2, art.DANGER)
	end
end

local function tally(flight: types.Flight)
	ui.box(MIDDLE - 120, 90, 240, 100)
	gfx.text(TEXT.clear, MIDDLE, 100, { align = "center", scale = 2, color = art.GOLD, shadow = art.INK })
	local counted = ease.progress(flight.part_age, flights.TALLY_TICK, 40)
	for row, name in { TEXT.ship_bonus, TEXT.bomb_bonus } do
		local y, x = 120 + 18 * row, MIDDLE + 100
		gfx.text(name, MIDDLE - 100, y, { color = art.LABEL })
		for seat = 2, 1, -1 do
			local bonuses: { number }? = flight.bonuses[seat]
			if bonuses then
				gfx.text(math.floor(bonuses[row] * counted), x, y, { align = "right", color = art.SEAT_COLORS[seat] })
				x -= 56
			end
		end
	end
end

function banners.draw(flight: types.Flight)
	local stage = tables.stages[flight.stage]
	if flight.part == "waves" then
		strip(
			flight.age,
			OPENING_TICKS,
			art.GOLD,
			string.format(TEXT.stage_number, flight.stage),
			TEXT[stage.name] or stage.name
		)
	elseif flight.part == "warning" then
		gfx.fill_rect(
			field.LEFT,
			0,
			types.WIDTH,
			types.HEIGHT,
			art.DANGER,
			{ opacity = 0.16 * math.sin(flight.part_age * math.pi / 45) ^ 2 }
		)
		strip(flight.part_age, flights.WARNING_TICKS, art.DANGER, TEXT.warning, TEXT[stage.boss] or stage.boss)
	elseif flight.boss then
		boss_bar(flight.boss)
	elseif flight.part_age > 50 then
		tally(flight)
	end
end

return banners
