--!strict
-- Effects that are delivered by touch, and the cottage door.

local rules = require("../rules")
local tables = require("../tables")
local types = require("../types")
local units = require("../units")

local TOUCH, DOOR = 0.25, -0.9

-- Whether the two met at any point of this tick's moves, however long those were.
local function met(unit: types.Unit, from: number, foe: types.Unit): boolean
	local x = foe.position.x
	return unit.position.x >= x - TOUCH
		and from <= (if foe.movement then foe.movement.from else x) + TOUCH
		and rules.can_be_hit(foe)
end

local function land_shot(lawn: types.Lawn, unit: types.Unit, effect: types.Effect, from: number)
	local foes, target: types.Unit? = rules.foes(lawn, unit, unit.position.row), nil
	for _, foe in foes do
		if met(unit, from, foe) and (not target or foe.position.x < target.position.x) then
			target = foe
		end
	end
	if not target then
		return
	end
	local splash, x = if effect.shot then effect.shot.splash else 0, target.position.x
	unit.gone, unit.position.x = true, x - TOUCH
	units.report(lawn, "landed", unit)
	for _, foe in foes do
		if foe == target or splash > 0 and math.abs(foe.position.x - x) <= splash and rules.can_be_hit(foe) then
			rules.hurt(lawn, foe, effect)
		end
	end
end

local function sweep(
	lawn: types.Lawn,
	unit: types.Unit,
	effect: types.Effect,
	movement: types.Movement,
	swept: { [types.Unit]: boolean }
)
	for _, foe in rules.foes(lawn, unit, unit.position.row) do
		if not swept[foe] and foe.position.x - TOUCH <= unit.position.x and not foe.gone then
			if movement.speed == 0 then
				movement.speed = tables.rules.mower_speed / types.TICKS
				units.report(lawn, "started", unit)
			end
			if movement.from <= foe.position.x + 1 then
				swept[foe] = true
				rules.hurt(lawn, foe, effect)
			end
		end
	end
end

return function(lawn: types.Lawn)
	rules.index_targets(lawn)
	for _, unit in lawn.units do
		local effect, movement = unit.effect, unit.movement
		if effect and movement and unit.swept then
			sweep(lawn, unit, effect, movement, unit.swept)
		elseif effect and movement then
			land_shot(lawn, unit, effect, movement.from)
		end
	end
	for _, unit in lawn.units do
		if unit.side == "gang" and unit.position.x < DOOR and not unit.gone then
			lawn.outcome = "lost"
		end
	end
end
