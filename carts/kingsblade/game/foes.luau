--!strict
-- Every enemy wakes, closes in, winds up, strikes and recovers, through its list of attacks in order.

local behaviours = require("./behaviours")
local blows = require("./blows")
local bodies = require("./bodies")
local lists = require("@kit/lists")
local tables = require("./tables")
local types = require("./types")

local SIGHT, SHOUT, REPATH_TICKS, PATIENCE_TICKS = 150, 90, 15, 150
-- Nobody stirs while the area's name is on the screen.
local GRACE_TICKS = 130

local foes = {}

local function next_attack(kind: tables.Kind, health: number, turn: number): tables.Attack
	local pattern = tables.find(
		tables.attacks,
		if health <= kind.health / 2 then kind.enraged or kind.attacks else kind.attacks,
		kind.id
	)
	return pattern[turn % #pattern + 1]
end

function foes.spawn(field: types.Field, kind: tables.Kind, x: number, y: number, summoned: boolean): types.Foe
	field.last_id += 1
	local foe: types.Foe = {
		id = field.last_id,
		kind = kind,
		body = bodies.new(x, y),
		health = kind.health,
		state = if summoned then "chase" else "asleep",
		age = 0,
		turn = 0,
		attack = next_attack(kind, kind.health, 0),
		aim_x = -1,
		aim_y = 0,
		goal_x = x,
		goal_y = y,
		stun = 0,
		flash = 0,
		summoned = summoned,
	}
	table.insert(field.foes, foe)
	return foe
end

local function enter(foe: types.Foe, state: string)
	foe.state, foe.age = state, 0
end

local function sees_hero(field: types.Field, foe: types.Foe): boolean
	return field.map:cast_ray(foe.body.x, foe.body.y, field.hero.body.x, field.hero.body.y) == nil
end

local function wake(field: types.Field, foe: types.Foe)
	for _, other in field.foes do
		if other.state == "asleep" and bodies.distance(other.body, foe.body.x, foe.body.y) < SHOUT then
			enter(other, "chase")
			blows.report(field, "woken", other.body :: any)
		end
	end
end

local function close_in(field: types.Field, foe: types.Foe)
	local map, body, hero = field.map, foe.body, field.hero.body
	local size = map.tile_width
	if (foe.age + foe.id) % REPATH_TICKS == 0 or foe.age == 1 then
		local path = map:find_path(
			body.x // size,
			body.y // size,
			hero.x // size,
			hero.y // size,
			{ diagonal = true, limit = 600 }
		)
		local cell: Cell? = if path and #path > 2 then path[2] else nil
		foe.goal_x, foe.goal_y =
			if cell then (cell.column + 0.5) * size else hero.x, if cell then (cell.row + 0.5) * size else hero.y
	end
	local x, y, left = bodies.unit(foe.goal_x - body.x, foe.goal_y - body.y)
	local speed = math.min(
		foe.kind.speed
			/ 60
			* (if not foe.kind.flies and bodies.ground(map, body) == "mud" then tables.rules.mud_speed else 1),
		left
	)
	for _, other in field.foes do
		local away_x, away_y, gap = bodies.unit(body.x - other.body.x, body.y - other.body.y)
		if gap < foe.kind.radius + other.kind.radius then
			x, y = x + away_x, y + away_y
		end
	end
	bodies.move(map, body, x * speed, y * speed)
end

local function chase(field: types.Field, foe: types.Foe)
	local attack, hero = foe.attack, field.hero.body
	local x, y, distance = bodies.unit(hero.x - foe.body.x, hero.y - foe.body.y)
	foe.aim_x, foe.aim_y = if distance > 0 then x else 1, y
	-- A boss that cannot catch the hero gets on with its pattern.
	if distance <= attack.range and sees_hero(field, foe) or foe.kind.boss and foe.age > PATIENCE_TICKS then
		local warn = behaviours.all[attack.behaviour].warn
		enter(foe, "windup")
		foe.body.push_x, foe.body.push_y = 0, 0
		blows.report(field, "warn", foe.body :: any)
		if warn then
			warn(field, foe, attack)
		end
	else
		close_in(field, foe)
	end
end

local function act(field: types.Field, foe: types.Foe)
	local attack, state = foe.attack, foe.state
	local behaviour = behaviours.all[attack.behaviour]
	local step = if state == "windup" then behaviour.wind elseif state == "strike" then behaviour.strike else nil
	foe.age += 1
	if state == "asleep" then
		local is_near = bodies.distance(field.hero.body, foe.body.x, foe.body.y)
			< SIGHT * (if foe.kind.boss then 1.2 else 1)
		local is_fair = field.journey.flags.hilt and field.age > GRACE_TICKS
		if foe.health < foe.kind.health or is_near and is_fair and sees_hero(field, foe) then
			wake(field, foe)
		end
	elseif state == "chase" then
		chase(field, foe)
	elseif step then
		step(field, foe, attack)
	else
		bodies.move(field.map, foe.body, 0, 0)
	end
	if state == "windup" and foe.age >= attack.windup then
		enter(foe, "strike")
		blows.report(field, "attack", foe.body :: any, nil, attack.sound)
	elseif state == "strike" and foe.age >= attack.active then
		enter(foe, "recover")
	elseif state == "recover" and foe.age >= attack.recovery then
		foe.turn += 1
		foe.attack = next_attack(foe.kind, foe.health, foe.turn)
		enter(foe, "chase")
	end
end

local function land_marks(field: types.Field)
	local winding: { [number]: boolean } = {}
	for _, foe in field.foes do
		winding[foe.id] = foe.state == "windup" or foe.state == "strike"
	end
	lists.sift(field.marks, function(mark: types.Mark): boolean
		mark.left -= 1
		if mark.left < 0 and winding[mark.owner] then
			blows.report(field, "impact", mark :: any, mark.radius)
			if bodies.distance(field.hero.body, mark.x, mark.y) < mark.radius then
				blows.hit_hero(field, mark.attack, mark.x, mark.y)
			end
		end
		return mark.left >= 0 and winding[mark.owner] == true
	end)
end

function foes.step(field: types.Field)
	lists.sift(field.foes, function(foe: types.Foe): boolean
		return foe.health > 0
	end)
	for _, foe in field.foes do
		foe.flash = math.max(foe.flash - 1, 0)
		if foe.stun > 0 then
			foe.stun -= 1
			bodies.move(field.map, foe.body, 0, 0)
		else
			act(field, foe)
		end
	end
	for _, event in field.events do
		if event.name == "summoned" then
			foes.spawn(field, tables.kinds[event.what or ""], event.x, event.y, true)
		end
	end
	land_marks(field)
	field.shots:step(field.map)
	if blows.can_be_hurt(field) then
		for _, shot in field.shots:hit_circle(field.hero.body.x, field.hero.body.y, 4, { limit = 1 }) do
			blows.hit_hero(field, shot.tag, shot.x, shot.y)
		end
	end
end

return foes
