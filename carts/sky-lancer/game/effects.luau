--!strict
-- Explosions, sparks and shake. None of it affects the fight, except that hit-stop pauses it.

local art = require("../view/art")
local camera = require("@kit/camera")
local hitstop = require("@kit/hitstop")
local lists = require("@kit/lists")
local sounds = require("./sounds")
local types = require("./types")

local NOTICE_TICKS = 50

local effects = { NOTICE_TICKS = NOTICE_TICKS }

local function played_once(image: Image, drag: number): Swarm
	return world.swarm({
		image = image,
		animation = "play",
		life = image:duration("play"),
		edge = "ignore",
		drag = drag,
	})
end

function effects.new(): types.Effects
	return {
		small = played_once(art.explosion, 0.08),
		large = played_once(art.big_explosion, 0.08),
		sparks = played_once(art.sparks, 0.06),
		debris = world.swarm({
			image = art.debris,
			animation = "play",
			life = 44,
			fade = true,
			drag = 0.03,
			gravity_y = 0.04,
		}),
		notices = {},
		wrecks = {},
		flash = 0,
		camera = camera.new(),
		hitstop = hitstop.new(),
	}
end

function effects.sparks(self: types.Effects, x: number, y: number, count: number, speed: number)
	self.sparks:emit(x, y, { count = count, speed = speed, scatter = 0.7 })
end

function effects.explode(self: types.Effects, x: number, y: number, heavy: boolean)
	effects.sparks(self, x, y, if heavy then 20 else 6, if heavy then 5 else 3.5)
	self.debris:emit(x, y, { count = if heavy then 12 else 3, speed = 3, scatter = 0.8 })
	if heavy then
		self.large:add(x, y, 0, 0.3)
		self.small:emit(x, y, { count = 5, speed = 3, offset = 10, scatter = 0.5 })
		self.camera:shake(4, 16)
	else
		self.small:add(x, y, 0, 0.6)
		self.camera:shake(1, 5)
	end
	sounds.play(if heavy then "explode_big" else "explode_small", x)
end

function effects.notice(self: types.Effects, text: string, x: number, y: number)
	table.insert(self.notices, { text = text, x = math.clamp(x, 40, types.WIDTH - 40), y = y, age = 0 })
end

function effects.step(self: types.Effects)
	self.small:step()
	self.large:step()
	self.sparks:step()
	self.debris:step()
	self.flash = math.max(self.flash - 0.04, 0)
	lists.sift(self.notices, function(notice: types.Notice): boolean
		notice.age += 1
		return notice.age < NOTICE_TICKS
	end)
end

return effects
