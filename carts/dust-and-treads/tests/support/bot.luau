-- Works the menus and walks the maps with pad input alone, from what it can see of the game.
local places = require("../../game/places")
local types = require("../../game/types")

local WAYS = { "down", "left", "right", "up" }

local bot = {}

function bot.scene(game)
	return game:look("scenes.top.name")
end

function bot.state(game, path)
	return game:look(`scenes.top.state.{path}`)
end

function bot.journey(game, path)
	return game:look(`scenes.scenes.1.state.journey{if path then `.{path}` else ""}`)
end

function bot.settle(game)
	game:wait_until(function()
		return game:look("scenes.darkness") == 0
	end, 200)
end

function bot.wait_for(game, scene)
	game:wait_until(function()
		return bot.scene(game) == scene and game:look("scenes.darkness") == 0
	end, 600)
end

-- At about the pace of a person who knows the menus.
function bot.press(game, buttons)
	for button in string.gmatch(buttons, "%S+") do
		game:tap(button)
		game:tick(8)
	end
end

function bot.point_at(game, list, id)
	game:wait_until(function()
		return bot.state(game, `{list}.open`)
	end, 300)
	local picker = bot.state(game, list)
	for index, row in picker.rows do
		if row.id == id then
			bot.press(
				game,
				string.rep(if index > picker.selected then "down " else "up ", math.abs(index - picker.selected))
			)
			return row
		end
	end
	return error(`{list} has no {id}`)
end

function bot.pick(game, list, id)
	assert(not bot.point_at(game, list, id).disabled, `{id} is refused`)
	bot.press(game, "a")
end

-- Reads each page through and takes the first answer, until the dialogue is over or opens something else.
function bot.listen(game)
	while bot.scene(game) == "dialogue" do
		local box = bot.state(game, "box")
		if box.open and box.shown >= box.page_ends[box.page] then
			game:tick(30)
			game:tap("a")
		end
		game:tick()
	end
	bot.settle(game)
end

-- The ways to step, from `x, y` until facing or standing on the nearest cell of `events`. It steps on no other event.
function bot.route(place, x, y, flags, events)
	local width, queue, head = place.map.columns + 2, { { x = x, y = y } }, 1
	local seen = { [y * width + x] = true }
	while queue[head] do
		local from = queue[head]
		for facing, way in types.DIRECTIONS do
			local cell = { x = from.x + way[1], y = from.y + way[2], facing = facing, from = from }
			local event, key = places.event_at(place, cell.x, cell.y), cell.y * width + cell.x
			if event and events[event] then
				local route = {}
				while cell.from do
					table.insert(route, 1, cell.facing)
					cell = cell.from
				end
				return route
			elseif
				not seen[key]
				and not places.is_blocked(place, cell.x, cell.y, flags)
				and not (event and #places.script(event, flags) > 0)
			then
				table.insert(queue, cell)
			end
			seen[key] = true
		end
		head += 1
	end
	return nil
end

-- Says whether the map is still up afterwards.
function bot.step(game, facing)
	game:hold({ WAYS[facing] })
	game:tick()
	game:hold({})
	game:tick(7)
	return bot.scene(game) == "explore" and game:look("scenes.darkness") == 0
end

-- Heads for `event` on `map` and uses it. Says whether it got there; a door or a battle stops it short.
function bot.head_for(game, map, event)
	local journey = bot.journey(game)
	local place = places.get(journey.map)
	local marker = places.towards(place, map, event)
	local route = assert(
		bot.route(place, journey.x, journey.y, journey.flags, { [marker.event] = true }),
		`no way to {map} {event}`
	)
	local undisturbed = true
	for _, facing in route do
		undisturbed = undisturbed and bot.step(game, facing) and bot.journey(game, "map") == journey.map
	end
	game:tick(2)
	local has_arrived = undisturbed
		and journey.map == map
		and bot.scene(game) == "explore"
		and game:look("scenes.darkness") == 0
	if has_arrived then
		game:tap("a")
	end
	bot.settle(game)
	return has_arrived
end

-- For places with no battles on the way.
function bot.visit(game, map, event)
	for _ = 1, 6 do
		if bot.head_for(game, map, event) then
			return bot.listen(game)
		end
	end
	return error(`never reached {map} {event}`)
end

function bot.start(game)
	bot.pick(game, "list", "new_game")
	bot.wait_for(game, "explore")
end

function bot.saves(journey)
	return { journey1 = { save_version = 1, data = journey } }
end

function bot.resume(game, slot)
	bot.pick(game, "list", "continue")
	bot.pick(game, "list", slot or "1")
	bot.wait_for(game, "explore")
end

function bot.save(game, slot)
	bot.press(game, "start")
	bot.pick(game, "main", "save")
	bot.pick(game, "list", slot)
	while bot.scene(game) == "saving" do
		bot.press(game, "a")
	end
	bot.press(game, "b")
end

return bot
