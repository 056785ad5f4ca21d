local banners = require("../view/banners")
local bosses = require("../game/bosses")
local enemies = require("../game/enemies")
local field = require("../view/field")
local flights = require("../game/flights")
local hud = require("../view/hud")
local tables = require("../game/tables")
local test = require("@kit/test")

local NORMAL, HARD = tables.difficulties[2], tables.difficulties[3]

-- A stage with no waves and no ground units, and one ship that can be hit, at 200, 300.
local function empty_sky(difficulty, stage)
	local flight = flights.new(difficulty or NORMAL, stage or 1)
	flights.join(flight, 1)
	flight.ground_units, flight.wave_clock = {}, -math.huge
	local ship = flight.ships[1]
	ship.x, ship.y, ship.shield, ship.weapon = 200, 300, 0, 1
	return flight, ship
end

local function run(flight, ticks, command)
	local whole = table.clone(command or {})
	whole.x, whole.y = whole.x or 0, whole.y or 0
	for _ = 1, ticks do
		flights.step(flight, { whole })
	end
end

local function dummy(flight, x, y)
	local kind = table.clone(tables.enemies.dart)
	kind.speed, kind.health = 0, 1000
	return enemies.spawn(flight, kind, x, y)
end

test.case("the ship flies eight ways at 3 pixels a tick, and at half that in focus", function()
	for way = 0, 7 do
		local angle = way * math.pi / 4
		for focus, distance in { [false] = 30, [true] = 15 } do
			local flight, ship = empty_sky()
			run(flight, 10, { x = math.round(math.cos(angle)), y = math.round(math.sin(angle)), focus = focus })
			test.near(ship.x, 200 + distance * math.cos(angle))
			test.near(ship.y, 300 + distance * math.sin(angle))
		end
	end
end)

test.case("holding fire keeps firing, and each pickup brings the next of four weapons", function()
	local flight, ship = empty_sky()
	local found = {}
	for level = 1, 4 do
		ship.shots:clear()
		ship.firing = 0
		run(flight, 12, { fire = true })
		found[level] = `{tables.weapons[ship.weapon][1].name} {ship.shots:count()}`
		table.insert(flight.pickups, { kind = "power", x = ship.x, y = ship.y, age = 0 })
		run(flight, 1)
	end
	test.equal(found, { "single 2", "double 4", "spread 12", "laser 20" })
	test.equal({ ship.weapon, ship.score }, { 4, 2000 })
end)

test.case("a bullet inside the ship's picture only grazes, once, unless it reaches the core", function()
	for distance, outcome in { [4.4] = { 2, 0 }, [4.6] = { 3, 20 }, [16] = { 3, 20 }, [17] = { 3, 0 } } do
		local flight, ship = empty_sky()
		flight.orbs:add(ship.x + distance, ship.y, 0, 0)
		run(flight, 5)
		test.equal({ ship.lives, ship.score }, outcome, `at {distance}`)
	end
end)

test.case("a lost ship comes back shielded, a level weaker, and the last one ends the flight", function()
	local flight, ship = empty_sky()
	ship.weapon, ship.bombs = 3, 0
	flight.orbs:add(ship.x, ship.y, 0, 0)
	run(flight, 71)
	test.equal({ ship.lives, ship.weapon, ship.bombs, ship.shield, flight.pickups[1].kind }, { 2, 2, 3, 180, "power" })
	flight.orbs:add(ship.x, ship.y, 0, 0)
	run(flight, 179)
	test.equal(ship.lives, 2)
	ship.lives = 1
	run(flight, 80)
	assert(flights.is_lost(flight))
end)

test.case("ramming hurts both", function()
	local flight, ship = empty_sky()
	local enemy = dummy(flight, ship.x, ship.y - 8)
	run(flight, 1)
	test.equal({ ship.lives, enemy.health }, { 2, 980 })
end)

test.case("a bullet hits one target", function()
	local flight, ship = empty_sky()
	local first, second = dummy(flight, ship.x, 200), dummy(flight, ship.x, 200)
	run(flight, 1, { fire = true })
	run(flight, 30)
	test.equal({ first.health + second.health, ship.shots:count() }, { 1997, 0 })
end)

test.case("a bomb clears every bullet, hurts everything and shields the ship, while stock lasts", function()
	local flight, ship = empty_sky()
	local enemy = dummy(flight, 30, 30)
	flight.orbs:emit(100, 100, { count = 50 })
	run(flight, 1, { bomb = true })
	test.equal({ flight.orbs:count(), enemy.health, ship.bombs, ship.shield }, { 0, 940, 2, 150 })
	run(flight, 400, { bomb = true })
	test.equal({ enemy.health, ship.bombs }, { 820, 0 })
end)

