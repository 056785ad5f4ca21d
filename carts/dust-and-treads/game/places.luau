--!strict
-- Maps, the events on their cells, and the way to the next goal.

local tables = require("./tables")
local types = require("./types")

export type Marker = { event: number, x: number, y: number }
export type Place = { area: tables.Area, map: Map, markers: { Marker } }

local CELL = 16
local loaded: { [string]: Place } = {}

local places = { CELL = CELL }

function places.get(id: string): Place
	if not loaded[id] then
		local map, markers: { Marker } = assets.map(`maps/{id}.tmx`), {}
		for y = 0, map.rows - 1 do
			for x = 0, map.columns - 1 do
				if map:get("events", x, y) ~= 0 then
					table.insert(markers, { event = map:property(x, y, "event"), x = x, y = y })
				end
			end
		end
		loaded[id] =
			{ area = tables.areas[id] or error(`data/maps.csv has no row for {id}`, 0), map = map, markers = markers }
	end
	return loaded[id]
end

-- Every flag in `when` must be set, or unset if it starts with "!".
function places.holds(when: string?, flags: { [string]: boolean }): boolean
	for _, word in tables.words(when) do
		local flag, negations = string.gsub(word, "^!", "")
		if (flags[flag] == true) == (negations > 0) then
			return false
		end
	end
	return true
end

-- The rows of an event that apply now, and who or what stands on its cell.
function places.script(event: number?, flags: { [string]: boolean }): ({ tables.Step }, string?)
	local steps: { tables.Step }, figure: string? = {}, nil
	local rows: { tables.Step } = tables.steps[event or 0] or {}
	for _, step in rows do
		local applies, is_opened = places.holds(step.when, flags), step.action == "chest" and flags[`chest_{event}`]
		if applies and step.action == "stand" then
			figure = step.what
		elseif applies then
			figure = if is_opened then "chest_open" elseif step.action == "chest" then "chest" else figure
			if not is_opened then
				table.insert(steps, step)
			end
		end
	end
	return steps, figure
end

function places.event_at(place: Place, x: number, y: number): number?
	return place.map:property(x, y, "event")
end

function places.is_blocked(place: Place, x: number, y: number, flags: { [string]: boolean }): boolean
	local map, event = place.map, places.event_at(place, x, y)
	if x < 0 or y < 0 or x >= map.columns or y >= map.rows or map:property(x, y, "blocked") then
		return true
	end
	return event ~= nil and select(2, places.script(event, flags)) ~= nil
end

function places.spot(id: string, name: string): (number, number)
	for _, object in places.get(id).map:objects("spots") do
		if object.name == name then
			return object.x // CELL, object.y // CELL
		end
	end
	return error(`maps/{id}.tmx has no spot named "{name}"`, 0)
end

-- Those who come from another map arrive at the spot that is named after it.
function places.travel(journey: types.Journey, id: string, from: string)
	local area = tables.areas[id]
	journey.x, journey.y = places.spot(id, from)
	journey.map = id
	if area.on_foot and area.parent == "world" then
		journey.town, journey.flags[`seen_{id}`] = id, true
	end
end

function places.zone(place: Place, x: number, y: number): string?
	for _, object in place.map:objects("spots") do
		local across, down = x * CELL - object.x, y * CELL - object.y
		if object.type == "zone" and across >= 0 and down >= 0 and across < object.width and down < object.height then
			return object.name
		end
	end
	return place.area.zone
end

function places.goal(journey: types.Journey): tables.Goal
	for _, goal in tables.goals do
		if not journey.flags[goal.flag] then
			return goal
		end
	end
	return tables.goals[#tables.goals]
end

-- The cell of this map to head for, on the way to `event` on the map `goal`.
function places.towards(place: Place, goal: string, event: number): Marker?
	local here, next_map: string? = place.area.id, goal
	while next_map and next_map ~= here and tables.areas[next_map].parent ~= here do
		next_map = tables.areas[next_map].parent
	end
	for _, marker in place.markers do
		local step: tables.Step? = (tables.steps[marker.event] or {})[1]
		local is_door = step ~= nil and step.action == "teleport" and step.what == (next_map or place.area.parent)
		if if goal == here then marker.event == event else is_door then
			return marker
		end
	end
	return nil
end

return places
