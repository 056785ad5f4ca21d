local feedback = require("../view/feedback")
local garden = require("../view/garden")
local hands = require("../scenes/hands")
local hud = require("../view/hud")
local lawns = require("../game/lawns")
local rules = require("../game/rules")
local tables = require("../game/tables")
local test = require("@kit/test")
local units = require("../game/units")

local KINDS = tables.kinds

local function quiet_lawn()
	local lawn = lawns.new(nil, tables.plants)
	lawn.wave_timer, lawn.sun_timer = math.huge, math.huge
	return lawn
end

local function plant(lawn, id, column, row)
	return units.spawn(lawn, "garden", KINDS[id], column - 0.5, row or 3)
end

local function attacker(lawn, id, x, row)
	return units.spawn(lawn, "gang", KINDS[id], x, row or 3)
end

local function dummy(lawn, x, row)
	local unit = attacker(lawn, "mole", x, row)
	unit.health.points, unit.movement.speed, unit.attack = 10000, 0, nil
	return unit
end

local function lost(unit)
	return 10000 - unit.health.points
end

-- Gives the ticks on which `event` happened.
local function run(lawn, ticks, event)
	local found = {}
	for _ = 1, ticks do
		table.clear(lawn.events)
		lawns.step(lawn)
		for _, each in lawn.events do
			found[#found + 1] = if each.name == event then lawn.age else nil
		end
	end
	return found
end

test.case("the lawn is 5 rows by 9 columns, one plant a cell, and the shovel frees a cell", function()
	local lawn, planted = quiet_lawn(), 0
	for _ = 1, 2 do
		for cell = 0, 76 do
			lawn.sun, lawn.packets[1].wait = 100, 0
			planted += if lawns.plant(lawn, lawn.packets[1], cell % 11, cell // 11) then 1 else 0
		end
	end
	test.equal(
		{ planted, lawns.is_free(lawn, 9, 5), lawns.dig(lawn, 9, 5), lawns.is_free(lawn, 9, 5) },
		{ 45, false, true, true }
	)
end)

test.case("the systems run in their order", function()
	local files = {}
	for place, system in lawns.SYSTEMS do
		files[place] = string.match(debug.info(system, "s"), "([%w_]+)%.luau")
	end
	test.equal(files, { "falling_sun", "producers", "attacks", "movement", "collisions", "waves", "clean_up" })
end)

test.case("play starts with 50 sun, and a sun worth 25 falls every 10 seconds", function()
	local lawn, fell = lawns.new(nil, {}), {}
	test.equal(lawn.sun, 50)
	for _ = 1, 1800 do
		lawns.step(lawn)
		local sun = lawn.suns[1]
		if sun then
			table.insert(fell, lawn.age)
			lawns.gather(lawn, sun.x, sun.ground, 0.1)
			test.equal(#lawn.suns, 1, "where it has yet to land")
			lawns.gather(lawn, sun.x, sun.y, 0.1)
		end
	end
	test.equal({ fell, lawn.sun }, { { 600, 1200, 1800 }, 125 })
end)

test.case("the four first plants have their costs and health, and there are eight more", function()
	for id, numbers in { pipper = { 100, 300 }, lantern = { 50, 300 }, gourd = { 50, 4000 }, frostbell = { 175, 300 } } do
		local lawn = lawns.new(nil, { KINDS[id] })
		lawn.sun = numbers[1] - 1
		assert(not lawns.plant(lawn, lawn.packets[1], 1, 1))
		lawn.sun = 200
		assert(lawns.plant(lawn, lawn.packets[1], 1, 1))
		test.equal({ 200 - lawn.sun, lawns.plant_at(lawn, 1, 1).health.points }, numbers, id)
	end
	test.equal(#tables.plants, 12)
end)

test.case("each packet recharges by itself, in 7.5 seconds", function()
	local lawn = quiet_lawn()
	lawn.sun = 1000
	lawns.plant(lawn, lawn.packets[1], 1, 1)
	assert(lawns.is_ready(lawn, lawn.packets[2]))
	run(lawn, 449)
	assert(not lawns.is_ready(lawn, lawn.packets[1]))
	run(lawn, 1)
	assert(lawns.is_ready(lawn, lawn.packets[1]))
end)

test.case("timers carry their remainder over", function()
	local timer, rang, rings = 2.5, false, 0
	for _ = 1, 100 do
		timer, rang = rules.run_timer(timer, 2.5)
		rings += if rang then 1 else 0
	end
	test.equal(rings, 40)
end)

for _, id in { "pipper", "frostbell" } do
	test.case(`a {id} waits for a target, shoots at once, then does 20 every 1.4 seconds`, function()
		local lawn = quiet_lawn()
		plant(lawn, id, 1)
		dummy(lawn, 5, 2)
		test.equal(run(lawn, 100, "struck"), {})
		local target = dummy(lawn, 2)
		test.equal(run(lawn, 200, "struck"), { 101, 185, 269 })
		test.equal({ lost(target), target.movement.slowed > 0 }, { 60, id == "frostbell" })
	end)
end

test.case("a slowed attacker walks at half its pace", function()
	local lawn = quiet_lawn()
	local slowed, free = attacker(lawn, "mole", 8), attacker(lawn, "mole", 8)
	slowed.movement.slowed = 100
	run(lawn, 100)
	test.near(free.movement.travelled, 2 * slowed.movement.travelled)
end)

test.case("a lantern makes 25 sun every 24 seconds", function()
	local lawn = quiet_lawn()
	plant(lawn, "lantern", 1)
	test.equal(run(lawn, 2880, "made_sun"), { 1440, 2880 })
	lawns.gather(lawn, 0.5, 2.5, 1)
	test.equal(lawn.sun, 75)
end)

test.case("a shot takes the nearest one ahead and never passes through it, however fast", function()
	for _, speed in { 5.5, 600 } do
		local lawn = quiet_lawn()
		local far, near, behind = dummy(lawn, 6.05), dummy(lawn, 6), dummy(lawn, 1)
		local shot = table.clone(tables.shots.seed)
		shot.speed = speed
		plant(lawn, "pipper", 3).attack.effect.shot = shot
		run(lawn, 80)
		test.equal({ lost(far), lost(near), lost(behind) }, { 0, 20, 0 })
	end
end)

test.case("an attacker stops at a wall, eats it and walks on", function()
	local lawn = quiet_lawn()
	local wall, mole = plant(lawn, "gourd", 5), attacker(lawn, "mole", 5.05)
	run(lawn, 2300)
	assert(not wall.gone and mole.position.x > 5)
	run(lawn, 400)
	assert(wall.gone and mole.position.x < 4.5)
end)

test.case("helmets come off before the mole is hurt, a hare outruns it, and there are ten kinds to meet", function()
	local lawn, hits = quiet_lawn(), {}
	for _, id in { "mole", "pot", "kettle" } do
		local unit = attacker(lawn, id, 8)
		while not unit.gone do
			rules.hurt(lawn, unit, { damage = 20, slow = 0, push = 0 })
			hits[id] = (hits[id] or 0) + 1
		end
		test.equal(unit.kind.id, "mole")
	end
	test.equal(hits, { mole = 10, pot = 28, kettle = 60 })
	local mole, hare, met = attacker(lawn, "mole", 8), attacker(lawn, "hare", 8), {}
	run(lawn, 60)
	assert(hare.movement.travelled > 2 * mole.movement.travelled)
	for _, level in tables.levels do
		for _, kind in tables.attackers_of(level) do
			met[#met + 1] = if table.find(met, kind.id) then nil else kind.id
		end
		met[#met + 1] = level.boss
	end
	test.equal(#met, 10)
end)

test.case("a frog vaults one plant and eats the next, and a magpie passes over both", function()
	for id, eaten in { frog = { false, true }, magpie = { false, false } } do
		local lawn = quiet_lawn()
		local first, second = plant(lawn, "gourd", 6), plant(lawn, "gourd", 4)
		attacker(lawn, id, 6.5)
		run(lawn, 1200)
		test.equal({ first.health.points < 4000, second.health.points < 4000 }, eaten, id)
	end
end)

test.case("a bomb reaches the squares around it, a mine waits to ripen, and a foxglove covers three rows", function()
	for id, expected in
		{ puffball = { 0, 1800, 1800, 1800, 0 }, radish = { 0, 0, 0, 0, 0 }, foxglove = { 0, 20, 20, 20, 0 } }
	do
		local lawn, targets, damage = quiet_lawn(), {}, {}
		plant(lawn, id, 5)
		for row = 1, 5 do
			targets[row] = dummy(lawn, 5, row)
		end
		run(lawn, 70)
		for row, target in targets do
			damage[row] = lost(target)
		end
		test.equal(damage, expected, id)
		run(lawn, 650)
		assert(id ~= "radish" or lost(targets[3]) == 1800 and lost(targets[2]) == 0)
	end
end)

test.case("each row's mower clears it once, and the next attacker ends the game", function()
	for row = 1, 5 do
		local lawn = quiet_lawn()
		local first, second, beside =
			attacker(lawn, "mole", 0.1, row), attacker(lawn, "kettle", 7, row), dummy(lawn, 4, row % 5 + 1)
		run(lawn, 300)
		test.equal({ first.gone, second.gone, lost(beside), lawn.outcome }, { true, true, 0 })
		attacker(lawn, "mole", 0.1, row)
		run(lawn, 300)
		test.equal(lawn.outcome, "lost")
	end
end)

-- Gives each arrival's tick and row, and takes it off the lawn.
local function arrivals(lawn, ticks)
	local times, rows, ids = {}, {}, {}
	for _ = 1, ticks do
		lawns.step(lawn)
		for _, unit in lawn.units do
			if unit.side == "gang" then
				times[#times + 1] = if times[#times] == lawn.age then nil else lawn.age
				rows[unit.position.row], ids[unit.kind.id], unit.gone = true, true, true
			end
		end
	end
	return times, rows, ids
end

test.case(
	"endless waves start at 20 s and come every 25 s, with 2 attackers and then 1 more, 1.5 s apart, in any row",
	function()
		local lawn = lawns.new(nil, {})
		test.equal(arrivals(lawn, 5600), { 1200, 1290, 2700, 2790, 2880, 4200, 4290, 4380, 4470 })
		test.equal(select(2, arrivals(lawn, 9000)), { true, true, true, true, true })
	end
)

test.case(
	"each of 12 levels warns of its huge waves and is won after its last, and the boss comes in the twelfth",
	function()
		test.equal(#tables.levels, 12)
		for day, level in tables.levels do
			local lawn, warnings = lawns.new(level, {}), 0
			local _, _, ids = arrivals(lawn, 20000)
			for _, event in lawn.events do
				warnings += if event.name == "huge_wave" then 1 else 0
			end
			test.equal(
				{ lawn.outcome, lawn.wave, warnings, ids.baron == true },
				{ "won", level.waves, level.waves // level.huge_every, day == 12 }
			)
		end
	end
)

test.case("drawing changes nothing", function()
	local lawn, hand, effects = lawns.new(tables.levels[12], { KINDS.pipper }), hands.new(), feedback.new()
	for index, kind in tables.plants do
		plant(lawn, kind.id, index // 5 + 1, index % 5 + 1)
		attacker(lawn, tables.attackers[index].id, 6, index % 5 + 1)
	end
	for _ = 1, 200 do
		lawns.step(lawn)
		feedback.step(effects, lawn)
		local before = test.snapshot({ lawn, hand, effects })
		garden.draw(lawn, effects)
		hud.draw(lawn, hand, effects, "", false, true)
		garden.draw_sun(lawn, effects)
		test.equal(test.snapshot({ lawn, hand, effects }), before)
	end
end)
