--!strict
-- One visit to an area: what its map holds, the order of a tick, and its ways out.

local art = require("../view/art")
local blows = require("./blows")
local bodies = require("./bodies")
local foes = require("./foes")
local heroes = require("./heroes")
local hitstop = require("@kit/hitstop")
local journeys = require("./journeys")
local tables = require("./tables")
local types = require("./types")

local RULES = tables.rules
local REACH, DOORWAY, AMBUSH_DISTANCE, AMBUSH_WARNING = 30, 14, 100, 30
local SPOKEN_TO: { [string]: boolean } = { smith = true, shop = true, altar = true, hilt = true, chest = true }

local fields = {}

function fields.new(journey: types.Journey): types.Field
	local area, flags = tables.areas[journey.area], journey.flags
	local map = assets.map(`maps/{area.id}.tmx`)
	local field: types.Field = {
		journey = journey,
		area = area,
		map = map,
		age = 0,
		hero = nil :: any,
		foes = {},
		last_id = 0,
		natives = {},
		ambushes = area.ambushes or 0,
		is_fighting = false,
		things = {},
		marks = {},
		blades = {},
		events = {},
		shots = world.swarm({
			image = art.shots,
			animation = "play",
			face = true,
			radius = 4,
			life = 300,
			bounds = { 0, 0, map.width, map.height },
		}),
		hitstop = hitstop.new(),
		random = world.random(),
	}
	for _, object in map:objects("things") do
		local class = object.type
		if class == "start" then
			field.hero = heroes.new(field, object.x, object.y)
		elseif class ~= "enemy" then
			local used = flags[if class == "chest" then `chest_{area.id}` else class] == true
			table.insert(field.things, { class = class, name = object.name, x = object.x, y = object.y, used = used })
		elseif not flags[`slain_{object.name}`] then
			local kind = tables.find(tables.kinds, object.name, `maps/{area.id}.tmx`)[1]
			table.insert(field.natives, kind)
			foes.spawn(field, kind, object.x, object.y, false)
		end
	end
	assert(field.hero, `maps/{area.id}.tmx has no start`)
	return field
end

-- 1 when they are down, 2 as a warning, and 3 when they hurt.
function fields.spikes(field: types.Field): number
	local part = field.age / tables.ticks(RULES.spike_period) % 1
	return if part < 0.55 then 1 elseif part < 0.75 then 2 else 3
end

function fields.is_open(field: types.Field, exit: types.Thing): boolean
	local flags = field.journey.flags
	return #field.foes == 0 and flags[if exit.name == "throne" then "kingsblade" else "hilt"] == true
end

-- The area that the hero has stepped through to, if he has. A gate in the camp leads as far as he has been.
function fields.way_out(field: types.Field): string?
	for _, thing in field.things do
		if
			thing.class == "exit"
			and bodies.distance(field.hero.body, thing.x, thing.y) < DOORWAY
			and fields.is_open(field, thing)
		then
			for _, area in tables.area_list do
				if not field.area.next and area.region == thing.name then
					return field.journey.reached[thing.name] or area.id
				end
			end
			return field.area.next
		end
	end
	return nil
end

function fields.travel(journey: types.Journey, id: string, is_finished: boolean)
	local from, to = tables.areas[journey.area].region, tables.areas[id].region
	if from and is_finished then
		journey.reached[from] = nil :: any
	end
	if to then
		journey.reached[to] = id
	end
	journey.area = id
	journeys.heal(journey, if to then 0 else math.huge)
end

-- What a press would speak to or open, in place of a swing.
function fields.within_reach(field: types.Field): types.Thing?
	for _, thing in field.things do
		if
			not field.is_fighting
			and SPOKEN_TO[thing.class]
			and not thing.used
			and bodies.distance(field.hero.body, thing.x, thing.y) < REACH
		then
			return thing
		end
	end
	return nil
end

function fields.open_chest(field: types.Field, chest: types.Thing)
	chest.used, field.journey.flags[`chest_{field.area.id}`] = true, true
	blows.report(field, "chest", chest :: any)
	blows.drop_loot(field, field.area.chest, chest.x, chest.y)
end

local function ambush(field: types.Field)
	local hero, turn = field.hero.body, field.random:number(0, 2 * math.pi)
	field.ambushes -= 1
	for place = 1, RULES.ambush_size do
		local body, angle = bodies.new(hero.x, hero.y), turn + 2 * math.pi * place / RULES.ambush_size
		bodies.move(field.map, body, AMBUSH_DISTANCE * math.cos(angle), AMBUSH_DISTANCE * math.sin(angle))
		local foe = foes.spawn(field, field.natives[field.random:integer(1, #field.natives)], body.x, body.y, false)
		foe.state, foe.stun = "chase", AMBUSH_WARNING + 8 * place
		blows.report(field, "summoned", body :: any)
	end
	blows.report(field, "blink", hero :: any)
end

-- The end of a fight brings the next ambush, while there are any.
local function watch_fight(field: types.Field)
	local was_fighting = field.is_fighting
	field.is_fighting = false
	for _, foe in field.foes do
		field.is_fighting = field.is_fighting or foe.state ~= "asleep"
	end
	if was_fighting and not field.is_fighting and field.ambushes > 0 then
		ambush(field)
	end
end

-- Says whether the action ran, which it does not in a hit-stop.
function fields.step(field: types.Field, command: types.Command): boolean
	table.clear(field.events)
	if not field.hitstop:update() then
		return false
	end
	local body, were_left = field.hero.body, #field.foes
	field.age += 1
	heroes.step(field, command)
	foes.step(field)
	watch_fight(field)
	for _, thing in field.things do
		if
			thing.class == "spikes"
			and math.abs(thing.x - body.x) < 9
			and math.abs(thing.y - body.y) < 9
			and fields.spikes(field) == 3
		then
			blows.hit_hero(field, RULES.spike_attack, thing.x, thing.y)
		elseif thing.class == "exit" and were_left > 0 and #field.foes == 0 then
			blows.report(field, "unseal", thing :: any)
		end
	end
	return true
end

return fields
