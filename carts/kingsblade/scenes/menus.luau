--!strict
-- The smith, the shop, the inventory, skills, pausing and falling: each a list with a line about the row under the cursor.

local art = require("../view/art")
local flow = require("./flow")
local hud = require("../view/hud")
local journeys = require("../game/journeys")
local menu = require("@kit/menu")
local pages = require("./pages")
local scenes = require("@kit/scenes")
local slots = require("../game/slots")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local types = require("../game/types")
local ui = require("@kit/ui")

type Journey = types.Journey
type Row = { id: string, label: string, about: string?, icon: string?, choose: (() -> ())? }

local TEXT = tables.text

local menus = {}

-- `list` is asked again after every update, so the rows always say what is so. A row that cannot be chosen is dim.
local function open(name: string, journey: Journey, note: string, list: () -> { Row }, can_close: boolean): scenes.Scene
	local choices = menu.new(
		{},
		{ x = 240, y = 0, spacing = 17, rows = 8, back = if can_close then flow.close else nil }
	)
	local state, height = { menu = choices, rows = list() }, 0

	local function refresh()
		state.rows, choices.items = list(), {}
		for index, row in state.rows do
			choices.items[index] = { label = row.label, choose = row.choose, disabled = row.choose == nil }
		end
		height = 108 + 17 * math.min(#state.rows, 8)
		choices.options.y = (270 - height) // 2 + 56
	end

	local function draw()
		local top, row = (270 - height) // 2, state.rows[choices.selected]
		if flow.stack.top and flow.stack.top.name ~= name then
			return
		end
		gfx.fade(art.INK, 0.5)
		ui.box(56, top, 368, height)
		art.write(TEXT[name], 240, top + 8, art.GOLD, "center", 2)
		art.write(note, 240, top + 37, art.DIM, "center")
		choices:draw()
		for index = choices.first_shown, math.min(#state.rows, choices.first_shown + 7) do
			local icon = state.rows[index].icon
			if icon then
				art.icon(icon, 122, choices.options.y + 17 * (index - choices.first_shown) - 1)
			end
		end
		art.write(row.about or "", 240, top + height - 47, art.GOOD, "center")
		hud.draw_purse(journey, 96, top + height - 28, { "gold", "ore", "gem", "potion", "shard" }, 62)
	end

	local function keep()
		slots.write(journey)
	end

	refresh()
	return {
		name = name,
		transparent = true,
		state = state,
		enter = keep,
		leave = keep,
		update = function()
			choices:update()
			refresh()
		end,
		draw = draw,
	}
end

local BACK: Row = { id = "back", label = TEXT.back, choose = flow.close }

local function offer(is_allowed: boolean, sound: string, action: () -> ()): (() -> ())?
	local function choose()
		sounds.play(sound)
		action()
	end
	return if is_allowed then choose else nil
end

function menus.smith(journey: Journey): scenes.Scene
	local function forge()
		journeys.forge(journey)
	end
	return open("smith", journey, TEXT.smith_line, function(): { Row }
		local now, level: tables.Level? = tables.forge[journey.forge + 1], tables.forge[journey.forge + 2]
		if not level then
			return { { id = "back", label = TEXT.back, about = TEXT.forge_done, choose = flow.close } }
		end
		local price =
			`{level.gold} {TEXT.gold}, {level.ore} {TEXT.ore}{if level.gem > 0 then `, {level.gem} {TEXT.gem}` else ""}`
		local bonus = if level.critical > 0
			then string.format(TEXT.forge_critical, math.round(100 * level.critical))
			elseif level.steal > 0 then string.format(TEXT.forge_steal, math.round(100 * level.steal))
			else ""
		local label, about =
			`{string.format(TEXT.forge_to, level.level)}:  {price}`,
			`{string.format(TEXT.forge_about, now.attack, level.attack)} {bonus}`
		return {
			{ id = "forge", label = label, about = about, choose = offer(journeys.can_forge(journey), "forge", forge) },
			BACK,
		}
	end, true)
end

local function ware_row(ware: tables.Ware, note: string | number, choose: (() -> ())?): Row
	return {
		id = ware.id,
		label = `{tables.name(ware.id)}   {note}`,
		about = TEXT[`{ware.id}_about`],
		icon = ware.id,
		choose = choose,
	}
end

function menus.shop(journey: Journey): scenes.Scene
	return open("shop", journey, TEXT.shop_line, function(): { Row }
		local rows: { Row } = {}
		for _, ware in tables.ware_list do
			local function buy()
				journeys.buy(journey, ware)
			end
			if ware.price then
				local is_owned = journeys.is_accessory(ware) and journeys.count(journey, ware.id) > 0
				table.insert(
					rows,
					ware_row(
						ware,
						if is_owned then TEXT.owned else `{ware.price} {TEXT.gold}`,
						offer(journeys.can_buy(journey, ware), "coin", buy)
					)
				)
			end
		end
		table.insert(rows, BACK)
		return rows
	end, true)
end

local function inventory(journey: Journey): scenes.Scene
	return open("inventory", journey, string.format(TEXT.forged, journey.forge), function(): { Row }
		local rows: { Row }, stats = {}, journeys.stats(journey)
		for _, ware in tables.ware_list do
			local count, is_accessory = journeys.count(journey, ware.id), journeys.is_accessory(ware)
			local function wear()
				journey.accessory = if journey.accessory == ware.id then nil else ware.id
			end
			if count > 0 and ware.price then
				table.insert(
					rows,
					ware_row(
						ware,
						if not is_accessory then count elseif journey.accessory == ware.id then TEXT.worn else "",
						offer(is_accessory, "pickup", wear)
					)
				)
			end
		end
		local about = string.format(
			TEXT.stats,
			stats.attack,
			stats.health,
			math.round(100 * stats.critical),
			math.round(100 * stats.steal)
		)
		table.insert(rows, { id = "back", label = TEXT.back, about = about, choose = flow.close })
		return rows
	end, true)
end

local function skills(journey: Journey): scenes.Scene
	return open("skills", journey, TEXT.points_from, function(): { Row }
		local rows: { Row } = {}
		for _, move in tables.move_list do
			local function learn()
				journeys.learn(journey, move)
			end
			if move.button and (move.points or journey.skills[move.id]) then
				local note = if journey.skills[move.id]
					then TEXT.learned
					else string.format(TEXT.cost, journey.points, move.points or 0)
				local label = `[{move.button}] {tables.name(move.id)}   {note}`
				table.insert(rows, {
					id = move.id,
					label = label,
					about = TEXT[`{move.id}_about`],
					icon = move.id,
					choose = offer(journeys.can_learn(journey, move), "learn", learn),
				})
			end
		end
		table.insert(rows, BACK)
		return rows
	end, true)
end

local function row(id: string, choose: (() -> ())?): Row
	return { id = id, label = TEXT[id], choose = choose }
end

local function to_camp(journey: Journey): Row
	local function go()
		flow.travel(journey, "hub", false)
	end
	return row("to_camp", if tables.areas[journey.area].region then go else nil)
end

function menus.pause(journey: Journey): scenes.Scene
	local function opener(make: (Journey) -> scenes.Scene): () -> ()
		return function()
			flow.stack:push(make(journey))
		end
	end
	local rows: { Row } = {
		row("resume", flow.close),
		row("inventory", opener(inventory)),
		row("skills", opener(skills)),
		row("controls", opener(pages.controls)),
		to_camp(journey),
		row("to_title", flow.to_title),
	}
	return open("paused", journey, tables.name(journey.area), function(): { Row }
		return rows
	end, true)
end

function menus.fallen(journey: Journey): scenes.Scene
	local function retry()
		flow.play(journey)
	end
	journeys.heal(journey, math.huge)
	sounds.music("lose", true)
	local rows: { Row } = { row("retry", retry), to_camp(journey), row("to_title", flow.to_title) }
	return open("fallen", journey, TEXT.fallen_about, function(): { Row }
		return rows
	end, false)
end

return menus
