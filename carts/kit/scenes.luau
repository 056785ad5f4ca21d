--!strict
-- A stack of scenes. Changes are requested, then applied at the end of the tick's update.

export type Scene = {
	name: string?,
	update: (() -> ())?,
	draw: (() -> ())?,
	enter: (() -> ())?,
	leave: (() -> ())?,
	-- When the scene above it is popped.
	resume: (() -> ())?,
	-- The scene under it is drawn too, but not updated.
	transparent: boolean?,
	-- Anything else that the scene keeps, such as what a test's bot should see.
	state: any,
}

export type Stack = {
	top: Scene?,
	scenes: { Scene },
	requests: { () -> () },
	-- A fade out takes `fade_length` ticks, and so does the fade back in.
	fade_length: number,
	darkness: number,
	push: (self: Stack, scene: Scene, fade: number?) -> (),
	pop: (self: Stack, fade: number?) -> (),
	replace: (self: Stack, scene: Scene, fade: number?) -> (),
	reset: (self: Stack, scene: Scene, fade: number?) -> (),
	update: (self: Stack) -> (),
	draw: (self: Stack) -> (),
}

local function call(hook: (() -> ())?)
	if hook then
		hook()
	end
end

local function add(self: Stack, scene: Scene)
	table.insert(self.scenes, scene)
	self.top = scene
	call(scene.enter)
end

local function drop(self: Stack)
	local scene = table.remove(self.scenes)
	self.top = self.scenes[#self.scenes]
	if scene then
		call(scene.leave)
	end
end

local function request(self: Stack, fade: number?, change: () -> ())
	table.insert(self.requests, change)
	if fade and fade >= 1 then
		local length = math.floor(fade)
		self.darkness = if self.fade_length > 0 then self.darkness * length // self.fade_length else 0
		self.fade_length = length
	elseif #self.requests == 1 then
		self.fade_length, self.darkness = 0, 0
	end
end

local function push(self: Stack, scene: Scene, fade: number?)
	request(self, fade, function()
		add(self, scene)
	end)
end

local function pop(self: Stack, fade: number?)
	request(self, fade, function()
		drop(self)
		local top = self.top
		if top then
			call(top.resume)
		end
	end)
end

local function replace(self: Stack, scene: Scene, fade: number?)
	request(self, fade, function()
		drop(self)
		add(self, scene)
	end)
end

-- Leaves every scene, top first.
local function reset(self: Stack, scene: Scene, fade: number?)
	request(self, fade, function()
		while self.top do
			drop(self)
		end
		add(self, scene)
	end)
end

local function make_due_changes(self: Stack)
	if #self.requests > 0 and self.darkness >= self.fade_length then
		local due = self.requests
		self.requests = {}
		for _, change in due do
			change()
		end
	end
end

local function update(self: Stack)
	-- The first scene must not miss the first tick's presses.
	if not self.top then
		make_due_changes(self)
	end
	local top = self.top
	-- A scene that is on its way out stands still, so it cannot ask twice.
	if #self.requests == 0 then
		self.darkness = math.max(self.darkness - 1, 0)
		if top then
			call(top.update)
		end
	end
	if #self.requests > 0 and self.darkness < self.fade_length then
		self.darkness += 1
	end
	make_due_changes(self)
end

local function draw(self: Stack)
	local first = #self.scenes
	while first > 1 and self.scenes[first].transparent do
		first -= 1
	end
	for index = math.max(first, 1), #self.scenes do
		call(self.scenes[index].draw)
		gfx.camera()
		gfx.clip()
		-- Each scene lies over the last, whatever depths that one used.
		gfx.flatten()
	end
	if self.darkness > 0 then
		gfx.fade(0x000000, self.darkness / self.fade_length)
	end
end

local scenes = {}

function scenes.new(): Stack
	return {
		top = nil,
		scenes = {},
		requests = {},
		fade_length = 0,
		darkness = 0,
		push = push,
		pop = pop,
		replace = replace,
		reset = reset,
		update = update,
		draw = draw,
	}
end

return scenes
