--!strict
-- The side panels.

local art = require("./art")
local records = require("../game/records")
local rules = require("../game/rules")
local tables = require("../game/tables")
local types = require("../game/types")

local TEXT = tables.text
local PANEL_LEFTS = { 0, 512 }
local INSET, INNER = 17, 94
local LIFE, BOMB, PIP, EMPTY_PIP = 1, 2, 3, 4

local hud = {}

local function label(text: string, left: number, y: number)
	gfx.text(text, left + INSET, y, { font = "small", color = art.LABEL })
end

local function value(text: string, left: number, y: number, color: number?)
	gfx.text(text, left + INSET + INNER, y, { align = "right", color = color or art.TEXT })
end

local function icons(left: number, y: number, count: number, frame: number, slots: number?)
	for place = 1, slots or count do
		gfx.sprite(
			art.icons,
			left + INSET + INNER - 12 * ((slots or count) - place + 1),
			y,
			{ frame = if place <= count then frame else EMPTY_PIP }
		)
	end
end

function hud.digits(score: number): string
	return string.format("%07d", math.min(score, 9999999))
end

local function draw_pilot(ship: types.Ship, left: number)
	label(TEXT.score, left, 108)
	value(hud.digits(ship.score), left, 118, art.GOLD)
	if ship.lives == 0 then
		gfx.text(TEXT.shot_down, left + 64, 170, { align = "center", color = art.DANGER })
		return
	end
	local weapon = tables.weapons[ship.weapon][1].name
	label(TEXT.ships, left, 136)
	icons(left, 147, ship.lives, LIFE)
	label(TEXT.bombs, left, 163)
	icons(left, 174, ship.bombs, BOMB)
	label(TEXT.weapon, left, 190)
	gfx.text(TEXT[weapon] or weapon, left + INSET, 202, { color = art.TEXT })
	icons(left, 203, ship.weapon, PIP, #tables.weapons)
	label(TEXT.graze, left, 229)
	value(tostring(ship.grazes), left, 226)
end

function hud.draw(flight: types.Flight, invites: boolean)
	for seat, left in PANEL_LEFTS do
		local ship: types.Ship? = flight.ships[seat]
		gfx.sprite(art.panels[seat], left, 0)
		gfx.text(
			TEXT[`pilot{seat}`],
			left + 64,
			90,
			{ align = "center", color = if ship then art.SEAT_COLORS[seat] else art.DIM }
		)
		if not ship or ship.lives == 0 then
			gfx.fill_rect(left + 32, 12, 64, 64, art.INK, { opacity = 0.7 })
		elseif ship.absent > 0 then
			gfx.fill_rect(left + 32, 12, 64, 64, art.DANGER, { opacity = ship.absent / 100 })
		end
		if ship then
			draw_pilot(ship, left)
		elseif invites and flight.age % 90 < 65 then
			gfx.text(
				TEXT.join,
				left + 64,
				150,
				{ align = "center", color = art.TEXT, markup = true, player = seat, line_height = 17 }
			)
		end
	end
	local left, right = PANEL_LEFTS[1], PANEL_LEFTS[2]
	local name = tables.stages[flight.stage].name
	label(TEXT.best, left, 270)
	value(hud.digits(math.max(records.entries[1].score, rules.top_score(flight))), left, 281)
	label(TEXT.difficulty:upper(), left, 306)
	value(TEXT[flight.difficulty.id] or flight.difficulty.id, left, 319)
	label(string.format(TEXT.stage_number, flight.stage), right, 270)
	value(TEXT[name] or name, right, 282)
	label(TEXT.threat, right, 306)
	icons(right, 320, flight.rank, PIP, #tables.ranks)
end

return hud
