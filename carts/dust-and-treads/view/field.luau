--!strict
-- A map, who stands on it, the party in file, and the pointer to the next goal.

local art = require("./art")
local camera = require("@kit/camera")
local party = require("../game/party")
local places = require("../game/places")
local tables = require("../game/tables")
local types = require("../game/types")
local ui = require("@kit/ui")

type Footstep = { x: number, y: number, facing: number }
-- `trail` is the cells last stood on, newest first, and `left` is the ticks left of this step.
export type Walk = { trail: { Footstep }, left: number, age: number, talking_to: number? }

local CELL, STEP_TICKS, TRAIL, NAME_TICKS = places.CELL, 8, 6, 120

local BOSSES: { [string]: boolean } = {}
for _, bounty in tables.bounty_list do
	BOSSES[tables.monsters[bounty.monster].sprite] = true
end

local field = { STEP_TICKS = STEP_TICKS }

function field.new_walk(journey: types.Journey): Walk
	local here: Footstep = { x = journey.x, y = journey.y, facing = journey.facing }
	return { trail = table.create(TRAIL, here), left = 0, age = 0 }
end

function field.record_step(walk: Walk, journey: types.Journey)
	table.insert(walk.trail, 1, { x = journey.x, y = journey.y, facing = journey.facing })
	walk.trail[TRAIL + 1], walk.left = nil :: any, STEP_TICKS
end

function field.position(walk: Walk, index: number): (number, number)
	local to, from, part = walk.trail[index], walk.trail[index + 1], walk.left / STEP_TICKS
	return CELL * math.lerp(to.x, from.x, part), CELL * math.lerp(to.y, from.y, part)
end

local function draw_figure(image: Image, frame: number, x: number, y: number, nudge: number)
	gfx.order(1, y + nudge)
	gfx.sprite(
		art.shadow,
		x + CELL / 2,
		y + CELL - 2,
		{ centered = true, opacity = 0.25, scale_x = image.width / 56, scale_y = 0.6 }
	)
	gfx.sprite(
		image,
		x + CELL / 2,
		y + CELL + (if image.width == 32 then 4 else 0),
		{ frame = frame, origin_x = image.width / 2, origin_y = image.height }
	)
end

local THINGS = tables.words("chest chest_open sign terminal station gate")

local function draw_marker(marker: places.Marker, journey: types.Journey, walk: Walk)
	local _, figure = places.script(marker.event, journey.flags)
	local x, y, beat = marker.x * CELL, marker.y * CELL, console.tick() // 14 + marker.event
	if figure and BOSSES[figure] then
		draw_figure(art.sheet(`monsters/{figure}_map`, 2, 1), beat // 2, x, y, 0)
	elseif figure then
		-- People look about, and turn to whoever speaks to them.
		local glance = if tables.tanks[figure] then 1 else math.max((beat // 9 + marker.event) % 7 - 3, 1)
		local facing = if walk.talking_to == marker.event and not tables.tanks[figure]
			then 5 - journey.facing
			else glance
		draw_figure(
			art.sheet(`map/{figure}`, 4, 4),
			if table.find(THINGS, figure) then beat % 4 + 1 else 4 * facing - 3,
			x,
			y,
			0
		)
	end
end

local function draw_party(place: places.Place, journey: types.Journey, walk: Walk)
	local index = 1
	for number, hero in journey.heroes do
		local tank = if place.area.on_foot then nil else party.ride(journey, hero)
		local x, y = field.position(walk, index)
		local facing, stride =
			if number == 1 then journey.facing else walk.trail[index].facing,
			if walk.left > 0 then walk.age // 5 % 4 else 0
		draw_figure(
			art.sheet(`map/{if tank then tank.id else hero.id}`, 4, 4),
			4 * facing - 3 + stride,
			x,
			y,
			0.5 - number / 10
		)
		index += if place.area.on_foot or #journey.tanks == 0 then 1 else 2
	end
end

local function draw_pointer(marker: places.Marker, walk: Walk, view: camera.Camera)
	local x, y = field.position(walk, 1)
	local dx, dy, bob = marker.x * CELL - x, marker.y * CELL - y, console.tick() // 12 % 2
	if math.abs(marker.x * CELL + 8 - view.x - 240) < 230 and math.abs(marker.y * CELL - 8 - view.y - 135) < 115 then
		art.icon("star", marker.x * CELL + 2, marker.y * CELL - 24 - bob)
		return
	end
	local length = math.sqrt(dx * dx + dy * dy)
	local ax, ay = dx / length, dy / length
	local tip_x, tip_y = x + 8 + ax * (46 + 2 * bob), y + 4 + ay * (46 + 2 * bob)
	local x1, y1, x2, y2 =
		tip_x - 15 * ax - 6 * ay, tip_y - 15 * ay + 6 * ax, tip_x - 15 * ax + 6 * ay, tip_y - 15 * ay - 6 * ax
	for _, way in types.DIRECTIONS do
		local across, down = 2 * way[1], 2 * way[2]
		gfx.fill_triangle(tip_x + across, tip_y + down, x1 + across, y1 + down, x2 + across, y2 + down, art.INK)
	end
	gfx.fill_triangle(tip_x, tip_y, x1, y1, x2, y2, art.GOLD)
end

function field.draw(place: places.Place, journey: types.Journey, walk: Walk, view: camera.Camera, with_guide: boolean)
	gfx.clear(0)
	view:apply()
	gfx.map(place.map, 0, 0, { layer = "ground" })
	gfx.map(place.map, 0, 0, { layer = "props" })
	for _, marker in place.markers do
		if math.abs(marker.x - journey.x) < 32 and math.abs(marker.y - journey.y) < 20 then
			draw_marker(marker, journey, walk)
		end
	end
	draw_party(place, journey, walk)
	gfx.flatten()
	gfx.map(place.map, 0, 0, { layer = "above" })
	if not with_guide then
		return
	end
	local goal = places.goal(journey)
	local marker, text = places.towards(place, goal.map, goal.event), tables.text[`goal_{goal.flag}`] or ""
	if marker then
		draw_pointer(marker, walk, view)
	end
	gfx.camera()
	gfx.fill_rect(0, 0, gfx.measure(text) + 26, 18, art.INK, { opacity = 0.65 })
	art.icon("star", 4, 2)
	art.write(text, 20, 2)
	if walk.age < NAME_TICKS then
		local name, y = tables.name(place.area), 240 + 3 * math.max(walk.age - NAME_TICKS + 10, 0)
		ui.box(4, y, gfx.measure(name) + 24, 26)
		art.write(name, 16, y + 6, art.GOLD)
	end
end

return field
