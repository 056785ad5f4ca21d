--!strict
-- Turns rows of the tables into sets of components. This is the only module that reads their columns as behaviour.

local tables = require("./tables")
local types = require("./types")

local TICKS, RULES = types.TICKS, tables.rules
-- How near an attacker comes before it eats.
local BITE = 0.55
local MOWER_X = -0.3

local units = { BITE = BITE, ENTRY_X = types.COLUMNS + 2.3 }

local function place(lawn: types.Lawn, side: string, x: number, row: number): types.Unit
	local unit: types.Unit = { side = side, age = 0, gone = false, position = { x = x, row = row, lift = 0 } }
	table.insert(lawn.units, unit)
	return unit
end

local function moving(x: number, cells_a_second: number): types.Movement
	return {
		speed = cells_a_second / TICKS,
		from = x,
		travelled = 0,
		slowed = 0,
		pushed = 0,
		flies = false,
		roam_timer = 0,
	}
end

local function attack_of(kind: tables.Kind): types.Attack?
	local damage, size = kind.damage, (kind.size or 64) / 64
	if not damage then
		return nil
	end
	local effect: types.Effect = {
		damage = damage,
		slow = (kind.slow or 0) * TICKS,
		push = kind.push or 0,
		shot = if kind.shot then tables.shots[kind.shot] else nil,
	}
	return {
		effect = effect,
		interval = (kind.interval or 1) * TICKS,
		timer = math.max((kind.ready_after or 0) * TICKS, 1),
		reach = kind.reach or BITE * size,
		back_reach = kind.back_reach or 0.2,
		side_rows = kind.side_rows or 0,
		hits_all = kind.hits_all == true,
		grounded = kind.flat == true or kind.one_use == true and not kind.fused,
		one_use = kind.one_use == true,
		fused = kind.fused == true,
		armed = false,
		engaged = false,
		since_strike = 1000,
	}
end

-- Gives `unit` the components of `kind`, in place of any that it had.
function units.become(unit: types.Unit, kind: tables.Kind)
	local old, speed, interval = unit.movement, kind.speed, (kind.make_interval or 1) * TICKS
	unit.kind, unit.attack = kind, attack_of(kind)
	unit.health = {
		points = kind.health,
		full = kind.health,
		beneath = if kind.beneath then tables.kinds[kind.beneath] else nil,
		lob_factor = kind.lob_factor or 1,
		flat = kind.flat == true,
		flash = 0,
	}
	unit.producer = if kind.makes
		then { kind = tables.kinds[kind.makes], interval = interval, timer = interval }
		else nil
	if speed then
		local movement = old or moving(unit.position.x, 0)
		movement.speed, movement.flies = -speed / TICKS, kind.flies == true
		movement.after_vault = if kind.after_vault then tables.kinds[kind.after_vault] else nil
		movement.roam_interval = if kind.roams then kind.roams * TICKS else nil
		movement.roam_timer = movement.roam_interval or 0
		unit.movement = movement
	end
end

function units.spawn(lawn: types.Lawn, side: string, kind: tables.Kind, x: number, row: number): types.Unit
	local unit = place(lawn, side, x, row)
	units.become(unit, kind)
	return unit
end

function units.shot(lawn: types.Lawn, shooter: types.Unit, effect: types.Effect, shot: tables.Shot, row: number)
	local from = shooter.position
	local unit = place(lawn, shooter.side, from.x, row)
	unit.position.lift, unit.effect, unit.movement = row - from.row, effect, moving(from.x, shot.speed)
end

function units.mower(lawn: types.Lawn, row: number)
	local unit = place(lawn, "garden", MOWER_X, row)
	unit.effect, unit.movement, unit.swept = { damage = RULES.mower_damage, slow = 0, push = 3 }, moving(MOWER_X, 0), {}
end

function units.report(lawn: types.Lawn, name: string, unit: types.Unit)
	table.insert(
		lawn.events,
		{ name = name, unit = unit, x = unit.position.x, row = unit.position.row, kind = unit.kind }
	)
end

return units
