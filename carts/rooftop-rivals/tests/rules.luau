local art = require("../view/art")
local bodies = require("../game/bodies")
local computer = require("../game/computer")
local feedback = require("../view/feedback")
local hud = require("../view/hud")
local matches = require("../game/matches")
local poses = require("../view/poses")
local roof = require("../view/roof")
local tables = require("../game/tables")
local test = require("@kit/test")

local JUNO, BO = tables.fighters[1], tables.fighters[2]
local IDLE, HEAVY, LIGHT, BLOCK =
	{ x = 0, y = 0 }, { x = 0, y = 0, heavy = true }, { x = 0, y = 0, light = true }, { x = 0, y = 0, block = true }

local function move_of(kind, id)
	for _, move in tables.moves[kind.id] do
		if move.id == id then
			return move
		end
	end
	return error(id)
end

-- An attacker in `seat`, facing `facing`, `gap` from a defender. `step` takes their pads and runs one tick of action.
local function spar(gap, kind, seat, facing)
	seat, facing = seat or 1, facing or 1
	local match = matches.new(if seat == 1 then { kind or JUNO, JUNO } else { JUNO, kind or JUNO })
	local attacker, defender = match.fighters[seat], match.fighters[3 - seat]
	match.phase, attacker.x, defender.x = "fight", -facing * gap / 2, facing * gap / 2
	local function step(first, second, ticks)
		local pads = { [seat] = first or IDLE, [3 - seat] = second or IDLE }
		for _ = 1, ticks or 1 do
			repeat
			until matches.step(match, pads)
		end
	end
	step(nil, nil, 2)
	return attacker, defender, step, match
end

local function perform(step, attacker, move, other)
	for _, pad in computer.spell(move, attacker.towards) do
		if attacker.move ~= move then
			step(pad, other)
		end
	end
end

