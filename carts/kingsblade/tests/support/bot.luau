-- Plays with pad input alone, from what it can see of the game.
local bodies = require("../../game/bodies")
local journeys = require("../../game/journeys")
local tables = require("../../game/tables")

-- It answers a warning only after this long, as a person would.
local REACTION = 14
local maps = {}

local bot = {}

function bot.scene(game)
	return game:look("scenes.top.name")
end

function bot.field(game, path, within)
	return game:look(`scenes.scenes.1.state.field.{path}`, within)
end

function bot.settle(game)
	game:hold({})
	game:wait_until(function()
		game:tick()
		return game:look("scenes.darkness") == 0
	end, 400)
end

function bot.press(game, buttons)
	for button in string.gmatch(buttons, "%S+") do
		game:tap(button)
		game:tick(10)
	end
end

-- Says whether the row could be chosen.
function bot.pick(game, id)
	for index, row in game:look("scenes.top.state.rows") do
		if row.id == id and not game:look(`scenes.top.state.menu.items.{index}.disabled`) then
			while game:look("scenes.top.state.menu.selected") ~= index do
				bot.press(game, "down")
			end
			bot.press(game, "a")
			return true
		end
	end
	return false
end

function bot.start(journey, launch)
	local options = launch or {}
	options.saves = journey and { journey = { save_version = 1, data = journey } }
	local game = require("@kit/test").play(options)
	game:tap("a")
	bot.settle(game)
	return game
end

