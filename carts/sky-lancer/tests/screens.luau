-- The README shows some of these.
local bot = require("./support/bot")
local test = require("@kit/test")

for _, language in { "en", "zh" } do
	test.case(`the screens look as they should in {language}`, function()
		local game = test.play({ language = language })
		local function picture(name)
			game:picture(`{name}-{language}`, 0.002)
		end
		local function visit(name, ...)
			for _, button in { ... } do
				game:tap(button)
			end
			bot.wait_for(game, name)
			picture(name)
		end
		game:tick(80)
		picture("title")
		visit("controls", "down", "down", "a")
		game:tap("b")
		bot.wait_for(game, "title")
		visit("high_scores", "down", "a")
		game:tap("b")
		bot.wait_for(game, "title")
		game:tap("down")
		bot.start(game, 2)
		bot.fly(game, 2, function()
			return if language == "en"
				then bot.flight(game, "age") == 2290
				else bot.flight(game, "boss.phase") == 3 and bot.flight(game, "boss.age") == 154
		end)
		picture("play")
		visit("pause", "start")
		visit("initials", "down", "a")
	end)
end

test.case("every name fits the side panels in both languages", function()
	local WIDTH = 94
	for _, row in assets.table("data/strings.csv") do
		local is_stage =
			table.find({ "coral", "canyon", "glacier", "capital", "orbit", "shot_down", "pilot1", "pilot2" }, row.key)
		local is_weapon = table.find({ "single", "double", "spread", "laser" }, row.key)
		for _, text in { row.en, row.zh } do
			assert(text ~= "", row.key)
			assert(gfx.measure(text) <= (if is_stage then WIDTH elseif is_weapon then WIDTH - 48 else math.huge), text)
		end
	end
end)