test.case("the plain heavy attack takes 120, 60 and 200 ms, and takes no input until it has recovered", function()
	local attacker, _, step = spar(200)
	local seen = ""
	step(HEAVY)
	while attacker.machine.current == "heavy" do
		seen ..= if bodies.hitbox(attacker) then "#" else "."
		step({ x = 1, y = -1, light = #seen == 3 })
	end
	test.equal({ seen, attacker.x, attacker.machine.current }, { ".......####............", -100, "jump" })
end)

for _, kind in tables.fighters do
	test.case(
		`each of {kind.id}'s moves hits once, only on its active ticks, from either side and either seat`,
		function()
			for _, move in tables.moves[kind.id] do
				local total = move.startup
					+ move.active
					+ (if move.stance == "air" or move.leap then 1 else move.recovery)
				for way = 0, if move.shot then -1 else 4 * total - 1 do
					-- The defender is in reach on one tick alone, and then on every tick.
					local when, seat, facing = way // 4, way % 2 + 1, way // 2 % 2 * 2 - 1
					local attacker, defender, step = spar(300, kind, seat, facing)
					attacker.meter, attacker.y = 100, if move.stance == "air" then 400 else 0
					attacker.machine:go(if move.stance == "air" then "jump" else "idle")
					attacker.machine.ticks = 10
					perform(step, attacker, move)
					test.equal(attacker.move.id, move.id)
					for age = 1, total - 1 do
						local near = age == when or when == 0
						attacker.x, attacker.y, attacker.vy = 0, if move.stance == "air" then 20 else 0, 0
						defender.x, defender.knockback = facing * (if near then move.x + move.width + 8 else 200), 0
						step()
					end
					local lands = when == 0 or when >= move.startup and when < move.startup + move.active
					test.equal(
						JUNO.health - defender.health,
						if lands then move.damage else 0,
						`{move.id} on tick {when}`
					)
				end
			end
		end
	)

	test.case(`{kind.id} is 64 px or taller, has every kind of move, and strikes where the hitbox is`, function()
		local sheet, counts = art.sheet({ kind }, 1), {}
		local function extent(frame, bottom, top)
			local front, highest = -math.huge, 0
			for y = bottom, top - 1 do
				for x = 0, 143 do
					if select(2, sheet:get((frame - 1) % 8 * 144 + x, (frame - 1) // 8 * 128 + 121 - y)) > 0 then
						front, highest = math.max(front, x - 55), y + 1
					end
				end
			end
			return front, highest
		end
		assert(select(2, extent(1, 0, 120)) >= 64)
		for _, move in tables.moves[kind.id] do
			local sort = if move.cost
				then "super"
				elseif #move.motion > 0 then "special"
				elseif move.level == "throw" then "throw"
				else move.stance
			counts[sort] = (counts[sort] or 0) + 1
			for age = move.startup, move.startup + move.active - 1 do
				test.equal(poses.attack(move, age), move.frame + 2)
			end
			test.near(extent(move.frame + 2, move.y, move.y + move.height), move.x + move.width, 6, move.id)
		end
		test.equal(counts, { stand = 2, crouch = 2, air = 2, throw = 1, special = 2, super = 1 })
	end)

	test.case(`{kind.id}'s sweep, throw and super knock down, and a standing attack does not`, function()
		for _, move in tables.moves[kind.id] do
			local floors = move.cost ~= nil
				or move.level == "throw"
				or move.stance == "crouch" and move.button == "heavy"
			if floors or move.stance == "stand" then
				local attacker, defender, step = spar(46, kind)
				attacker.meter = 100
				perform(step, attacker, move)
				step(nil, nil, move.startup + 2)
				test.equal(defender.machine.current, if floors then "down" else "hurt", move.id)
			end
		end
	end)
end

test.case("holding a button attacks once, and a press a little early is kept", function()
	local attacker, _, step = spar(200)
	local attacks = 0
	for _ = 1, 200 do
		step(HEAVY)
		attacks += if attacker.move and attacker.machine.ticks == 0 then 1 else 0
	end
	test.equal(attacks, 1)
	step()
	step(HEAVY, nil, 20)
	step(LIGHT)
	step(nil, nil, 3)
	test.equal(attacker.machine.current, "light")
end)

test.case("only a cancel that the table lists cuts an attack short, and only after it connects", function()
	for _, try in { { 50, "roundhouse", true }, { 200, "roundhouse", false }, { 50, "updraft", false } } do
		local attacker, _, step = spar(try[1])
		step(LIGHT, nil, 5)
		perform(step, attacker, move_of(JUNO, try[2]))
		test.equal(attacker.move.id, if try[3] then try[2] else "jab")
	end
end)

test.case("a block takes a fifth of the damage and half the stun, and fails when facing away", function()
	local taken = {}
	for _, way in { "open", "blocking", "away" } do
		local _, defender, step = spar(60)
		local guard = if way == "open" then IDLE else BLOCK
		step(nil, guard)
		defender.facing *= if way == "away" then -1 else 1
		step(HEAVY, guard, 8)
		taken[way] = { 1000 - defender.health, defender.stun, defender.machine.current }
	end
	test.equal(taken, { open = { 85, 20, "hurt" }, blocking = { 17, 10, "block" }, away = { 85, 20, "hurt" } })
end)

test.case("a sweep beats a standing block, an overhead a crouching one, and a throw both", function()
	local pepper = tables.fighters[4]
	for id, expected in { slipper = { "down", "block" }, pancake = { "block", "down" }, flip = { "down", "down" } } do
		local found = {}
		for y = 0, 1 do
			local attacker, defender, step = spar(46, pepper)
			local guard, move = { x = 0, y = y, block = true }, move_of(pepper, id)
			perform(step, attacker, move, guard)
			step(nil, guard, move.startup + move.active)
			found[y + 1] = defender.machine.current
			assert(defender.health < 1000, id)
		end
		test.equal(found, expected, id)
	end
end)

test.case("knockback decays by 0.85 a tick, and a hit flashes for 120 ms", function()
	local _, defender, step, match = spar(60)
	step(HEAVY, nil, 8)
	for _ = 1, 7 do
		assert(defender.flash > 0)
		matches.step(match, { IDLE, IDLE })
	end
	test.equal(defender.flash, 0)
	for tick = 0, 5 do
		local before = defender.x
		step()
		test.near(defender.x - before, 5 * 0.85 ^ tick)
	end
end)

test.case("a downed fighter cannot be hit, and gets up 800 ms after landing", function()
	local attacker, defender, step = spar(60)
	step({ x = 0, y = 1, heavy = true }, nil, 11)
	local health, lying = defender.health, 0
	while defender.machine.current == "down" do
		test.equal(defender.health, health)
		lying += if defender.y == 0 then 1 else 0
		attacker.x, attacker.move = defender.x - (if defender.stun > 1 then 40 else 200), move_of(JUNO, "leg_sweep")
		attacker.machine:go("heavy")
		attacker.machine.ticks = attacker.move.startup
		step()
	end
	test.equal(lying, 48)
end)

test.case("simultaneous hits trade, and simultaneous throws cancel", function()
	local a, b, step = spar(60)
	step(HEAVY, HEAVY, 8)
	test.equal({ a.health, b.health, a.machine.current, b.machine.current, a.x }, { 915, 915, "hurt", "hurt", -b.x })
	a, b, step = spar(40)
	step({ x = 0, y = 0, special = true }, { x = 0, y = 0, special = true }, 20)
	assert(a.health == 1000 and b.health == 1000 and b.x - a.x > 80)
end)

test.case("a shot flies, hits once, is alone in the air and meets another", function()
	local attacker, defender, step, match = spar(400)
	local plane = move_of(JUNO, "paper_plane")
	perform(step, attacker, plane)
	step(nil, nil, 45)
	perform(step, attacker, plane)
	test.equal({ #match.shots, attacker.move }, { 1 })
	step(nil, nil, 100)
	test.equal(defender.health, 930)
	local theirs = computer.spell(plane, -1)
	for index, pad in computer.spell(plane, 1) do
		step(pad, theirs[index])
	end
	step(nil, nil, 200)
	test.equal({ attacker.health, defender.health }, { 1000, 930 })
end)

test.case("a super needs a full bar, and empties it", function()
	for meter, expected in { [99] = { 99 }, [100] = { 0, "express" } } do
		local attacker, _, step = spar(400)
		attacker.meter = meter
		perform(step, attacker, move_of(JUNO, "express"))
		test.equal({ attacker.meter, attacker.move and attacker.move.id }, expected)
	end
end)

test.case("swapping the seats mirrors a whole match exactly", function()
	for index, kind in tables.fighters do
		local other = tables.fighters[index % 4 + 1]
		local match, mirror = matches.new({ kind, other }), matches.new({ other, kind })
		local hands = {
			computer.new(1, tables.opponents[3], world.random(index)),
			computer.new(2, tables.opponents[3], world.random(9)),
		}
		while match.phase ~= "done" do
			local pads, flipped = {}, {}
			for seat, hand in hands do
				pads[seat] = computer.think(hand, match)
				flipped[3 - seat] = table.clone(pads[seat])
				flipped[3 - seat].x *= -1
			end
			matches.step(match, pads)
			matches.step(mirror, flipped)
			for seat, fighter in match.fighters do
				local twin = mirror.fighters[3 - seat]
				assert(fighter.x == -twin.x and fighter.health == twin.health and fighter.health % 1 == 0)
			end
		end
	end
end)

test.case("no combo is endless, even in the corner with a move that always links", function()
	local jab = move_of(JUNO, "jab")
	jab.stun, jab.knockback, jab.damage = 500, 0, 10
	local attacker, defender, step, match = spar(40)
	match.middle, attacker.x, defender.x = 120, 294, 334
	local longest = 0
	for tick = 1, 600 do
		step(if tick % 2 == 0 then LIGHT else IDLE)
		longest = math.max(longest, defender.combo)
		assert(defender.combo < 6 or defender.machine.current == "down")
	end
	test.equal(longest, 6)
end)

test.case("a round's last hit knocks down, time gives it to the healthier, and two rounds win the match", function()
	local _, defender, step, match = spar(50)
	defender.health = 1
	step(LIGHT, nil, 6)
	test.equal({ defender.machine.current, match.wins, match.phase }, { "down", { 1, 0 }, "over" })
	for _, round in { { 500, 500, { 1, 0 } }, { 400, 500, { 1, 1 } }, { 500, 400, { 2, 1 } } } do
		repeat
			step()
		until match.phase == "fight"
		match.fighters[1].health, match.fighters[2].health = round[1], round[2]
		step(nil, nil, 3599)
		test.equal(match.phase, "fight")
		step()
		test.equal(match.wins, round[3])
	end
	step(nil, nil, 200)
	test.equal({ match.phase, match.winner }, { "done", 1 })
end)

test.case("drawing changes nothing", function()
	local match, effects, map = matches.new({ JUNO, BO }), feedback.new(), assets.map(tables.stages[1].map)
	local hands =
		{ computer.new(1, tables.opponents[3], world.random(1)), computer.new(2, tables.opponents[3], world.random(2)) }
	for tick = 1, 3000 do
		matches.step(match, { computer.think(hands[1], match), computer.think(hands[2], match) })
		feedback.step(effects, match)
		if tick % 25 == 0 then
			local before = test.snapshot({ match, effects })
			roof.draw(match, map, effects)
			roof.draw_boxes(match, effects)
			hud.draw(match, effects, true)
			test.equal(test.snapshot({ match, effects }), before)
		end
	end
end)

test.case("the README's combos connect", function()
	for index, ids in { "jab roundhouse express", "slap hammer_fist barrow", "lunge clean_sweep", "ladle wok stir_fry" } do
		local kind, hits = tables.fighters[index], 0
		local attacker, defender, step = spar(40, kind)
		attacker.meter = 100
		for id in string.gmatch(ids, "%S+") do
			perform(step, attacker, move_of(kind, id))
			hits += 1
			for _ = 1, 40 do
				step(nil, nil, if defender.combo < hits then 1 else 0)
			end
			test.equal(defender.combo, hits, id)
		end
	end
end)
