-- The README shows some of these.
local bot = require("./support/bot")
local test = require("@kit/test")
local veterans = require("./support/veterans")

for _, language in { "en", "zh" } do
	test.case(`the screens look as they should in {language}`, function()
		local game = test.play({ language = language })
		local function picture(name, ticks)
			game:tick(ticks)
			game:picture(`{name}-{language}`, 0.004)
		end
		picture("title", 60)
		game = bot.start(veterans("hub"), { language = language })
		picture("camp", 160)
		bot.visit(game, "shop")
		picture("shop", 1)
		game = bot.start(veterans("wild4"), { language = language })
		bot.clear(game, function()
			return #bot.field(game, "shots") > 30
		end)
		game:hold({ "up", "left", "b" })
		picture("drake", 62)
		game = bot.start(veterans(if language == "en" then "crypt3" else "ice2"), { language = language })
		bot.clear(game, function()
			return game:ticks() > 400
				and bot.field(game, "hero.move.id") == "third"
				and bot.field(game, "hitstop.frozen_for") > 0
		end)
		picture("fight", 6)
	end)
end

test.case("every line is in both languages, and fits its panel", function()
	for _, row in assets.table("data/strings.csv") do
		local in_menu = string.find(row.key, "_about$") or string.find(row.key, "_line$") or row.key == "forge_done"
		for _, text in { row.en, row.zh } do
			assert(
				text ~= ""
					and gfx.measure(text) <= (if in_menu then 352 elseif row.key == "newer" then 472 else math.huge),
				text
			)
			assert(select(2, gfx.measure(text, { width = 452 })) <= 42, text)
		end
	end
end)
