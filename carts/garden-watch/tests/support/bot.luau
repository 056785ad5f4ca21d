-- Plays with pad input alone, from what it can see of the game.

local SEEDS = { "pipper", "lantern", "gourd", "radish", "frostbell", "puffball" }

local bot = {}

function bot.scene(game)
	return game:look("scenes.top.name")
end

function bot.state(game, path)
	return game:look(`scenes.top.state.{path}`)
end

function bot.wait_for(game, scene, most_ticks)
	game:wait_until(function()
		return bot.scene(game) == scene and game:look("scenes.darkness") == 0
	end, most_ticks or 300)
end

function bot.press(game, buttons)
	for button in string.gmatch(buttons, "%S+") do
		game:tap(button)
	end
end

-- The saves of a player who has won this many levels.
function bot.saves_after(won)
	return { progress = { save_version = 1, data = { won = won, best_wave = 0, seeds = {} } } }
end

-- From the seed page, if there is one, and past the gardener's tip.
function bot.enter(game, wanted, at_the_tip)
	game:wait_until(function()
		return table.find({ "seeds", "play" }, bot.scene(game)) and game:look("scenes.darkness") == 0
	end, 300)
	if bot.scene(game) == "seeds" then
		for _, kind in bot.state(game, "open") do
			local is_chosen = false
			for _, chosen in bot.state(game, "chosen") do
				is_chosen = is_chosen or chosen.id == kind.id
			end
			bot.press(game, if is_chosen == (table.find(wanted or SEEDS, kind.id) ~= nil) then "right" else "a right")
		end
		game:tap("start")
		bot.wait_for(game, "play")
	end
	if at_the_tip then
		at_the_tip()
	end
	while bot.state(game, "tip.open") do
		game:tap("a")
	end
end

-- At about the pace of a quick human.
local function step(game, button)
	game:tap(button)
	game:tick(4)
end

function bot.go_to(game, column, row)
	local hand = bot.state(game, "hand")
	for _ = 1, if hand then math.abs(column - hand.column) else 0 do
		step(game, if column > hand.column then "right" else "left")
	end
	for _ = 1, if hand then math.abs(row - hand.row) else 0 do
		step(game, if row > hand.row then "down" else "up")
	end
end

function bot.plant(game, slot, column, row)
	bot.go_to(game, column, row)
	local held = bot.state(game, "hand.slot")
	for _ = 1, if held then math.abs(slot - held) else 0 do
		step(game, if slot > held then "y" else "x")
	end
	if bot.scene(game) == "play" then
		step(game, "a")
	end
end

local function survey(game)
	local rows, lanterns = {}, 0
	for row, blocked in bot.state(game, "lawn.blocked") do
		rows[row] = {
			row = row,
			taken = blocked,
			guns = 0,
			menace = 0,
			front = math.huge,
			foes = {},
			has = {},
			open = table.find(blocked, false),
		}
	end
	for _, unit in bot.state(game, "lawn.units") do
		local lane, kind = rows[unit.position.row], unit.kind
		if kind and unit.side == "gang" then
			local points = unit.health.points + (if unit.health.beneath then unit.health.beneath.health else 0)
			lane.menace, lane.front = lane.menace + points, math.min(lane.front, unit.position.x)
			table.insert(lane.foes, { x = unit.position.x, points = points })
		elseif kind then
			lane.taken[unit.position.x + 0.5], lane.has[kind.id] = true, true
			lane.guns += if kind.shot then 1 else 0
			lanterns += if kind.makes then 1 else 0
		end
	end
	return rows, lanterns
end

local function free(lane, ...)
	for _, column in { ... } do
		if lane.open and not lane.taken[column] and column - 0.5 < lane.front - 0.3 then
			return column
		end
	end
	return nil
end

-- The square where a burst would do the most, and how much that is. Whoever is near the house counts double.
local function best_burst(rows)
	local best = { worth = 0 }
	for row, lane in rows do
		for column = 1, 9 do
			local worth = 0
			for near = math.max(row - 1, 1), math.min(row + 1, 5) do
				for _, foe in rows[near].foes do
					worth += if math.abs(foe.x - column + 0.3) < 1.4
						then math.min(foe.points, 1800) * (if foe.x < 5 then 3 else 1)
						else 0
				end
			end
			best = if worth > best.worth and not lane.taken[column]
				then { worth = worth, column = column, row = row }
				else best
		end
	end
	return best
end

-- What it would like to plant, most urgent first. It saves up for the first whose packet is charged.
local function wishes(rows, lanterns)
	local list = {}
	local function wish(id, lane, column)
		table.insert(list, column and { id = id, column = column, row = lane.row } or nil)
	end
	local burst, lanes = best_burst(rows), table.clone(rows)
	wish("puffball", burst, burst.worth >= 1700 and burst.column)
	table.sort(lanes, function(a, b)
		local left, right = a.menace / 300 - a.guns, b.menace / 300 - b.guns
		return left > right or left == right and a.row < b.row
	end)
	for _, lane in lanes do
		if lane.menace > 0 and lane.guns == 0 and not lane.has.radish then
			wish("radish", lane, #lane.foes == 1 and lane.front > 8.5 and lanterns < 6 and free(lane, 3, 4))
			wish("pipper", lane, free(lane, 3, 4, 2, 1))
		elseif lane.menace > 450 * lane.guns and lane.guns > 0 then
			wish("gourd", lane, not lane.has.gourd and free(lane, 7, 8, 6, 5))
			wish("pipper", lane, free(lane, 3, 4, 5, 6))
		end
	end
	for _, lane in rows do
		wish("lantern", lane, lanterns < 9 and free(lane, 1, 2))
	end
	for _, lane in lanes do
		wish("frostbell", lane, lane.guns >= 1 and not lane.has.frostbell and free(lane, 4, 5, 3, 6))
		wish("pipper", lane, free(lane, 3, 4, 5, 6))
	end
	for _, lane in lanes do
		wish("gourd", lane, not lane.has.gourd and free(lane, 8, 9))
		wish("pipper", lane, free(lane, 7))
	end
	return list
end

local function take_a_turn(game)
	local sun, slots = bot.state(game, "lawn.sun"), {}
	for slot, packet in bot.state(game, "lawn.packets") do
		slots[packet.kind.id] = if packet.wait < 60
			then { slot = slot, cost = packet.kind.cost, wait = packet.wait }
			else nil
	end
	for _, wish in wishes(survey(game)) do
		local packet = slots[wish.id]
		if packet and packet.cost <= sun and packet.wait == 0 then
			return bot.plant(game, packet.slot, wish.column, wish.row)
		elseif packet then
			break
		end
	end
	for _, drop in bot.state(game, "lawn.suns") do
		if drop.y > 0 then
			return bot.go_to(game, math.clamp(drop.x // 1 + 1, 1, 9), drop.y // 1 + 1), game:tick(2)
		end
	end
	return game:tick(20)
end

-- Plays until the level ends or `enough` says so.
function bot.garden(game, enough)
	local deadline = game:ticks() + 60000
	while bot.scene(game) == "play" and not (enough and enough()) do
		assert(game:ticks() < deadline, "the bot is getting nowhere")
		take_a_turn(game)
	end
end

return bot
