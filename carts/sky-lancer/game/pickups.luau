--!strict
local effects = require("./effects")
local lists = require("@kit/lists")
local rules = require("./rules")
local ships = require("./ships")
local sounds = require("./sounds")
local tables = require("./tables")
local types = require("./types")

local RULES = tables.rules
local REACH, MAGNET = 18, 56

local pickups = {}

local function collect(flight: types.Flight, ship: types.Ship, pickup: types.Pickup)
	local kind = pickup.kind
	if kind == "life" then
		ships.add_life(flight, ship)
	elseif kind == "power" and ship.weapon < #tables.weapons then
		ship.weapon += 1
		local name = tables.weapons[ship.weapon][1].name
		effects.notice(flight.effects, tables.text[name] or name, pickup.x, pickup.y - 16)
		sounds.play("power")
	elseif kind == "bomb" and ship.bombs < RULES.most_bombs then
		ship.bombs += 1
		effects.notice(flight.effects, tables.text.pickup_bomb, pickup.x, pickup.y - 16)
		sounds.play("pickup")
	else
		local points = if kind == "medal" then RULES.medal_score else RULES.spare_pickup_score
		ships.award(flight, ship, points)
		effects.notice(flight.effects, tostring(points), pickup.x, pickup.y - 16)
		sounds.play("medal", pickup.x)
	end
	effects.sparks(flight.effects, pickup.x, pickup.y, 8, 2.5)
end

-- Says whether it is still there.
local function drift(flight: types.Flight, pickup: types.Pickup): boolean
	pickup.age += 1
	pickup.x = math.clamp(pickup.x + 0.5 * math.cos(pickup.age / 30), 10, types.WIDTH - 10)
	pickup.y += math.min(pickup.age / 20 - 1, if pickup.kind == "medal" then 1.3 else 0.7)
	for _, ship in flight.ships do
		local dx, dy = ship.x - pickup.x, ship.y - pickup.y
		local distance = if rules.is_flying(ship) then math.sqrt(dx * dx + dy * dy) else math.huge
		if distance <= REACH then
			collect(flight, ship, pickup)
			return false
		elseif distance <= MAGNET or flight.part == "clear" and distance < math.huge then
			pickup.x, pickup.y = pickup.x + 4 * dx / distance, pickup.y + 4 * dy / distance
			break
		end
	end
	return pickup.y < types.HEIGHT + 10
end

function pickups.step(flight: types.Flight)
	lists.sift(flight.pickups, function(pickup: types.Pickup): boolean
		return drift(flight, pickup)
	end)
end

return pickups
