-- The README shows some of these.
local bot = require("./support/bot")
local tables = require("../game/tables")
local test = require("@kit/test")

for _, language in { "en", "zh" } do
	test.case(`the screens look as they should in {language}`, function()
		local game = test.play({ language = language, saves = bot.saves_after(if language == "en" then 5 else 8) })
		local function picture(name)
			game:picture(`{name}-{language}`, 0.002)
		end
		local function visit(name, buttons)
			bot.press(game, buttons)
			bot.wait_for(game, name)
			picture(name)
		end
		game:tick(80)
		picture("title")
		visit("controls", "up a")
		bot.press(game, "b down")
		visit("days", "a")
		visit("seeds", "a")
		bot.enter(game, nil, function()
			game:tick(150)
			picture("tip")
		end)
		bot.garden(game, function()
			return bot.state(game, "lawn.wave") == bot.state(game, "lawn.level.waves")
		end)
		game:tick(600)
		picture("play")
		bot.garden(game)
		game:tick(50)
		picture("won")
	end)
end

test.case("every plant's line fits beside the hints, and every tip fits its box, in both languages", function()
	local rows = {}
	for _, row in assets.table("data/strings.csv") do
		rows[row.key] = row
	end
	for _, language in { "en", "zh" } do
		local room = 620 - gfx.measure(rows.play_hint[language], { markup = true })
		for _, kind in tables.plants do
			local line = `{rows[kind.id][language]}  {rows[`{kind.id}_about`][language]}`
			assert(gfx.measure(line) <= room, line)
		end
		for day = 1, #tables.levels do
			local _, height = gfx.measure(rows[`tip{day}`][language], { markup = true, width = 550 })
			assert(height <= 45, rows[`tip{day}`][language])
		end
	end
end)
