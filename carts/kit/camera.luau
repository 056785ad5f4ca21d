--!strict
-- A camera that follows, stays inside the world, and shakes.

export type Options = {
	-- The view's size. By default, the screen's.
	width: number?,
	height: number?,
	-- The part of the distance that it closes each tick. 1 by default.
	stiffness: number?,
	-- How far the target may stray from the middle before it moves.
	slack_x: number?,
	slack_y: number?,
}

export type Camera = {
	-- The view's top left, without the shake.
	x: number,
	y: number,
	width: number,
	height: number,
	options: Options,
	world_width: number?,
	world_height: number?,
	shake_x: number,
	shake_y: number,
	shake_size: number,
	shake_ticks: number,
	clamp_to: (self: Camera, width: number, height: number) -> (),
	jump_to: (self: Camera, x: number, y: number) -> (),
	follow: (self: Camera, x: number, y: number) -> (),
	shake: (self: Camera, size: number, ticks: number) -> (),
	update: (self: Camera) -> (),
	apply: (self: Camera) -> (),
}

-- A world that is smaller than the view sits in its middle.
local function within(position: number, view: number, extent: number?): number
	if not extent then
		return position
	end
	return if extent <= view then (extent - view) / 2 else math.clamp(position, 0, extent - view)
end

local function place(self: Camera, x: number, y: number)
	self.x = within(x, self.width, self.world_width)
	self.y = within(y, self.height, self.world_height)
end

local function clamp_to(self: Camera, width: number, height: number)
	self.world_width, self.world_height = width, height
	place(self, self.x, self.y)
end

local function jump_to(self: Camera, x: number, y: number)
	place(self, x - self.width / 2, y - self.height / 2)
end

local function follow(self: Camera, x: number, y: number)
	local function pull(distance: number, slack: number?): number
		local allowed = slack or 0
		return (distance - math.clamp(distance, -allowed, allowed)) * (self.options.stiffness or 1)
	end
	place(
		self,
		self.x + pull(x - self.width / 2 - self.x, self.options.slack_x),
		self.y + pull(y - self.height / 2 - self.y, self.options.slack_y)
	)
end

-- `size` is in pixels. A weaker shake does not cut a stronger one short.
local function shake(self: Camera, size: number, ticks: number)
	if size >= self.shake_size then
		self.shake_size, self.shake_ticks = size, ticks
	end
end

-- Call it once a tick. It uses no random numbers, so shaking never changes a game's luck.
local function update(self: Camera)
	local size, ticks = self.shake_size, self.shake_ticks
	if ticks < 1 then
		self.shake_x, self.shake_y, self.shake_size = 0, 0, 0
		return
	end
	self.shake_x, self.shake_y = math.round(size * math.cos(ticks * 2.4)), math.round(size * math.sin(ticks * 2.4))
	self.shake_size, self.shake_ticks = size * (ticks - 1) / ticks, ticks - 1
end

local function apply(self: Camera)
	gfx.camera(self.x + self.shake_x, self.y + self.shake_y)
end

local camera = {}

function camera.new(options: Options?): Camera
	local chosen: Options = options or {}
	local width, height = console.size()
	return {
		x = 0,
		y = 0,
		width = chosen.width or width,
		height = chosen.height or height,
		options = chosen,
		shake_x = 0,
		shake_y = 0,
		shake_size = 0,
		shake_ticks = 0,
		clamp_to = clamp_to,
		jump_to = jump_to,
		follow = follow,
		shake = shake,
		update = update,
		apply = apply,
	}
end

return camera
