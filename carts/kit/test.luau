--!strict
-- For the files in a cart's tests/ folder, which `cartwheel test` runs.

export type Launch = {
	seed: number?,
	language: string?,
	-- What the slots hold at the start.
	saves: { [string]: any }?,
	-- Runs every tick as `--sync-test` does.
	sync_test: boolean?,
	-- Keeps a recording, for `demo`.
	record: boolean?,
}

-- The game, in a console of its own. Nothing here can change it except through its input.
export type Game = {
	hold: (self: Game, buttons: { Button }, player: number?) -> (),
	tap: (self: Game, button: Button, player: number?) -> (),
	lean: (self: Game, x: number, y: number, player: number?) -> (),
	point: (self: Game, x: number, y: number) -> (),
	tick: (self: Game, count: number?) -> (),
	wait_until: (self: Game, ready: () -> any, most_ticks: number) -> (),
	ticks: (self: Game) -> number,
	look: (self: Game, path: string, within: { number }?) -> any,
	saves: (self: Game) -> { [string]: any },
	heard: (self: Game) -> { string },
	checksum: (self: Game) -> string,
	picture: (self: Game, name: string, tolerance: number?) -> (),
	demo: (self: Game) -> (),
}

local harness = (_G :: any).harness
assert(harness, "@kit/test works only under `cartwheel test`")

local cases: { () -> () } = {}

local test = {}

-- Each case starts from the file's state as it was loaded, whatever the others did.
function test.case(claim: string, body: () -> ())
	table.insert(cases, body)
	harness.declare(claim)
end

local function show(value: any): string
	return if type(value) == "string" then string.format("%q", value) else tostring(value)
end

-- Says where two values first differ, if they do.
local function difference(actual: any, expected: any, path: string): string?
	if actual == expected then
		return nil
	elseif type(actual) ~= "table" or type(expected) ~= "table" or #path > 500 then
		return `{if path == "" then "" else `at {path}: `}expected {show(expected)}, got {show(actual)}`
	end
	for _, side in { expected, actual } do
		for key in side do
			local found = difference(
				actual[key],
				expected[key],
				if type(key) == "string" then `{path}.{key}` else `{path}[{key}]`
			)
			if found then
				return found
			end
		end
	end
	return nil
end

local function fail(what: string?, message: string)
	error(if what then `{what}: {message}` else message, 3)
end

-- Compares tables by their contents.
function test.equal(actual: any, expected: any, what: string?)
	local found = difference(actual, expected, "")
	if found then
		fail(what, found)
	end
end

function test.near(actual: number, expected: number, tolerance: number?, what: string?)
	local allowed = tolerance or 1e-6
	if not (math.abs(actual - expected) <= allowed) then
		fail(what, `expected {expected} within {allowed}, got {actual}`)
	end
end

local SWARM = getmetatable(world.swarm() :: any)

local function copy(value: any, copied: { [any]: boolean }): any
	if type(value) ~= "table" then
		return value
	elseif getmetatable(value) == SWARM then
		return (value :: any):items()
	elseif copied[value] then
		return "seen above"
	end
	local twin: { [any]: any } = {}
	copied[value] = true
	for key, inner in value :: { [any]: any } do
		twin[key] = copy(inner, copied)
	end
	return twin
end

-- A deep copy, to compare with a later one.
function test.snapshot(value: any): any
	return copy(value, {})
end

-- `body` must raise an error that contains `text`.
function test.fails(body: () -> (), text: string)
	local ok, failure = pcall(body :: any)
	if ok or not string.find(tostring(failure), text, 1, true) then
		fail(nil, `expected an error with {show(text)}, got {if ok then "none" else show(failure)}`)
	end
end

local function wait_until(self: Game, ready: () -> any, most_ticks: number)
	local deadline = self:ticks() + most_ticks
	while not ready() do
		if self:ticks() >= deadline then
			fail(nil, `still waiting after {most_ticks} ticks`)
		end
		self:tick()
	end
end

-- Starts the cart. Player 1 is connected, and the others connect when they first hold something.
function test.play(launch: Launch?): Game
	local id = harness.start(launch)
	local game: any = { wait_until = wait_until }
	for _, name in
		{ "hold", "tap", "lean", "point", "tick", "ticks", "look", "saves", "heard", "checksum", "picture", "demo" }
	do
		game[name] = function(_, ...)
			return harness[name](id, ...)
		end
	end
	return game
end

-- What the runner starts for a file that returned `returned`.
function test.runner(returned: any): { update: () -> () }
	local names: { string } = {}
	if type(returned) == "function" then
		test.case("its function returns", returned)
	elseif type(returned) == "table" then
		for name, body in returned do
			if type(name) == "string" and type(body) == "function" then
				table.insert(names, name)
			end
		end
	end
	table.sort(names)
	for _, name in names do
		test.case(name, returned[name])
	end
	return {
		update = function()
			cases[harness.current()]()
		end,
	}
end

return test
