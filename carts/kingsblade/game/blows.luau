--!strict
-- Damage, in both directions.

local bodies = require("./bodies")
local journeys = require("./journeys")
local tables = require("./tables")
local types = require("./types")

local RULES, ticks = tables.rules, tables.ticks
local HURT_KNOCKBACK = 150

local blows = {}

function blows.report(field: types.Field, name: string, body: { x: number, y: number }, amount: number?, what: string?)
	table.insert(field.events, { name = name, x = body.x, y = body.y, amount = amount, what = what })
end

-- `luck` is from 0.9 to 1.1.
function blows.damage(attack: number, multiplier: number, critical: boolean, luck: number, defence: number): number
	local raw = attack * multiplier * (if critical then RULES.critical_damage else 1) * luck
	-- The small addition keeps 19.999... from rounding down when it is 20.
	return math.max(math.floor(raw * (1 - defence / (defence + 100)) + 1e-9), 1)
end

function blows.drop_loot(field: types.Field, name: string?, x: number, y: number)
	local drops: { journeys.Drop } = if name then journeys.roll(field.journey, name, field.random) else {}
	for _, drop in drops do
		blows.report(field, "loot", { x = x, y = y }, journeys.gain(field.journey, drop), drop.item)
	end
end

local function slay(field: types.Field, foe: types.Foe)
	local kind = foe.kind
	blows.report(field, if kind.boss then "boss_down" else "slain", foe.body :: any, nil, kind.id)
	blows.drop_loot(field, if foe.summoned then nil else kind.loot, foe.body.x, foe.body.y)
	if kind.boss then
		field.journey.flags[`slain_{kind.id}`] = true
		field.shots:clear()
		field.hitstop:freeze(20)
		field.hitstop:slow(90, 0.3)
		for _, other in field.foes do
			other.health = if other.summoned then 0 else other.health
		end
	end
end

function blows.hit_foe(field: types.Field, foe: types.Foe, move: tables.Move)
	local hero, stats, random = field.hero, journeys.stats(field.journey), field.random
	local critical = random:chance(stats.critical)
	local damage = blows.damage(stats.attack, move.multiplier, critical, random:number(0.9, 1.1), foe.kind.defence)
	hero.stolen += math.min(damage, foe.health) * stats.steal
	journeys.heal(field.journey, hero.stolen // 1)
	hero.stolen, foe.health, foe.flash = hero.stolen % 1, foe.health - damage, 6
	-- A boss keeps to its pattern, and only a finisher stops a blow that is already on its way.
	if not foe.kind.boss then
		bodies.knock(foe.body, hero.body.x, hero.body.y, move.knockback)
		if foe.state ~= "windup" and foe.state ~= "strike" or move.stun > 0.3 then
			foe.state, foe.age, foe.stun = "chase", 0, ticks(move.stun)
		end
	end
	field.hitstop:freeze(if move.finisher then 7 elseif critical then 5 else 3)
	blows.report(
		field,
		if critical then "critical" elseif move.finisher then "smash" else "hit",
		{ x = foe.body.x, y = foe.body.y - foe.kind.radius },
		damage
	)
	if foe.health <= 0 then
		if move.finisher then
			field.hitstop:slow(24, 0.35)
		end
		slay(field, foe)
	end
end

function blows.can_be_hurt(field: types.Field): boolean
	return field.hero.safe == 0 and field.hero.machine.current ~= "dash" and field.journey.health > 0
end

function blows.hit_hero(field: types.Field, attack: number, x: number, y: number)
	local hero, journey = field.hero, field.journey
	if not blows.can_be_hurt(field) then
		return
	end
	local damage = blows.damage(attack, 1, false, field.random:number(0.9, 1.1), RULES.defence)
	journey.health, hero.safe = math.max(journey.health - damage, 0), ticks(RULES.safe_time)
	-- A swing cannot be interrupted, though it can be paid for.
	if hero.machine.current ~= "attack" or journey.health == 0 then
		bodies.knock(hero.body, x, y, HURT_KNOCKBACK)
		hero.machine:go("hurt")
	end
	field.hitstop:freeze(if journey.health == 0 then 24 else 5)
	blows.report(field, "hurt", { x = hero.body.x, y = hero.body.y - types.WAIST }, damage)
end

return blows
