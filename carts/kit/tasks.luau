--!strict
-- Timers, tweens and cutscenes, as coroutines that each get one turn a tick.

export type Curve = (t: number) -> number

export type Task = { thread: thread, done: boolean }

export type Runner = {
	running: { Task },
	run: (self: Runner, body: () -> ()) -> Task,
	after: (self: Runner, ticks: number, action: () -> ()) -> Task,
	every: (self: Runner, ticks: number, action: () -> ()) -> Task,
	tween: (self: Runner, target: any, goals: { [string]: number }, ticks: number, curve: Curve?) -> Task,
	cancel: (self: Runner, task: Task?) -> (),
	busy: (self: Runner) -> boolean,
	update: (self: Runner) -> (),
}

local tasks = {}

-- Inside a task: sleeps for this many updates.
function tasks.wait(ticks: number)
	for _ = 1, math.ceil(ticks) do
		coroutine.yield()
	end
end

-- Inside a task: sleeps until `ready` says so.
function tasks.wait_until(ready: () -> boolean)
	while not ready() do
		coroutine.yield()
	end
end

-- Inside a task: moves fields of `target` to `goals`, and returns when they are exactly there.
function tasks.glide(target: any, goals: { [string]: number }, ticks: number, curve: Curve?)
	local starts: { [string]: number } = {}
	for name in goals do
		if type(target[name]) ~= "number" then
			error(`cannot tween "{name}": the target has no such number`, 2)
		end
		starts[name] = target[name]
	end
	local steps = math.ceil(ticks)
	for step = 1, steps do
		coroutine.yield()
		local part = if curve then curve(step / steps) else step / steps
		for name, goal in goals do
			target[name] = math.lerp(starts[name], goal, part)
		end
	end
	for name, goal in goals do
		target[name] = goal
	end
end

local function resume(task: Task)
	local ok, failure = coroutine.resume(task.thread)
	if not ok then
		task.done = true
		error(failure, 0)
	end
	task.done = task.done or coroutine.status(task.thread) == "dead"
end

-- Starts at once, and runs up to its first wait.
local function run(self: Runner, body: () -> ()): Task
	local task: Task = { thread = coroutine.create(body), done = false }
	table.insert(self.running, task)
	resume(task)
	return task
end

local function after(self: Runner, ticks: number, action: () -> ()): Task
	return run(self, function()
		tasks.wait(ticks)
		action()
	end)
end

-- A fractional interval carries its remainder over.
local function every(self: Runner, ticks: number, action: () -> ()): Task
	assert(ticks > 0, "the interval must be more than 0 ticks")
	return run(self, function()
		local left = ticks
		while true do
			coroutine.yield()
			left -= 1
			while left <= 1e-9 do
				left += ticks
				action()
			end
		end
	end)
end

local function tween(self: Runner, target: any, goals: { [string]: number }, ticks: number, curve: Curve?): Task
	return run(self, function()
		tasks.glide(target, goals, ticks, curve)
	end)
end

-- Stops one task, or all of them.
local function cancel(self: Runner, task: Task?)
	for _, other in self.running do
		other.done = other.done or task == nil or other == task
	end
end

local function busy(self: Runner): boolean
	for _, task in self.running do
		if not task.done then
			return true
		end
	end
	return false
end

local function update(self: Runner)
	local running = self.running
	-- Tasks that start during this loop have had their turn.
	for index = 1, #running do
		if not running[index].done then
			resume(running[index])
		end
	end
	local kept = 0
	for index = 1, #running do
		local task = running[index]
		running[index] = nil :: any
		if not task.done then
			kept += 1
			running[kept] = task
		end
	end
end

function tasks.new(): Runner
	return {
		running = {},
		run = run,
		after = after,
		every = every,
		tween = tween,
		cancel = cancel,
		busy = busy,
		update = update,
	}
end

return tasks
