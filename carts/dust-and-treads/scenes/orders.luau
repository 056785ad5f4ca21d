--!strict
-- Asking the player what each hero does this round.

local battles = require("../game/battles")
local party = require("../game/party")
local picker = require("./picker")
local tables = require("../game/tables")
local tanks = require("../game/tanks")

export type Desk = {
	battle: battles.Battle,
	list: picker.Picker,
	-- Which list is up: "command", "item" or "target".
	asking: string,
	unit: battles.Unit?,
	-- While a target is chosen: the weapon, and who each row stands for.
	weapon: battles.Weapon?,
	candidates: { battles.Unit },
	-- Each hero's last command.
	habits: { number },
}

local TEXT, LIST_X = tables.text, 130

local orders = {}

function orders.new(battle: battles.Battle): Desk
	return { battle = battle, list = picker.new(LIST_X, 22, 176, 5), asking = "", candidates = {}, habits = {} }
end

local function ask(desk: Desk, asking: string, rows: { picker.Row }, start: number?): string?
	-- The list stands aside from the monsters that are being aimed at.
	desk.asking, desk.list.x = asking, if asking == "target" and desk.weapon then 4 else LIST_X
	return picker.ask(desk.list, rows, start, if asking == "command" then { "x" } :: { Button } else nil)
end

local function choose_target(
	desk: Desk,
	units: { battles.Unit },
	weapon: battles.Weapon?,
	item: tables.Ware?
): battles.Unit?
	local rows: { picker.Row } = {}
	for index, unit in units do
		local is_useless = item ~= nil
			and unit.hero ~= nil
			and not party.would_help(desk.battle.journey, item, unit.hero)
		rows[index] = {
			id = `{unit.number}`,
			label = tables.name(unit.monster or unit.hero),
			note = `{battles.stats(desk.battle, unit).health}`,
			disabled = is_useless,
		}
	end
	desk.weapon, desk.candidates = weapon, units
	return if weapon and (#units == 1 or weapon.spread == "all")
		then units[1]
		elseif ask(desk, "target", rows) then units[desk.list.selected]
		else nil
end

local function item_rows(desk: Desk): { picker.Row }
	local rows: { picker.Row } = {}
	for _, ware in tables.ware_list do
		local count = party.count(desk.battle.journey, ware.id)
		if ware.does and ware.does ~= "travel" and count > 0 then
			table.insert(rows, picker.ware(ware, `{count}`))
		end
	end
	return rows
end

local function choose_item(desk: Desk): battles.Order?
	local item: tables.Ware? = tables.wares[ask(desk, "item", item_rows(desk)) or ""]
	local target = if item and item.does ~= "blast" then choose_target(desk, desk.battle.allies, nil, item) else nil
	return if item and (target or item.does == "blast") then { item = item, target = target } else nil
end

-- Gives an order, or nil and "back", "x" or "flee".
local function ask_hero(desk: Desk, unit: battles.Unit): (battles.Order?, string?)
	local weapons, rows: { picker.Row } = battles.weapons(desk.battle, unit), {}
	for index, weapon in weapons do
		local shells = if weapon.gun then tanks.shells(weapon.gun) else math.huge
		local note = if shells < math.huge then `{shells}` else ""
		rows[index] = {
			id = `{index}`,
			label = weapon.name,
			note = note,
			icon = if weapon.gun then weapon.kind else "heart",
			disabled = shells <= 0,
		}
	end
	table.insert(rows, { id = "item", label = TEXT.item, icon = "heal", disabled = #item_rows(desk) == 0 })
	table.insert(rows, { id = "flee", label = TEXT.flee, icon = "travel", disabled = desk.battle.bounty ~= nil })
	desk.unit = unit
	while true do
		local id = ask(desk, "command", rows, desk.habits[unit.number])
		local index, order: battles.Order? = tonumber(id or ""), nil
		if index then
			local target = choose_target(desk, battles.in_range(desk.battle, weapons[index].range), weapons[index])
			desk.habits[unit.number], order = index, if target then { weapon = index, target = target } else nil
		elseif id == "item" then
			order = choose_item(desk)
		else
			return nil, id or "back"
		end
		if order then
			return order, nil
		end
	end
end

-- Inside a task: gives this round's orders, by unit number.
function orders.gather(desk: Desk): { [number]: battles.Order }
	local allies, given: { [number]: battles.Order }, turn = battles.standing(desk.battle, desk.battle.allies), {}, 1
	while turn <= #allies do
		local order, other = ask_hero(desk, allies[turn])
		if other == "flee" then
			return { [allies[turn].number] = {} }
		elseif other == "x" then
			for rest = turn, #allies do
				given[allies[rest].number] = battles.quick_order(desk.battle, allies[rest])
			end
			break
		elseif order then
			given[allies[turn].number] = order
		end
		turn = math.max(turn + (if order then 1 else -1), 1)
	end
	return given
end

-- Who to point at on the field, and the line that describes the row under the cursor.
function orders.hint(desk: Desk): ({ battles.Unit }, string)
	local unit, weapon, list = desk.unit, desk.weapon, desk.list
	local ware: tables.Ware? = tables.wares[picker.pointed(list)]
	if not unit or not list.open then
		return {}, ""
	elseif desk.asking == "target" then
		local target = desk.candidates[list.selected]
		if not weapon then
			return { target }, ""
		end
		local stats = battles.stats(desk.battle, target)
		local chance, least =
			battles.chance(battles.stats(desk.battle, unit).hit, stats.evade),
			math.max(weapon.attack - stats.armour // 2, 1)
		return battles.targets(desk.battle, weapon.range, weapon.spread, target),
			string.format(TEXT.forecast, chance, least)
	elseif ware then
		return { unit }, string.format(TEXT[`does_{ware.does}`], ware.amount)
	end
	local pointed: battles.Weapon? = battles.weapons(desk.battle, unit)[list.selected]
	return { unit },
		if pointed
			then string.format(TEXT.about_weapon, pointed.attack, pointed.range, TEXT[`spread_{pointed.spread}`])
			else ""
end

return orders
