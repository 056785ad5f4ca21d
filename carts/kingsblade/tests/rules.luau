local blows = require("../game/blows")
local bodies = require("../game/bodies")
local feedback = require("../view/feedback")
local fields = require("../game/fields")
local foes = require("../game/foes")
local heroes = require("../game/heroes")
local hud = require("../view/hud")
local journeys = require("../game/journeys")
local scenery = require("../view/scenery")
local tables = require("../game/tables")
local test = require("@kit/test")

-- The hero alone in the middle of the drake's arena, facing right.
local function arena(accessory)
	local journey = journeys.new()
	journey.area, journey.flags.hilt, journey.accessory = "wild4", true, accessory
	local field = fields.new(journey)
	field.foes, field.hero.facing, field.hero.body = {}, 3, bodies.new(field.map.width / 2, field.map.height / 2)
	return field, field.hero
end

local function step(field, ticks, press, x, y)
	local command = { x = x or 0, y = y or 0, press = press }
	for _ = 1, ticks do
		repeat
		until fields.step(field, command)
	end
end

local function dummy(field, dx, dy, id)
	local kind = table.clone(tables.kinds[id or "skeleton"])
	kind.health, kind.defence, kind.speed, kind.attack = 1e6, 0, 0, 0
	local foe = foes.spawn(field, kind, field.hero.body.x + dx, field.hero.body.y + dy, false)
	foe.stun = math.huge
	return foe
end

test.case("the combo's three hits and its cooldown, tick by tick", function()
	local field, hero = arena()
	local seen = ""
	for _ = 1, 92 do
		step(field, 1, "a")
		seen ..= if heroes.is_striking(hero) then "#" elseif hero.machine.current == "attack" then "-" else "."
	end
	local function hit(startup, active, recovery)
		return string.rep("-", startup) .. string.rep("#", active) .. string.rep("-", recovery)
	end
	test.equal(seen, `{hit(5, 4, 8)}.{hit(6, 5, 10)}.{hit(10, 6, 14)}{string.rep(".", 12)}{hit(5, 4, 1)}`)
end)

test.case(
	"one press is one swing that hits once, a pause restarts the combo, and nothing interrupts a swing",
	function()
		local field, hero = arena()
		local foe = dummy(field, 20, 0)
		step(field, 60, "a")
		assert(1e6 - foe.health >= 16 and 1e6 - foe.health <= 29 and hero.machine.current == "idle")
		step(field, 2, "a")
		step(field, 3, "b")
		blows.hit_hero(field, 11, 0, 0)
		test.equal({ hero.move.id, hero.machine.current, field.journey.health < 100 }, { "first", "attack", true })
		for state, ticks in { dash = 11, hurt = 11 } do
			step(field, 60)
			hero.machine:go(state)
			step(field, ticks, "a")
			test.equal(hero.machine.current, state)
		end
	end
)

test.case("boxes are measured from the hero's centre, and turn with the four facings", function()
	local function box(id, facing)
		local found = heroes.box(tables.moves[id], 0, 14, facing)
		return { found.width, found.height, found.x + found.width / 2, found.y + found.height / 2 }
	end
	test.equal(
		{ box("first", 3), box("second", 3), box("third", 3) },
		{ { 48, 40, 18, 0 }, { 54, 44, 24, 0 }, { 72, 60, 30, -10 } }
	)
	test.equal(
		{ box("third", 1), box("third", 2), box("third", 4) },
		{ { 60, 72, 10, 30 }, { 72, 60, -30, 10 }, { 60, 72, -10, -30 } }
	)
end)

test.case("a hit stuns for 0.2 s and knocks back from 80 px a second, and a finisher slows time", function()
	local field = arena()
	local foe = dummy(field, 30, 0)
	step(field, 5, "a")
	local before = foe.body.x
	step(field, 1)
	test.near(foe.body.x - before, 80 / 60)
	test.equal(
		{ foe.stun + 1, foe.flash > 0, field.hitstop.frozen_for > 0, field.hitstop.slow_for },
		{ 12, true, true, 0 }
	)
	foe.health = 1
	blows.hit_foe(field, foe, tables.moves.third)
	assert(field.hitstop.slow_for > 0)
end)

