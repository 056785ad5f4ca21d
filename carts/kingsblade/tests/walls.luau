local bodies = require("../game/bodies")
local fields = require("../game/fields")
local journeys = require("../game/journeys")
local tables = require("../game/tables")
local test = require("@kit/test")

local function empty(area)
	local journey = journeys.new()
	journey.area, journey.flags.hilt = area.id, true
	local field = fields.new(journey)
	local things = table.move(field.foes, 1, #field.foes, #field.things + 1, table.clone(field.things))
	field.foes, field.things = {}, {}
	return field, things
end

-- The cells that can be walked to from the start, worked out from the tiles alone.
local function flood(field)
	local map, body = field.map, field.hero.body
	local queue, seen = { { body.x // 16, body.y // 16 } }, {}
	for _, cell in queue do
		local x, y = cell[1], cell[2]
		if not seen[y * 1000 + x] and not map:property(x, y, "solid") then
			assert(x > 0 and y > 0 and x < map.columns - 1 and y < map.rows - 1, `{field.area.id} is open at {x}, {y}`)
			seen[y * 1000 + x] = true
			table.move({ { x + 1, y }, { x - 1, y }, { x, y + 1 }, { x, y - 1 } }, 1, 4, #queue + 1, queue)
		end
	end
	return seen
end

local function is_inside(seen, x, y)
	return seen[y // 16 * 1000 + x // 16] == true
end

test.case("no area can be walked out of, and everything in it can be reached", function()
	for _, area in tables.area_list do
		local field, things = empty(area)
		local seen = flood(field)
		for _, thing in things do
			local place = thing.body or thing
			assert(thing.class == "light" or is_inside(seen, place.x, place.y), area.id)
		end
	end
end)

test.case("neither dashes nor knockbacks of any strength pass through a wall", function()
	for index, area in tables.area_list do
		local field, random = empty(area), world.random(index)
		local seen, body, command = flood(field), field.hero.body, {}
		for tick = 0, 6000 do
			if tick % 30 == 0 then
				command = { x = random:integer(-1, 1), y = random:integer(-1, 1), press = "b" }
				bodies.knock(
					body,
					body.x + random:number(-1, 1),
					body.y + random:number(-1, 1),
					10 ^ random:number(1, 5)
				)
			end
			local x, y = body.x, body.y
			fields.step(field, command)
			assert(
				is_inside(seen, body.x - 5.99, body.y - 4.99) and is_inside(seen, body.x + 5.99, body.y + 4.99),
				area.id
			)
			assert(
				math.abs(body.x - x) < 16 or not field.map:cast_ray(x, y, body.x - 8 * math.sign(body.x - x), y),
				area.id
			)
		end
	end
end)

test.case("holding any direction against walls and corners never reverses the hero along either axis", function()
	local contacts = 0
	for index, area in tables.area_list do
		local field, random = empty(area), world.random(index)
		local hero = field.hero
		for _ = 1, 60 do
			local command, last_x, last_y = { x = random:integer(-1, 1), y = random:integer(-1, 1) }, 0, 0
			hero.vx, hero.vy = 0, 0
			for _ = 1, 120 do
				local x, y = hero.body.x, hero.body.y
				fields.step(field, command)
				local dx, dy = hero.body.x - x, hero.body.y - y
				assert(dx * command.x >= 0 and dy * command.y >= 0 and dx * last_x >= 0 and dy * last_y >= 0, area.id)
				last_x, last_y, contacts = dx, dy, contacts + (if dx == 0 and command.x ~= 0 then 1 else 0)
			end
		end
	end
	assert(contacts > 10000)
end)

test.case("mud slows, ice slides, and spikes hurt only while they are out", function()
	local function run_on(id, ground)
		local field = empty(tables.areas[id])
		for cell in flood(field) do
			local x, y, fits = cell % 1000, cell // 1000, true
			for ahead = 0, 4 do
				fits = fits
					and field.map:property(x + ahead, y, "ground") == ground
					and not field.map:blocked(16 * (x + ahead), 16 * y)
			end
			field.hero.body = if fits then bodies.new(16 * x + 8, 16 * y + 8) else field.hero.body
		end
		local start = field.hero.body.x
		for tick = 1, 40 do
			fields.step(field, { x = if tick <= 20 then 1 else 0, y = 0 })
		end
		return math.round(field.hero.body.x - start), field.hero.vx > 0.1
	end
	test.equal(
		{ { run_on("wild2", nil) }, { run_on("wild2", "mud") }, (select(2, run_on("ice2", "ice"))) },
		{ { 32, false }, { 18, false }, true }
	)
	local field = empty(tables.areas.crypt1)
	field.things = { { class = "spikes", x = field.hero.body.x, y = field.hero.body.y } }
	while field.journey.health == 100 do
		fields.step(field, { x = 0, y = 0 })
	end
	test.equal(field.age, 113)
end)
