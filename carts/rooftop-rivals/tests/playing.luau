local bot = require("./support/bot")
local tables = require("../game/tables")
local test = require("@kit/test")

local function start_arcade(game)
	game:tap("a")
	bot.wait_for(game, "choose")
	game:tap("a")
	bot.wait_for_the_bell(game)
end

local function leave_result(game)
	bot.wait_for(game, "result")
	game:tick(30)
	local winner = bot.state(game, "winner")
	game:tap("a")
	return winner
end

test.case("a bot climbs the ladder over four roofs, sees the ending and keeps its title", function()
	local game, beaten = test.play({ seed = 1 }), {}
	start_arcade(game)
	for _ = 1, 16 do
		local rung, met =
			bot.state(game, "rung"), `{bot.state(game, "match.fighters.2.kind.id")} {bot.state(game, "stage")}`
		bot.fight(game, 1)
		beaten[rung] = if leave_result(game) == 1 then met else nil
		if beaten[4] then
			break
		end
		bot.wait_for_the_bell(game)
	end
	test.equal(beaten[4], "juno depot")
	table.sort(beaten)
	test.equal(beaten, { "bo scaffold", "juno depot", "pepper market", "wick chimneys" })
	bot.wait_for(game, "ending")
	game:tick(300)
	game:picture("ending-en", 0.002)
	game:tap("a")
	bot.wait_for(game, "title")
	test.equal(game:saves().records.data, { level = 2, titles = { juno = 2 } })
end)

test.case("an idle bot loses even on easy, and can try the same bout again", function()
	local game = test.play()
	bot.press(game, "up up left down down")
	test.equal(game:saves().records.data.level, 1)
	start_arcade(game)
	local rival = bot.state(game, "match.fighters.2.kind.id")
	bot.wait_for(game, "result", 9000)
	test.equal(leave_result(game), 2)
	bot.wait_for_the_bell(game)
	test.equal({ bot.state(game, "match.fighters.2.kind.id"), bot.state(game, "match.wins") }, { rival, { 0, 0 } })
end)

for seed = 1, 3 do
	test.case(`two random bots play 100,000 ticks on seed {seed}`, function()
		local game, random, seen =
			test.play({ seed = seed, language = if seed == 2 then "zh" else "en" }), world.random(seed), {}
		while game:ticks() < 100000 do
			local buttons = {}
			for button, chance in
				{ up = 0.15, down = 0.3, left = 0.3, right = 0.3, a = 0.3, b = 0.05, x = 0.1, y = 0.2, start = 0.003 }
			do
				table.insert(buttons, if random:chance(chance) then button else "select")
			end
			game:hold(buttons, random:integer(1, 2))
			game:tick(random:integer(1, 8))
			seen[bot.scene(game)] = true
		end
		assert(seen.fight and seen.pause, "the bots never fought")
	end)
end

test.case("a mirror match passes the sync test", function()
	local game = test.play({ sync_test = true })
	bot.versus(game, { "", "right" })
	bot.fight(game, 2, function(match)
		return match.clock < 3000
	end)
	assert(bot.state(game, "match.fighters.2.health") < 1000 and bot.state(game, "match.fighters.2.kind.id") == "juno")
end)

test.case("one player's buttons never move the other", function()
	for player = 1, 2 do
		local game, states = test.play(), {}
		bot.versus(game)
		local other = `match.fighters.{3 - player}`
		for _, button in { if player == 1 then "left" else "right", "up", "down", "a", "b", "x", "y" } do
			game:hold({ button }, player)
			game:tick(2)
			table.insert(states, bot.state(game, `match.fighters.{player}.machine.current`))
			game:hold({}, player)
			game:tick(60)
		end
		test.equal(states, { "walk", "jump", "crouch", "light", "heavy", "block", "heavy" })
		assert(bot.state(game, `{other}.machine.ticks`) > 7 * 62, "it has been idle all along")
		test.equal(
			{ bot.state(game, `{other}.x`), bot.state(game, `{other}.machine.current`) },
			{ 210 - 140 * player, "idle" }
		)
	end
end)

test.case("versus offers a rematch, and pausing stops the clock without starting an attack", function()
	local game = test.play()
	bot.versus(game)
	game:tap("start", 2)
	game:hold({ "a" })
	game:tick(10)
	test.equal(
		{ bot.state(game, "match.fighters.1.machine.current"), bot.state(game, "match.clock") },
		{ "idle", 3591 }
	)
	bot.fight(game, 2)
	leave_result(game)
	bot.wait_for_the_bell(game)
	test.equal(bot.state(game, "match.round"), 1)
end)

test.case("training never ends, refills health, has a partner who blocks, and slows to a quarter", function()
	local game = test.play()
	bot.training(game)
	game:hold({ "right" })
	game:tick(40)
	bot.perform(game, tables.moves.juno[10])
	game:tick(50)
	test.equal(
		{ bot.state(game, "match.fighters.2.machine.current"), bot.state(game, "drill.last_move.id") },
		{ "down", "express" }
	)
	game:tick(4000)
	test.equal(
		{ bot.state(game, "match.fighters.2.health"), bot.state(game, "match.phase") },
		{ tables.fighters[4].health, "fight" }
	)
	bot.press(game, "start down right right down down right b")
	game:tick(8)
	local before = bot.state(game, "match.fighters.2.machine.ticks")
	game:tick(40)
	test.equal(
		{ bot.state(game, "match.fighters.2.machine.current"), bot.state(game, "match.fighters.2.machine.ticks") },
		{ "block", before + 10 }
	)
end)