test.case("damage follows its formula", function()
	-- 18; 18 x 1.8 x 1.5 x 1.1 / 1.25 = 42.77; 72 x 1.2 x 0.9 / 2 = 38.88; and never less than 1.
	local found = {
		blows.damage(18, 1, false, 1, 0),
		blows.damage(18, 1.8, true, 1.1, 25),
		blows.damage(72, 1.2, false, 0.9, 100),
		blows.damage(1, 1, false, 0.9, 900),
	}
	test.equal(found, { 18, 42, 38, 1 })
	local field = arena()
	field.journey.forge = 10
	for id, multiplier in { first = 1, second = 1.2, third = 1.8 } do
		local foe, least, most, criticals = dummy(field, 30, 0), math.huge, 0, 0
		for _ = 1, 3000 do
			table.clear(field.events)
			blows.hit_foe(field, foe, tables.moves[id])
			local event = field.events[1]
			criticals += if event.name == "critical" then 1 else 0
			least, most =
				math.min(least, event.amount), math.max(most, if event.name == "critical" then 0 else event.amount)
		end
		test.equal({ least, most }, { 72 * multiplier * 0.9 // 1, 72 * multiplier * 1.1 // 1 })
		test.near(criticals / 3000, 0.15, 0.025)
	end
end)

test.case("the forge's attack, prices, bonuses and hits to fell a skeleton", function()
	local journey, rows, skeleton = journeys.new(), {}, tables.kinds.skeleton
	journey.bag = { gold = 4800, ore = 30, gem = 3 }
	for level = 0, 10 do
		local stats = journeys.stats(journey)
		if level % 2 == 0 then
			table.insert(rows, {
				stats.attack,
				4800 - journey.bag.gold,
				math.ceil(skeleton.health / blows.damage(stats.attack, 1, false, 1, skeleton.defence)),
			})
		end
		test.near(stats.critical, if level >= 6 then 0.15 else 0.05)
		test.equal({ stats.steal, journeys.can_forge(journey) }, { if level >= 9 then 0.08 else 0, level < 10 })
		if level < 10 then
			journeys.forge(journey)
		end
	end
	test.equal(
		rows,
		{ { 18, 0, 4 }, { 26, 180, 3 }, { 35, 520, 2 }, { 46, 1240, 2 }, { 58, 2600, 1 }, { 72, 4800, 1 } }
	)
	journey.forge, journey.bag = 0, { gold = 9999 }
	assert(not journeys.can_forge(journey), "without ore")
end)

test.case("each accessory does its one thing", function()
	local function measure(accessory)
		local field, hero = arena(accessory)
		local start, swing = hero.body.x, 0
		step(field, 30, nil, 1)
		local ran = hero.body.x - start
		step(field, 1, "a")
		while hero.move do
			swing += 1
			step(field, 1)
		end
		local foe = dummy(field, 30, 0)
		field.journey.health = 1
		while foe.health > 1e6 - 1000 do
			blows.hit_foe(field, foe, tables.moves.first)
		end
		return {
			math.round(ran * 10),
			swing,
			field.journey.health - 1,
			journeys.gain(field.journey, { item = "gold", count = 100 }),
		}
	end
	test.equal(measure(nil), { 480, 17, 0, 100 })
	test.equal(
		{ measure("boots"), measure("ring"), measure("fang"), measure("charm") },
		{ { 576, 17, 0, 100 }, { 480, 14, 0, 100 }, { 480, 17, 40, 100 }, { 480, 17, 0, 130 } }
	)
end)

test.case("over 100,000 rolls the dungeon boss drops at its rates, with and without the guarantee", function()
	for guaranteed, gem_rate in { [false] = 0.0909, [true] = 0.0959 } do
		local journey, random, seen, least, most = journeys.new(), world.random(7), {}, {}, {}
		for _ = 1, 100000 do
			journey.drought = if guaranteed then journey.drought else 0
			for _, drop in journeys.roll(journey, "warden", random) do
				local id = drop.item
				seen[id], least[id], most[id] =
					(seen[id] or 0) + 1, math.min(least[id] or 999, drop.count), math.max(most[id] or 0, drop.count)
			end
			assert(journey.drought <= 30)
		end
		test.equal({ seen.shard, seen.gold, least, most }, {
			100000,
			100000,
			{ shard = 1, gold = 80, potion = 1, gem = 1 },
			{ shard = 1, gold = 120, potion = 2, gem = 1 },
		})
		test.near(seen.gem / 100000, gem_rate, 0.002)
		test.near(seen.potion / 100000, 0.6 * (1 - gem_rate), 0.005)
	end
end)

test.case("the count of 30 spans all tables, and waits for one with something rare", function()
	for seed = 1, 20 do
		local journey, random = journeys.new(), world.random(seed)
		for _ = 1, 29 + seed % 3 + 1 do
			journeys.roll(journey, "pot", random)
		end
		test.equal({ journeys.roll(journey, "crypt", random)[2].item, journey.drought }, { "gem", 0 })
	end
end)

test.case(
	"three points buy two skills, three shards make the sword, and then the altar gives a fourth skill",
	function()
		local journey = journeys.new()
		for shard = 1, 3 do
			test.equal(
				{ journeys.pray(journey), journeys.can_learn(journey, tables.moves.blade) },
				{ "altar_waits", shard == 3 }
			)
			journeys.gain(journey, { item = "shard", count = 1 })
		end
		journeys.learn(journey, tables.moves.blade)
		test.equal({
			journeys.pray(journey),
			journeys.stats(journey).attack,
			journeys.pray(journey),
			journeys.can_learn(journey, tables.moves.verdict),
		}, { "altar_whole", 22, "altar_hint", false })
		journeys.learn(journey, tables.moves.whirl)
		test.equal({ journey.points, journeys.pray(journey), journey.skills.verdict }, { 0, "altar_secret", true })
	end
)

test.case("the flying blade needs learning, and hits each in its way once", function()
	local field = arena()
	local near, far = dummy(field, 90, 0), dummy(field, 150, 0)
	step(field, 60, "y")
	test.equal(near.health, 1e6)
	field.journey.skills.blade = true
	step(field, 60, "y")
	for _, foe in { near, far } do
		test.near(1e6 - foe.health, 36, 12)
	end
end)

test.case("each of 14 enemies warns for 18 ticks or more and can hurt a hero who stands still", function()
	local count = 0
	for id, kind in tables.kinds do
		local field, hero = arena()
		local foe, warned = foes.spawn(field, kind, hero.body.x + 80, hero.body.y, false), 0
		while field.journey.health == 100 do
			assert(field.age < 900, id)
			step(field, 1)
			warned += if foe.state == "windup" then 1 else 0
		end
		assert(warned >= 18, id)
		count += 1
	end
	test.equal(count, 14)
end)

test.case("the drake throws 40 fireballs at once, and drawing them changes nothing", function()
	local field, hero = arena()
	local drake, effects =
		foes.spawn(field, tables.kinds.drake, hero.body.x + 100, hero.body.y, false), feedback.new(field)
	drake.attack = tables.attacks.inferno
	while field.shots:count() == 0 do
		step(field, 1)
	end
	test.equal(field.shots:count(), 40)
	for _ = 1, 30 do
		feedback.step(effects, field, fields.step(field, { x = 0, y = 0 }))
		local before = test.snapshot({ field, effects })
		scenery.draw(field, effects)
		hud.draw(field, effects)
		test.equal(test.snapshot({ field, effects }), before)
	end
	assert(effects.bits:count() > 200, "their trails")
end)
