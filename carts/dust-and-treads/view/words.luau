--!strict
-- How wares and heroes are described.

local art = require("./art")
local party = require("../game/party")
local tables = require("../game/tables")
local tanks = require("../game/tanks")
local types = require("../game/types")
local ui = require("@kit/ui")

local TEXT = tables.text

local words = {}

function words.gold(amount: number): string
	return string.format(TEXT.gold, amount)
end

function words.about(ware: tables.Ware): string
	local kind = ware.kind
	if not kind then
		return string.format(TEXT[`does_{ware.does}`], ware.amount)
	end
	local shells = if ware.ammo < 0 then TEXT.endless else string.format(TEXT.shell_count, ware.ammo)
	local numbers = if kind == "chassis"
		then string.format(TEXT.about_chassis, ware.armour, ware.slots)
		elseif kind == "engine" then string.format(TEXT.about_engine, ware.load)
		elseif kind == "targeting" then string.format(TEXT.about_targeting, ware.hit, ware.evade)
		else string.format(TEXT.about_weapon, ware.attack, ware.range, shells)
	local spread = if ware.attack > 0 then `   {TEXT[`spread_{ware.spread}`]}` else ""
	return `[#60c8c0]{TEXT[kind]}[/]   {TEXT.weight} {ware.weight}{spread}\n{numbers}`
end

-- A hero's health and their tank's, in a box 160 by 50.
function words.draw_card(journey: types.Journey, hero: types.Hero, x: number, y: number, is_lit: boolean?)
	local tank, health, full = party.tank_of(journey, hero), party.health(hero), party.grown(hero, "hp")
	ui.box(x, y, 160, 50)
	gfx.sprite(art.picture(`portraits/{hero.id}`), x + 5, y + 5, { tint = if health > 0 then nil else 0x806060 })
	art.write(tables.name(hero), x + 50, y + 5, if is_lit then art.GOLD else art.TEXT)
	art.write(string.format(TEXT.level, hero.level), x + 152, y + 5, art.DIM, "right")
	local function gauge(icon: string, top: number, now: number, most: number, color: number)
		art.icon(icon, x + 49, top - 2)
		art.bar(x + 63, top + 3, 60, now / most, if now < most / 4 then art.BAD else color)
		gfx.text(now, x + 152, top, { font = "small", align = "right", color = if now == 0 then art.BAD else art.TEXT })
	end
	gauge("heart", y + 21, health, full, art.GOOD)
	if tank then
		gauge("chassis", y + 33, tanks.health(tank), tanks.totals(tank).health, art.TEAL)
	end
end

return words
