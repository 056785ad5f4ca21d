-- The README shows some of these.
local bot = require("./support/bot")
local tables = require("../game/tables")
local test = require("@kit/test")

local function has_landed(match, damage)
	local event = match.events[1]
	return event and event.name == "hit" and event.move.damage >= damage and match.clock < 3100
end

for _, language in { "en", "zh" } do
	test.case(`the screens look as they should in {language}`, function()
		local game, is_english = test.play({ language = language }), language == "en"
		local function picture(name, ticks)
			game:tick(ticks)
			game:picture(`{name}-{language}`, 0.002)
		end
		local function visit(name, buttons, ticks)
			bot.press(game, buttons)
			bot.wait_for(game, name)
			picture(name, ticks or 1)
		end
		picture("title", 60)
		visit("controls", "up a")
		bot.press(game, "b down down a")
		bot.wait_for(game, "choose")
		game:tap("select", 2)
		bot.press(game, if is_english then "" else "right right")
		bot.press(game, if is_english then "left left" else "", 2)
		visit("choose", "a", 30)
		game:tap("a", 2)
		visit("stages", "")
		visit("announce", if is_english then "left a" else "a", 10)
		bot.wait_for_the_bell(game)
		bot.fight(game, 2, function(match)
			return has_landed(match, 80)
		end)
		picture("fight", 8)
		visit("moves", "start down a")
		bot.press(game, "b b")
		bot.fight(game, 2)
		visit("result", "", 90)
		bot.press(game, "up a")
		bot.wait_for(game, "title")
		bot.training(game, if is_english then "right right" else "right")
		game:tap("b")
		picture("training", 11)
	end)
end

test.case("every line fits its box in both languages", function()
	local rows = {}
	for _, row in assets.table("data/strings.csv") do
		rows[row.key] = row
	end
	local function fits(key, width, lines)
		for _, language in { "en", "zh" } do
			local _, height = gfx.measure(rows[key][language], { width = width })
			assert(height <= 14 * lines, rows[key][language])
		end
	end
	for _, kind in tables.fighters do
		fits(`{kind.id}_about`, 204, 1)
		fits(`{kind.id}_quote`, 292, 2)
		fits(`{kind.id}_ending`, 448, 2)
		for _, move in tables.moves[kind.id] do
			fits(move.id, 110, 1)
		end
	end
end)
