local bot = require("./support/bot")
local test = require("@kit/test")
local veterans = require("./support/veterans")

test.case("a bot beats three bosses, makes the sword, learns the hidden skill and sees the ending", function()
	local game = bot.start(nil, { seed = 1 })
	local forged, falls = bot.play(game)
	print(
		`{game:ticks() // 3600} minutes and {falls} falls; forge +{forged.warden}, +{forged.drake}, +{forged.queen} and +{forged.king}`
	)
	local journey = game:saves().journey.data
	test.equal(
		{ bot.scene(game), journey.bag.shard, journey.flags.kingsblade, journey.skills.verdict, journey.area },
		{ "ending", 3, true, true, "hub" }
	)
	game:tick(500)
	game:picture("ending-en", 0.002)
	game:tap("a")
	bot.settle(game)
	test.equal(bot.scene(game), "title")
end)

test.case("an idle bot falls, and rises again with all that it had", function()
	local journey = veterans("crypt4")
	local game = bot.start(journey)
	game:wait_until(function()
		return bot.scene(game) == "fallen"
	end, 6000)
	bot.pick(game, "retry")
	bot.settle(game)
	test.equal(
		{ bot.scene(game), bot.field(game, "journey.bag"), bot.field(game, "journey.health") },
		{ "explore", journey.bag, 160 }
	)
end)

for seed, area in { "hub", "wild4", "ice2" } do
	test.case(`a random bot plays 100,000 ticks from {area}`, function()
		local game, random, seen =
			bot.start(veterans(area), { seed = seed, language = if seed == 2 then "zh" else "en" }),
			world.random(seed),
			{}
		while game:ticks() < 100000 do
			local buttons = {}
			for button, chance in
				{
					up = 0.3,
					down = 0.3,
					left = 0.3,
					right = 0.3,
					a = 0.5,
					b = 0.2,
					x = 0.1,
					y = 0.1,
					l = 0.02,
					r = 0.05,
					start = 0.01,
				}
			do
				table.insert(buttons, if random:chance(chance) then button else "select")
			end
			game:hold(buttons)
			game:tick(random:integer(1, 30))
			seen[bot.scene(game)] = true
		end
		assert(seen.explore and seen.paused)
	end)
end

test.case("the drake's fight passes the sync test", function()
	local game = bot.start(veterans("wild4"), { sync_test = true })
	bot.clear(game, function()
		return #bot.field(game, "shots") > 30
	end)
	test.equal(bot.field(game, "foes.1.attack.id"), "inferno")
end)

test.case("holding the button is one swing, and a press during a swing becomes the next", function()
	local game, seen = bot.start(veterans("hub")), {}
	for tick = 1, 200 do
		game:hold({ if tick ~= 100 and tick ~= 105 then "a" else nil })
		game:tick()
		seen[#seen + 1] = if bot.field(game, "hero.machine.ticks") == 0 then bot.field(game, "hero.move.id") else nil
	end
	test.equal(seen, { "first", "first", "second" })
end)

test.case(
	"the shop sells an accessory once, the inventory swaps it, and a gate leads as far as you have been",
	function()
		local game = bot.start(veterans("hub"))
		bot.visit(game, "shop")
		test.equal(
			{ bot.pick(game, "charm"), bot.pick(game, "charm"), bot.field(game, "journey.accessory") },
			{ true, false, "charm" }
		)
		bot.press(game, "b start")
		bot.pick(game, "inventory")
		bot.pick(game, "boots")
		bot.press(game, "b b")
		bot.visit(game, "exit", "crypt")
		local saved = game:saves().journey.data
		test.equal({ saved.accessory, saved.bag.gold, saved.area }, { "boots", 650, "crypt3" })
	end
)
