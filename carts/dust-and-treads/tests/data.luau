local art = require("../view/art")
local bot = require("./support/bot")
local places = require("../game/places")
local tables = require("../game/tables")
local test = require("@kit/test")

local ALL_PAID = { bounties_1 = true, bounties_3 = true, bounties_5 = true }

local STRINGS = {}
for _, row in assets.table("data/strings.csv") do
	STRINGS[row.key] = row
end

local function has_text(key, width, lines)
	local row = assert(STRINGS[key], key)
	assert(row.en ~= "" and row.zh ~= "" and row.en ~= row.zh, key)
	for _, text in { row.en, row.zh } do
		assert(not width or select(2, gfx.measure(text, { width = width, markup = true })) <= 14 * lines, text)
	end
end

local function count(rows, wanted)
	local found = 0
	for _, row in rows do
		found += if not wanted or row[wanted] then 1 else 0
	end
	return found
end

test.case("the world is as large as promised", function()
	local map = places.get("world").map
	test.equal(
		{ map.columns, map.rows, #tables.area_list, count(tables.tanks), #tables.bounty_list },
		{ 200, 200, 23, 4, 6 }
	)
	test.equal({ count(tables.monsters), count(tables.ware_list, "kind") }, { 31, 44 })
end)

test.case("every teleport lands on a free cell, from which every event of that map can be reached", function()
	local placed, entered = {}, {}
	for _, area in tables.area_list do
		has_text(area.id)
		for _, marker in places.get(area.id).markers do
			local step = assert(tables.steps[marker.event], `{area.id} has event {marker.event}`)[1]
			placed[marker.event] = true
			test.equal(
				places.get(area.id).map:property(marker.x, marker.y, "teleport") == true,
				step.action == "teleport"
			)
			if step.action == "teleport" and not entered[`{step.what} {area.id}`] then
				entered[`{step.what} {area.id}`] = true
				local place, x, y = places.get(step.what), places.spot(step.what, area.id)
				assert(not places.is_blocked(place, x, y, {}) and not places.event_at(place, x, y), step.what)
				for _, goal in
					if step.what == "world" and area.id ~= "tinpot" then { place.markers[1] } else place.markers
				do
					assert(bot.route(place, x, y, ALL_PAID, { [goal.event] = true }), `{step.what} {goal.event}`)
				end
			end
		end
	end
	test.equal({ count(placed), count(entered) }, { count(tables.steps), 44 })
end)

test.case("each gate shuts off what lies past it", function()
	local x, y = places.spot("world", "tinpot")
	for event, flag in { [3] = "bounties_1", [4] = "bounties_3", [21] = "bounties_5" } do
		local flags = table.clone(ALL_PAID)
		flags[flag] = nil
		test.equal(bot.route(places.get("world"), x, y, flags, { [event] = true }), nil)
	end
end)

test.case("everything that an event names exists", function()
	local CHECKS = {
		say = has_text,
		stand = function(name)
			return table.find(assets.list("art/map"), `art/map/{name}.png`) or art.sheet(`monsters/{name}_map`, 2, 1)
		end,
		chest = function(what)
			assert(tonumber(what) or tables.wares[what], what)
		end,
		battle = function(id)
			art.picture(`monsters/{tables.monsters[tables.bounties[id].monster].sprite}_poster`)
			has_text(`wanted{id}`, 286, 4)
		end,
		tank = function(id)
			art.sheet(`battle/{tables.tanks[id].id}`, 2, 1)
			has_text(id)
		end,
	}
	for _, steps in tables.steps do
		for _, step in steps do
			(CHECKS[if step.action == "give" then "chest" else step.action] or tostring)(step.what)
			if step.who then
				has_text(step.who)
				art.picture(`portraits/{step.who}`)
			end
		end
	end
end)

test.case("every monster is met, every ware can be had, and each has a picture and names that fit", function()
	local known = {}
	local function learn(rows, column)
		for _, row in rows do
			for _, id in tables.words(row[column]) do
				known[id] = true
			end
		end
	end
	for zone, troops in tables.troops do
		art.picture(`backdrops/{zone}`)
		learn(troops, "ranks")
	end
	for _, steps in tables.steps do
		learn(steps, "what")
	end
	for _, column in { "chassis", "engine", "targeting", "weapons" } do
		learn(tables.tanks, column)
	end
	for _, rows in { tables.monsters, tables.wares } do
		for id, row in rows do
			assert(known[id] or row.shops, id)
			assert(gfx.measure(row.name) <= 108 and gfx.measure(assert(row.name_zh)) <= 108, row.name)
			assert(not row.sprite or art.sheet(`monsters/{row.sprite}`, 3, 1))
		end
	end
end)

test.case("all text is in both languages, and every goal fits its line and has a way from every map", function()
	for key in STRINGS do
		has_text(key)
	end
	has_text("ending", 452, 3)
	for _, goal in tables.goals do
		has_text(`goal_{goal.flag}`, 420, 1)
		for _, area in tables.area_list do
			assert(places.towards(places.get(area.id), goal.map, goal.event), `{area.id} to {goal.flag}`)
		end
	end
end)