test.case("there are at least eight enemies, and straight, sine, diving and tracking paths look it", function()
	local kinds, shooters = 0, 0
	for _, kind in tables.enemies do
		kinds, shooters = kinds + 1, shooters + (if kind.attack then 1 else 0)
	end
	assert(kinds >= 8 and shooters > 0 and shooters < kinds)

	local function trail(id, ticks, dodge)
		local flight, ship = empty_sky()
		ship.shield = math.huge
		local enemy, points = enemies.spawn(flight, tables.enemies[id], 100, 0), {}
		for tick = 1, ticks do
			ship.x = if dodge and tick > 75 then 20 else 200
			run(flight, 1)
			points[tick] = { x = enemy.x, y = enemy.y }
		end
		return points
	end
	test.near(trail("dart", 100)[100].x, 100)
	test.near(trail("dart", 100)[100].y, 240)
	local sine = trail("weaver", 130)
	test.near(sine[42].x, 150, 0.5)
	test.near(sine[124].x, 50, 0.5)
	local dive = trail("diver", 120, true)
	assert(
		dive[69].y - dive[68].y < 0.2 and dive[120].y - dive[119].y > 3 and dive[120].x > dive[119].x,
		"a diver pauses, then commits"
	)
	assert(trail("seeker", 200, true)[200].x < 80 and trail("seeker", 200)[200].x > 170, "a seeker follows")
end)

test.case("a turret's shot is aimed at the ship", function()
	local flight = empty_sky()
	enemies.spawn(flight, tables.enemies.turret, 50, 76)
	run(flight, 40)
	local shot = flight.needles:items()[1]
	test.near(shot.vx / shot.vy, 150 / 200, 1e-3)
end)

test.case("passing a score threshold makes waves come sooner and enemies fly faster", function()
	local function first_dart(score)
		local flight, ship = empty_sky()
		ship.score, flight.wave_clock = score, 0
		while #flight.enemies == 0 do
			run(flight, 1)
		end
		local age, y = flight.age, flight.enemies[1].y
		run(flight, 10)
		return age, math.round((flight.enemies[1].y - y) * 10) / 100
	end
	test.equal({ first_dart(19999) }, { 180, 2.4 })
	test.equal({ first_dart(20000) }, { 164, 2.52 })
	test.equal({ first_dart(300000) }, { 125, 2.88 })
end)

local function at_boss(difficulty, stage)
	local flight, ship = empty_sky(difficulty, stage)
	flight.part, flight.top, ship.shield, ship.x = "boss", 300, math.huge, 20
	bosses.summon(flight)
	return flight, flight.boss, ship
end

test.case("five stages each have their own boss, whose phases track, fan and drop timed bombs", function()
	local ids = {}
	for stage = 1, #tables.stages do
		local flight, boss, ship = at_boss(NORMAL, stage)
		local phases, tracked, mined, fanned = 0, false, false, false
		ids[stage] = boss.kind.id
		while not boss.dying do
			for _ = 1, 500 do
				local before = flight.orbs:count() + flight.needles:count()
				run(flight, 1)
				mined = mined or #flight.mines > 0
				fanned = fanned or flight.orbs:count() + flight.needles:count() - before >= 5
			end
			tracked = tracked or tables.phases[boss.kind.id][boss.phase].path == "track" and boss.x == 80
			phases += 1
			bosses.hurt(flight, boss, 1e6, ship)
		end
		assert(phases >= 3 and tracked and mined and fanned, boss.kind.id)
	end
	test.equal(ids, { "leviathan", "scorpion", "manta", "tyrant", "crown" })
end)

test.case("a timed bomb bursts when its fuse ends", function()
	local flight = empty_sky()
	table.insert(flight.mines, { x = 100, y = 100, vx = 0, vy = 0, fuse = 30, burst = "shrapnel" })
	run(flight, 29)
	test.equal(flight.orbs:count(), 0)
	run(flight, 1)
	test.equal({ flight.orbs:count(), #flight.mines }, { 12, 0 })
end)

test.case("only the hardest of three difficulties passes 2,000 live bullets", function()
	local passes = {}
	for index, difficulty in tables.difficulties do
		local flight, boss = at_boss(difficulty, 5)
		boss.phase = 4
		run(flight, 700)
		passes[index] = flight.orbs:count() > 2000
	end
	test.equal(passes, { false, false, true })
end)

test.case("drawing changes nothing", function()
	local flight = flights.new(HARD, 2)
	flights.join(flight, 1)
	for _ = 1, 90 do
		run(flight, 10, { fire = true })
		local before = test.snapshot(flight)
		field.draw(flight)
		banners.draw(flight)
		hud.draw(flight, true)
		test.equal(test.snapshot(flight), before)
	end
end)
