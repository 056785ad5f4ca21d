--!strict
-- Small rules that several systems share.

local tables = require("./tables")
local types = require("./types")
local units = require("./units")

local NEARLY = 1e-9
-- Plants do not see past the lawn's edge by more than this.
local SIGHT = types.COLUMNS + 0.6

local rules = {}

-- Runs a timer down by `pace`. Gives its new value and whether it rang. The remainder carries over.
function rules.run_timer(timer: number, interval: number, pace: number?): (number, boolean)
	local left = timer - (pace or 1)
	return if left <= NEARLY then left + interval else left, left <= NEARLY
end

function rules.pace(unit: types.Unit): number
	return if unit.movement and unit.movement.slowed > 0 then tables.rules.slowed_pace else 1
end

function rules.facing(unit: types.Unit): number
	return if unit.side == "garden" then 1 else -1
end

function rules.index_targets(lawn: types.Lawn)
	for _, rows in lawn.targets do
		for _, row in rows do
			table.clear(row)
		end
	end
	for _, unit in lawn.units do
		if unit.health and not unit.gone then
			table.insert(lawn.targets[unit.side][unit.position.row], unit)
		end
	end
end

local NOBODY: { types.Unit } = {}

function rules.foes(lawn: types.Lawn, unit: types.Unit, row: number): { types.Unit }
	return lawn.targets[if unit.side == "garden" then "gang" else "garden"][row] or NOBODY
end

function rules.can_be_hit(unit: types.Unit): boolean
	local health = unit.health
	return health ~= nil and not health.flat and not unit.gone and unit.position.x <= SIGHT
end

function rules.hurt(lawn: types.Lawn, target: types.Unit, effect: types.Effect)
	local health, movement = target.health, target.movement
	local shot = effect.shot
	local damage = effect.damage * (if health and shot and shot.lobbed then health.lob_factor else 1)
	if movement then
		movement.slowed, movement.pushed =
			math.max(movement.slowed, effect.slow), math.max(movement.pushed, effect.push)
	end
	units.report(lawn, "hurt", target)
	while health do
		health.points, health.flash = health.points - damage, 6
		local beneath = health.beneath
		if health.points > 0 then
			return
		elseif not beneath then
			target.gone = true
			units.report(lawn, "destroyed", target)
			return
		end
		-- What the armour could not take goes through, at its plain strength.
		damage = math.min(-health.points, effect.damage)
		units.report(lawn, "stripped", target)
		units.become(target, beneath)
		health = target.health
	end
end

return rules
