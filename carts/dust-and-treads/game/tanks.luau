--!strict
-- What a tank's parts add up to, and what may be fitted.

local tables = require("./tables")
local types = require("./types")

export type Totals = {
	weight: number,
	load: number,
	armour: number,
	slots: number,
	health: number,
	hit: number,
	evade: number,
}
-- "chassis", "engine", "targeting", or the number of a weapon slot.
export type Place = string | number

local WARES = tables.wares
local MOST: { [string]: number } = { main = 1, secondary = 2, special = 1 }

local tanks = {}

function tanks.new(id: string): types.Tank
	local row, weapons: { types.Gun } = tables.tanks[id], {}
	for slot, gun in tables.words(row.weapons) do
		weapons[slot] = { id = gun, used = 0 }
	end
	return {
		id = id,
		damage = 0,
		chassis = row.chassis,
		engine = row.engine,
		targeting = row.targeting,
		weapons = weapons,
	}
end

function tanks.totals(tank: types.Tank): Totals
	local chassis, engine, targeting = WARES[tank.chassis], WARES[tank.engine], WARES[tank.targeting]
	local weight = chassis.weight + engine.weight + targeting.weight
	for _, gun in tank.weapons do
		weight += WARES[gun.id].weight
	end
	return {
		weight = weight,
		load = engine.load,
		armour = chassis.armour,
		slots = chassis.slots,
		health = chassis.armour // 2 + engine.load // 4,
		hit = targeting.hit,
		evade = targeting.evade,
	}
end

function tanks.health(tank: types.Tank): number
	return math.max(tanks.totals(tank).health - tank.damage, 0)
end

function tanks.shells(gun: types.Gun): number
	local ammo = WARES[gun.id].ammo
	return if ammo < 0 then math.huge else ammo - gun.used
end

function tanks.part_at(tank: types.Tank, place: Place): tables.Ware?
	local gun: types.Gun? = tank.weapons[place :: number]
	return if gun then WARES[gun.id] else WARES[(tank :: any)[place]]
end

function tanks.suits(part: tables.Ware, place: Place): boolean
	return if type(place) == "number" then MOST[part.kind or ""] ~= nil else part.kind == place
end

-- The tank as it would be with `part`, or nothing, at `place`, and why it may not be. The garage shows this and obeys it.
function tanks.refit(tank: types.Tank, place: Place, part: tables.Ware?): (types.Tank, string?)
	local changed, counts: { [string]: number } = table.clone(tank), {}
	changed.weapons = table.clone(tank.weapons)
	if type(place) == "string" then
		(changed :: any)[place] = assert(part).id
	elseif part then
		changed.weapons[math.min(place, #tank.weapons + 1)] = { id = part.id, used = 0 }
	else
		table.remove(changed.weapons, place)
	end
	for _, gun in changed.weapons do
		local kind = WARES[gun.id].kind or ""
		counts[kind] = (counts[kind] or 0) + 1
		if counts[kind] > MOST[kind] then
			return changed, "too_many"
		end
	end
	local totals = tanks.totals(changed)
	return changed,
		if #changed.weapons > totals.slots then "no_slot" elseif totals.weight > totals.load then "too_heavy" else nil
end

function tanks.reload(tank: types.Tank)
	for _, gun in tank.weapons do
		gun.used = 0
	end
end

function tanks.service_price(tank: types.Tank): number
	local price = tank.damage * tables.rules.repair_price
	for _, gun in tank.weapons do
		price += gun.used * WARES[gun.id].price * tables.rules.shell_price / 1000
	end
	return math.ceil(price)
end

return tanks
