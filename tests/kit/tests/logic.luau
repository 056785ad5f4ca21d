local camera = require("@kit/camera")
local ease = require("@kit/ease")
local hitstop = require("@kit/hitstop")
local lists = require("@kit/lists")
local saves = require("@kit/saves")
local scenes = require("@kit/scenes")
local states = require("@kit/states")
local tasks = require("@kit/tasks")
local test = require("@kit/test")
local weighted = require("@kit/weighted")

local log = {}

local function logs(text)
	return function()
		table.insert(log, text)
	end
end

local function flush()
	local text = table.concat(log, " ")
	table.clear(log)
	return text
end

local function scene(name, transparent)
	local made = { name = name, transparent = transparent }
	for _, hook in { "enter", "leave", "resume", "update", "draw" } do
		made[hook] = logs(`{name}.{hook}`)
	end
	return made
end

test.case("scene changes wait for the end of the update, and only the top is updated", function()
	local stack, map = scenes.new(), scene("map")
	stack:push(map)
	stack:update()
	map.update = function()
		stack:push(scene("menu", true))
		logs(`still {stack.top.name}`)()
	end
	stack:update()
	stack:update()
	stack:draw()
	test.equal(flush(), "map.enter map.update still map menu.enter menu.update map.draw menu.draw")
	stack:replace(scene("battle"))
	stack:update()
	stack:draw()
	stack:pop()
	stack:update()
	test.equal(flush(), "menu.leave battle.enter battle.draw battle.leave map.resume")
end)

test.case("a fade holds the change until the screen is dark", function()
	local stack, darkness = scenes.new(), {}
	stack:push(scene("a"))
	stack:update()
	stack:reset(scene("b"), 3)
	for tick = 1, 6 do
		stack:update()
		darkness[tick] = stack.top.name .. stack.darkness
	end
	test.equal(darkness, { "a1", "a2", "b3", "b2", "b1", "b0" })
end)

test.case("a state machine leaves, enters, counts ticks and names its states", function()
	local machine = states.new({
		idle = { leave = logs("leave") },
		hurt = {
			enter = logs("enter"),
			update = function(owner, ticks)
				return if ticks == owner.stun then "idle" else nil
			end,
		},
	}, "idle", { stun = 2 })
	machine:go("hurt")
	for _ = 1, 4 do
		machine:update()
		logs(machine.current .. machine.ticks)()
	end
	test.equal(flush(), "leave enter hurt1 hurt2 idle0 idle1")
	test.fails(function()
		machine:go("fly")
	end, "hurt, idle")
end)

test.case("timers fire on their ticks, carry remainders and can be cancelled", function()
	local runner = tasks.new()
	runner:after(3, logs("after"))
	runner:cancel(runner:after(2, logs("never")))
	runner:every(2.5, logs("every"))
	for tick = 1, 8 do
		logs(tostring(tick))()
		runner:update()
	end
	test.equal(flush(), "1 2 3 after every 4 5 every 6 7 8 every")
	runner:cancel()
	test.equal(runner:busy(), false)
end)

test.case("a cutscene tweens along its curve to exactly its goal, and its errors surface", function()
	local runner, thing, seen = tasks.new(), { x = 10 }, {}
	runner:run(function()
		tasks.wait(1)
		tasks.glide(thing, { x = 26 }, 4, ease.accelerate)
		tasks.wait(1)
		error("cut")
	end)
	for tick = 1, 5 do
		runner:update()
		seen[tick] = thing.x
	end
	test.equal(seen, { 10, 11, 14, 19, 26 })
	test.fails(function()
		runner:update()
	end, "cut")
	for _, name in { "linear", "accelerate", "decelerate", "smooth", "overshoot", "bounce" } do
		test.near(ease[name](0), 0, 1e-9, name)
		test.near(ease[name](1), 1, 1e-9, name)
	end
end)

test.case("a camera follows past its slack, clamps, centres a small world and settles after a shake", function()
	local view = camera.new({ slack_x = 10, stiffness = 0.5 })
	view:clamp_to(1000, 100)
	view:jump_to(500, 0)
	test.equal({ view.x, view.y }, { 380, -30 })
	view:follow(509, 0)
	test.equal(view.x, 380)
	view:follow(530, 0)
	test.equal(view.x, 390)
	view:follow(9999, 0)
	test.equal(view.x, 760)
	view:shake(6, 10)
	view:update()
	test.near(math.sqrt(view.shake_x ^ 2 + view.shake_y ^ 2), 6, 0.8)
	for _ = 1, 10 do
		view:update()
	end
	test.equal({ view.shake_x, view.shake_y }, { 0, 0 })
end)

test.case("hit-stops overlap, and slow motion runs its share of ticks", function()
	local stop, runs = hitstop.new(), ""
	stop:freeze(3)
	stop:freeze(2)
	stop:slow(6, 1 / 3)
	for _ = 1, 11 do
		runs ..= if stop:update() then "#" else "."
	end
	test.equal(runs, ".....#..###")
end)

test.case("weighted picks follow their weights, and shuffles are even", function()
	local rows, random, firsts = { { weight = 0.5 }, { weight = 0 }, { weight = 1.5 } }, world.random(1), { 0, 0, 0 }
	for _ = 1, 30000 do
		local row, list = weighted.pick(rows, random), { 1, 2, 3 }
		row.picks = (row.picks or 0) + 1
		weighted.shuffle(list)
		firsts[list[1]] += 1
	end
	test.near(rows[1].picks, 7500, 250)
	test.near(math.max(table.unpack(firsts)), 10000, 300)
	test.equal({ rows[2].picks, weighted.pick({ rows[2] }) }, {})
end)

test.case("old saves migrate in order, and a newer one is refused and kept", function()
	local function appending(text)
		return function(old)
			return { old[1] .. text }
		end
	end
	local second, third = saves.new({ appending("2") }), saves.new({ appending("2"), appending("3") })
	test.equal({ select(2, third.read("s")) }, { "empty" })
	save.write("s", { "1" })
	test.equal({ (third.read("s")), (second.read("s")) }, { { "123" }, { "12" } })
	third.write("s", { "new" })
	test.equal(
		{ select(2, second.read("s")), second.write("s", { "old" }), (third.read("s")) },
		{ "newer", false, { "new" } }
	)
end)

test.case("sifting keeps order and what is added meanwhile, and rows are indexed and grouped", function()
	local list = { 1, 2, 3, 4 }
	lists.sift(list, function(number)
		table.insert(list, 10 * number)
		return number % 2 == 0
	end)
	test.equal(list, { 2, 4, 10, 20, 30, 40 })
	local rows = { { id = "a", team = 1 }, { id = "b", team = 1 } }
	test.equal({ lists.index(rows, "id").b, lists.group(rows, "team") }, { rows[2], { rows } })
	test.fails(function()
		lists.index(rows, "team")
	end, 'two rows have the team "1"')
end)

test.case("a snapshot keeps what a table and its swarms held, through loops", function()
	local state = { inner = { count = 1 }, swarm = world.swarm({}) }
	state.inner.outer = state
	state.swarm:add(1, 2, 3, 0)
	local before = test.snapshot(state)
	state.inner.count = 2
	state.swarm:step()
	test.equal({ before.inner.count, before.swarm[1].x, test.snapshot(state).swarm[1].x }, { 1, 1, 4 })
end)
