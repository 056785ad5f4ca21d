--!strict
local ease = require("@kit/ease")
local rules = require("../rules")
local types = require("../types")
local units = require("../units")

local VAULT_TICKS, VAULT_LENGTH, VAULT_HEIGHT = 50, 1.3, 0.9
local PUSH_SPEED, SETTLE_SPEED = 0.06, 0.04

local function vault(lawn: types.Lawn, unit: types.Unit, movement: types.Movement, ticks: number)
	local position, landed, health = unit.position, movement.after_vault, unit.health
	position.x -= VAULT_LENGTH / VAULT_TICKS
	position.lift = VAULT_HEIGHT * math.sin(math.pi * ticks / VAULT_TICKS)
	movement.vaulting = if ticks < VAULT_TICKS then ticks else nil
	if ticks == 1 then
		units.report(lawn, "vaulted", unit)
	elseif ticks == VAULT_TICKS and landed and health then
		units.become(unit, landed)
		unit.health = health
	end
end

local function roam(lawn: types.Lawn, unit: types.Unit, movement: types.Movement, interval: number)
	local due
	movement.roam_timer, due = rules.run_timer(movement.roam_timer, interval)
	local position, step = unit.position, if due and lawn.random:chance(0.5) then 1 else -1
	step = if table.find(lawn.open_rows, position.row + step) then step else -step
	if due and table.find(lawn.open_rows, position.row + step) then
		position.row, position.lift = position.row + step, position.lift + step
	end
end

local function move(lawn: types.Lawn, unit: types.Unit, movement: types.Movement)
	local position, is_blocked = unit.position, unit.attack ~= nil and unit.attack.engaged
	movement.from = position.x
	if movement.vaulting or is_blocked and movement.after_vault then
		vault(lawn, unit, movement, (movement.vaulting or 0) + 1)
	elseif movement.pushed > 0 then
		local step = math.min(movement.pushed, PUSH_SPEED)
		position.x, movement.pushed = math.min(position.x + step, units.ENTRY_X), movement.pushed - step
	elseif not is_blocked then
		-- Nobody dawdles in the lane, out of the plants' sight.
		local hurry = if unit.health and position.x > types.COLUMNS + 0.8
			then math.max(0.008 / -movement.speed, 1)
			else 1
		position.x += movement.speed * rules.pace(unit) * hurry
	end
	movement.travelled += math.abs(position.x - movement.from)
	movement.slowed = math.max(movement.slowed - 1, 0)
	if not movement.vaulting then
		position.lift = ease.approach(position.lift, 0, if unit.health then SETTLE_SPEED else 2 * SETTLE_SPEED)
	end
	if movement.roam_interval then
		roam(lawn, unit, movement, movement.roam_interval)
	end
end

return function(lawn: types.Lawn)
	for _, unit in lawn.units do
		if unit.movement and not unit.gone then
			move(lawn, unit, unit.movement)
		end
	end
end