local function hold(game, x, y, button)
	local buttons, least = { if game:ticks() % 4 < 2 then button else nil }, 0.4 * math.max(math.abs(x), math.abs(y))
	buttons[#buttons + 1] = if x > least then "right" elseif x < -least then "left" else nil
	buttons[#buttons + 1] = if y > least then "down" elseif y < -least then "up" else nil
	game:hold(buttons)
	game:tick(2)
end

local function heading(game, body, x, y)
	local id = bot.field(game, "area.id")
	maps[id] = maps[id] or assets.map(`maps/{id}.tmx`)
	local path = maps[id]:find_path(body.x // 16, body.y // 16, x // 16, y // 16, { diagonal = true })
	local cell = path and #path > 1 and path[1]
	return (if cell then cell.column * 16 + 8 else x) - body.x, (if cell then cell.row * 16 + 8 else y) - body.y
end

-- The way to get clear, and whether there is only time to dash.
local function escape(game, body, foes)
	for _, mark in bot.field(game, "marks") do
		local x, y, distance = bodies.unit(body.x - mark.x, body.y - mark.y)
		if distance < mark.radius + 5 and mark.total - mark.left >= REACTION then
			return if distance > 0 then x else 1, y, mark.left < 9
		end
	end
	for _, foe in foes do
		local is_coming = foe.attack.behaviour == "charge"
			and (foe.state == "strike" or foe.state == "windup" and foe.age >= REACTION)
		local dx, dy = body.x - foe.body.x, body.y - foe.body.y
		local along, beside = dx * foe.aim_x + dy * foe.aim_y, dy * foe.aim_x - dx * foe.aim_y
		if is_coming and along > -10 and along < 200 and math.abs(beside) < foe.kind.radius + 10 then
			local side = if beside < 0 then -1 else 1
			return -foe.aim_y * side, foe.aim_x * side, foe.state == "strike"
		end
	end
	for _, shot in bot.field(game, "shots", { body.x - 26, body.y - 26, 52, 52 }) do
		if shot.vx * (body.x - shot.x) + shot.vy * (body.y - shot.y) > 0 then
			return -shot.vx, -shot.vy, true
		end
	end
	return nil
end

-- Two ticks of fighting.
function bot.spar(game, foes)
	local body, journey, nearest, least = bot.field(game, "hero.body"), bot.field(game, "journey"), nil, math.huge
	for _, foe in foes do
		-- Sleepers are taken in order, so that it never wavers between two.
		local distance = if foe.state == "asleep"
			then 1000 + foe.id
			else bodies.distance(body, foe.body.x, foe.body.y) - foe.kind.radius
		nearest, least = if distance < least then foe else nearest, math.min(distance, least)
	end
	local x, y, is_urgent = escape(game, body, foes)
	local dx, dy = nearest.body.x - body.x, nearest.body.y - body.y
	local skill
	for _, id in { "verdict", "whirl", "blade" } do
		skill = skill or journey.skills[id] and not bot.field(game, `hero.cooldowns.{id}`) and tables.moves[id].button
	end
	if journey.health < journeys.stats(journey).health * 0.4 and journeys.count(journey, "potion") > 0 then
		hold(game, x or 0, y or 0, "l")
	elseif x then
		hold(game, x, y, if is_urgent then "b" else nil)
	elseif least < 26 then
		local is_across = math.abs(dx) > math.abs(dy)
		hold(game, if is_across then dx else 0, if is_across then 0 else dy, skill or "a")
	else
		hold(game, heading(game, body, nearest.body.x, nearest.body.y))
	end
end

-- Walks to a thing, and uses it unless it is an exit.
function bot.visit(game, class, name)
	local area, deadline = bot.field(game, "area.id"), game:ticks() + 3000
	for _, thing in bot.field(game, "things") do
		if thing.class == class and not thing.used and (not name or thing.name == name) then
			while
				bot.scene(game) == "explore"
				and bot.field(game, "area.id") == area
				and game:look("scenes.darkness") == 0
			do
				local body = bot.field(game, "hero.body")
				assert(game:ticks() < deadline, `stuck on the way to the {class} of {area}`)
				if class ~= "exit" and bodies.distance(body, thing.x, thing.y) < 20 then
					game:hold({})
					game:tick(30)
					bot.press(game, "a")
					break
				end
				hold(game, heading(game, body, thing.x, thing.y))
			end
			break
		end
	end
	bot.settle(game)
	while bot.scene(game) == "dialogue" do
		game:tick(90)
		game:tap("a")
	end
end

-- Says whether it lived.
function bot.clear(game, enough)
	local deadline = game:ticks() + 30000
	while bot.scene(game) == "explore" do
		local foes = bot.field(game, "foes")
		assert(game:ticks() < deadline, `stuck in {bot.field(game, "area.id")}`)
		if #foes == 0 or enough and enough(foes) then
			game:hold({})
			return true
		end
		bot.spar(game, foes)
	end
	bot.settle(game)
	return false
end

local function make_camp(game)
	bot.press(game, "start")
	bot.pick(game, "skills")
	bot.pick(game, "whirl")
	bot.pick(game, "blade")
	bot.press(game, "b b")
	repeat
		local before = bot.field(game, "journey.forge")
		bot.visit(game, "shop")
		local journey = bot.field(game, "journey")
		local level, spare = tables.forge[journey.forge + 2], journeys.count(journey, "gold")
		for _, id in { "ore", "gem" } do
			for _ = journeys.count(journey, id) + 1, if level and spare >= level.gold + 2 * tables.wares[id].price then level[id] else 0 do
				bot.pick(game, id)
			end
		end
		for _ = journeys.count(journey, "potion") + 1, 3 + journey.forge // 2 do
			bot.pick(game, "potion")
		end
		bot.press(game, "b")
		bot.visit(game, "smith")
		repeat
		until not bot.pick(game, "forge")
		bot.press(game, "b")
	until bot.field(game, "journey.forge") == before
	bot.visit(game, "altar")
	bot.visit(game, "altar")
end

-- Plays to the ending. Gives its forge level at each boss, and how often it fell.
function bot.play(game)
	local forged, falls, has_camped = {}, 0, false
	bot.visit(game, "hilt")
	while bot.scene(game) ~= "ending" do
		local journey, first = bot.field(game, "journey"), bot.field(game, "foes.1.kind")
		assert(falls < 12, `the bot keeps falling in {journey.area}`)
		if bot.scene(game) == "fallen" then
			falls += 1
			print(`fell in {journey.area}`)
			bot.pick(game, if journey.area == "ruins" then "retry" else "to_camp")
			bot.settle(game)
		elseif journey.area == "hub" then
			make_camp(game)
			has_camped = true
			bot.visit(game, "exit", ({ "crypt", "wild", "ice", "throne" })[journeys.count(journey, "shard") + 1])
		elseif first and first.boss and not has_camped then
			bot.press(game, "start")
			bot.pick(game, "to_camp")
			bot.settle(game)
		else
			if first and first.boss then
				forged[first.id] = journey.forge
			end
			has_camped = false
			if bot.clear(game) and journey.area == "throne" then
				game:tick(400)
			elseif bot.scene(game) == "explore" then
				bot.visit(game, "chest")
				bot.visit(game, "exit")
			end
		end
	end
	return forged, falls
end

return bot
