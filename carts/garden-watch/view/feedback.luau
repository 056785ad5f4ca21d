--!strict
-- Turns the lawn's events into sound, particles, shake and banners. None of it affects the rules.

local art = require("./art")
local camera = require("@kit/camera")
local hitstop = require("@kit/hitstop")
local layout = require("./layout")
local lists = require("@kit/lists")
local sounds = require("./sounds")
local tables = require("../game/tables")
local types = require("../game/types")

export type Fallen = { kind: tables.Kind, x: number, row: number, age: number }
export type Gathered = { x: number, y: number, age: number }

export type Feedback = {
	bits: Swarm,
	puffs: Swarm,
	blasts: Swarm,
	fallen: { Fallen },
	gathered: { Gathered },
	banner: string?,
	banner_age: number,
	camera: camera.Camera,
	hitstop: hitstop.Hitstop,
}

type Reaction = (self: Feedback, event: types.Event, x: number, y: number) -> ()

local LEAF, DIRT, SPARKLE = 1, 5, 13
local UP = -math.pi / 2
local FALLEN_TICKS, GATHER_TICKS, BANNER_TICKS = 80, 24, 170

local feedback = { FALLEN_TICKS = FALLEN_TICKS, GATHER_TICKS = GATHER_TICKS, BANNER_TICKS = BANNER_TICKS }

function feedback.new(): Feedback
	return {
		bits = world.swarm({ image = art.bits, animation = "play", life = 26, gravity_y = 0.14 }),
		puffs = world.swarm({ image = art.puff, animation = "play", life = 24, drag = 0.06 }),
		blasts = world.swarm({ image = art.blast, animation = "play", life = 32 }),
		fallen = {},
		gathered = {},
		banner_age = 0,
		camera = camera.new(),
		hitstop = hitstop.new(),
	}
end

function feedback.announce(self: Feedback, text: string)
	self.banner, self.banner_age = text, 0
end

local function scatter(self: Feedback, x: number, y: number, frame: number, count: number)
	self.bits:emit(x, y, { count = count, frame = frame, angle = UP, arc = 2.4, speed = 2.8, scatter = 0.7 })
end

local function play(name: string?, x: number)
	if name then
		sounds.play(name, x / 640 - 0.5)
	end
end

local function dust(sound: string): Reaction
	return function(self: Feedback, _: types.Event, x: number, y: number)
		self.puffs:add(x, y - 6, 0, -0.2)
		scatter(self, x, y - 4, DIRT, 6)
		play(sound, x)
	end
end

local function heard(sound: string): Reaction
	return function(_: Feedback, _: types.Event, x: number)
		play(sound, x)
	end
end

local function banner(key: string, sound: string): Reaction
	return function(self: Feedback)
		feedback.announce(self, tables.text[key])
		self.camera:shake(2, 40)
		play(sound, 320)
	end
end

local reactions: { [string]: Reaction } = {
	planted = dust("plant"),
	dug = dust("dig"),
	armed = dust("arm"),
	vaulted = dust("vault"),
	summoned = dust("whistle"),
	started = dust("mower"),
	made_sun = heard("sun_appear"),
	wave = heard("wave"),
	huge_wave = banner("huge_wave", "huge_wave"),
	last_wave = banner("last_wave", "wave"),
	boss_wave = banner("boss_wave", "whistle"),
}

function reactions.struck(self: Feedback, event: types.Event, x: number, y: number)
	local unit, kind = event.unit, event.kind
	local attack = unit and unit.attack
	if not unit or not kind or not attack then
		return
	elseif unit.side == "garden" then
		play(kind.sound, x)
		if attack.effect.push > 0 then
			self.puffs:emit(x + 16, y - 22, { count = 4, arc = 0.3, speed = 9, scatter = 0.6 })
		end
	elseif attack.effect.damage >= 1000 then
		self.camera:shake(4, 14)
		dust("smash")(self, event, x - 26, y)
	else
		scatter(self, x - 18, y - 20, LEAF, 2)
		play("munch", x)
	end
end

function reactions.burst(self: Feedback, event: types.Event, x: number, y: number)
	local attack = event.unit and event.unit.attack
	if attack and attack.side_rows > 0 then
		self.blasts:add(x, y - 20, 0, 0)
	end
	self.puffs:emit(x, y - 14, { count = 9, speed = 2.6, scatter = 0.5 })
	self.bits:emit(x, y - 10, { count = 24, frame = DIRT, angle = UP, arc = 2.6, speed = 5, scatter = 0.8, life = 40 })
	self.camera:shake(6, 22)
	self.hitstop:freeze(5)
	input.rumble(0.7, 14)
	play(event.kind and event.kind.sound, x)
end

function reactions.landed(self: Feedback, event: types.Event, x: number, y: number)
	local shot = event.unit and event.unit.effect and event.unit.effect.shot
	scatter(self, x + 4, y - 24, if shot then shot.bits else LEAF, 3)
end

function reactions.hurt(_: Feedback, event: types.Event, x: number)
	if event.unit and event.unit.side == "gang" then
		play(event.kind and event.kind.sound, x)
	end
end

function reactions.stripped(self: Feedback, event: types.Event, x: number, y: number)
	scatter(self, x, y - 44, event.kind and event.kind.bits or DIRT, 10)
	self.puffs:add(x, y - 42, 0.4, -0.6)
end

function reactions.destroyed(self: Feedback, event: types.Event, x: number, y: number)
	local kind = event.kind
	if kind and event.unit and event.unit.side == "gang" then
		table.insert(self.fallen, { kind = kind, x = event.x, row = event.row, age = 0 })
		scatter(self, x, y - 30, SPARKLE, 5)
		play("knockout", x)
		if (kind.size or 64) > 64 then
			self.blasts:emit(x, y - 50, { count = 3, offset = 24, speed = 0.5 })
			self.hitstop:slow(90, 0.35)
			self.camera:shake(9, 70)
			play("blast", x)
		end
	else
		scatter(self, x, y - 16, LEAF, 10)
		play("gulp", x)
	end
end

function reactions.gathered(self: Feedback, event: types.Event, x: number)
	local _, y = layout.to_screen(0, event.row - 0.5)
	table.insert(self.gathered, { x = x, y = y, age = 0 })
	scatter(self, x, y, SPARKLE, 4)
	play("sun", x)
end

-- Takes the lawn's events.
function feedback.step(self: Feedback, lawn: types.Lawn)
	for _, event in lawn.events do
		reactions[event.name](self, event, layout.feet(event.x, event.row))
	end
	table.clear(lawn.events)
	self.bits:step()
	self.puffs:step()
	self.blasts:step()
	self.banner_age += 1
	lists.sift(self.fallen, function(fallen: Fallen): boolean
		fallen.age += 1
		return fallen.age < FALLEN_TICKS
	end)
	lists.sift(self.gathered, function(sun: Gathered): boolean
		sun.age += 1
		return sun.age < GATHER_TICKS
	end)
end

return feedback
