--!strict
-- Shooting, biting, bursting and eating are all one thing: a timer, a reach and an effect.

local rules = require("../rules")
local types = require("../types")
local units = require("../units")

local function reaches(unit: types.Unit, attack: types.Attack, foe: types.Unit, facing: number): boolean
	local ahead, movement = (foe.position.x - unit.position.x) * facing, foe.movement
	if ahead > attack.reach or ahead < -attack.back_reach then
		return false
	end
	return rules.can_be_hit(foe) and not (attack.grounded and movement and (movement.flies or movement.vaulting))
end

local function nearest(lawn: types.Lawn, unit: types.Unit, attack: types.Attack): types.Unit?
	local found: types.Unit?, facing, row = nil, rules.facing(unit), unit.position.row
	for other_row = row - attack.side_rows, row + attack.side_rows do
		for _, foe in rules.foes(lawn, unit, other_row) do
			if
				(not found or foe.position.x * facing < found.position.x * facing)
				and reaches(unit, attack, foe, facing)
			then
				found = foe
			end
		end
	end
	return found
end

local function strike(lawn: types.Lawn, unit: types.Unit, attack: types.Attack, target: types.Unit?)
	local shot, row = attack.effect.shot, unit.position.row
	units.report(lawn, if attack.one_use then "burst" else "struck", unit)
	for other_row = math.max(row - attack.side_rows, 1), math.min(row + attack.side_rows, types.ROWS) do
		if shot then
			units.shot(lawn, unit, attack.effect, shot, other_row)
			continue
		end
		for _, foe in rules.foes(lawn, unit, other_row) do
			if foe == target or attack.hits_all and reaches(unit, attack, foe, rules.facing(unit)) then
				rules.hurt(lawn, foe, attack.effect)
			end
		end
	end
	attack.since_strike, unit.gone = 0, unit.gone or attack.one_use
end

local function act(lawn: types.Lawn, unit: types.Unit, attack: types.Attack)
	local movement = unit.movement
	local timer, due = rules.run_timer(attack.timer, attack.interval, rules.pace(unit))
	attack.since_strike += 1
	-- What stands still need not look around until it is about to strike.
	local target = if movement or attack.timer < 12 then nearest(lawn, unit, attack) else nil
	attack.engaged = target ~= nil
	if movement and (movement.after_vault or not target) then
		-- A walker's first bite takes a moment, and a vaulter does not stop to eat.
		attack.timer = attack.interval / 2
	elseif due and not target and not attack.fused then
		if attack.one_use and not attack.armed then
			attack.armed = true
			units.report(lawn, "armed", unit)
		end
		-- It waits, ready, so that its first strike comes at once and the next a whole interval later.
		attack.timer = 1
	elseif due then
		attack.timer = timer
		strike(lawn, unit, attack, target)
	else
		attack.timer = timer
	end
end

return function(lawn: types.Lawn)
	rules.index_targets(lawn)
	for index = 1, #lawn.units do
		local unit = lawn.units[index]
		if unit.attack and not unit.gone then
			act(lawn, unit, unit.attack)
		end
	end
end
