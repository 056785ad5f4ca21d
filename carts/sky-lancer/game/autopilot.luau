--!strict
-- Flies the attract demo, and the tests' bot. It only reads.

local rules = require("./rules")
local types = require("./types")

type Mover = { x: number, y: number, vx: number, vy: number }
type Threat = { x: number, y: number, vx: number, vy: number, radius: number }

export type Sight = {
	-- Those within `autopilot.RANGE` of the ship are enough.
	bullets: { Mover },
	mines: { Mover },
	enemies: { types.Enemy },
	pickups: { types.Pickup },
	boss: types.Boss?,
}

local HORIZON, CAUTION, CRUISE_Y = 14, 9, 305

local autopilot = { RANGE = 72 }

local function threats(sight: Sight): { Threat }
	local found: { Threat } = {}
	for _, list in { sight.bullets, sight.mines } do
		for _, mover in list do
			table.insert(found, {
				x = mover.x,
				y = mover.y,
				vx = mover.vx,
				vy = mover.vy,
				radius = if list == sight.mines then 20 else 5,
			})
		end
	end
	for _, enemy in sight.enemies do
		local kind = enemy.kind
		if kind.path ~= "ground" then
			local speed = kind.speed * (if kind.path == "dive" then 3 elseif kind.path == "hover" then 0 else 1.1)
			local vx, vy = math.cos(enemy.heading) * speed, math.sin(enemy.heading) * speed
			table.insert(found, { x = enemy.x, y = enemy.y, vx = vx, vy = vy, radius = kind.width * 0.5 + 5 })
		end
	end
	return found
end

local function goal(ship: types.Ship, sight: Sight): (number, number)
	local x, y, best = types.WIDTH / 2, CRUISE_Y, math.huge
	if sight.boss then
		x, best = sight.boss.x + (ship.seat - 1) * 12, 100
	end
	for _, enemy in sight.enemies do
		local cost = math.abs(enemy.x - ship.x) + (if enemy.kind.heavy then 0 else 60)
		if enemy.y > 0 and enemy.y < ship.y - 50 and cost < best then
			x, best = enemy.x, cost
		end
	end
	for _, pickup in sight.pickups do
		local cost = math.abs(pickup.x - ship.x) + (if pickup.kind == "medal" then 40 else -400)
		if pickup.y > 170 and cost < best then
			x, y, best = pickup.x, math.clamp(pickup.y, 220, CRUISE_Y + 20), cost
		end
	end
	return math.clamp(x, 30, types.WIDTH - 30), y
end

-- The cost of flying one way for the next few ticks, and whether it is fatal at once.
local function danger(ship: types.Ship, dx: number, dy: number, near: { Threat }): (number, boolean)
	local cost, fatal = 0, false
	for _, threat in near do
		local x, y, vx, vy = threat.x - ship.x, threat.y - ship.y, threat.vx - dx, threat.vy - dy
		local when = math.clamp(-(x * vx + y * vy) / (vx * vx + vy * vy + 1e-6), 1, HORIZON)
		local gap = math.sqrt((x + vx * when) ^ 2 + (y + vy * when) ^ 2) - threat.radius
		if gap < CAUTION then
			cost += ((CAUTION - math.max(gap, 0)) ^ 2 + (if gap < 0 then 500 - 20 * gap else 0)) * 6 / (2 + when)
			fatal = fatal or (x + 2 * vx) ^ 2 + (y + 2 * vy) ^ 2 < threat.radius ^ 2 or gap < 0 and when <= 2
		end
	end
	return cost, fatal
end

function autopilot.steer(ship: types.Ship, sight: Sight): types.Command
	local near, goal_x, goal_y = threats(sight), goal(ship, sight)
	local command: types.Command = { x = 0, y = 0, fire = true, focus = false, bomb = false }
	local lowest = math.huge
	for choice = 0, 17 do
		local x, y, focus = choice % 3 - 1, choice // 3 % 3 - 1, choice < 9
		local dx, dy = rules.step(x, y, focus)
		local end_x, end_y = rules.keep_inside(ship.x + dx * 6, ship.y + dy * 6)
		local cost, fatal = danger(ship, (end_x - ship.x) / 6, (end_y - ship.y) / 6, near)
		cost += 0.5 * math.sqrt((end_x - goal_x) ^ 2 + (end_y - goal_y) ^ 2) + math.abs(x) + math.abs(y)
		if cost < lowest then
			lowest, command.x, command.y, command.focus = cost, x, y, focus
			command.bomb = fatal and ship.shield < 3
		end
	end
	return command
end

return autopilot
