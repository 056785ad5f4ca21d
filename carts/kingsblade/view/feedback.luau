--!strict
-- Sound, sparks, rising numbers, weather and the camera. None of it affects the fight.

local art = require("./art")
local behaviours = require("../game/behaviours")
local camera = require("@kit/camera")
local ease = require("@kit/ease")
local lists = require("@kit/lists")
local sounds = require("./sounds")
local tables = require("../game/tables")
local types = require("../game/types")

-- A burst, a number, a slain enemy or a piece of loot on its way to the hero.
export type Mote = {
	kind: string,
	x: number,
	y: number,
	age: number,
	life: number,
	frame: number,
	scale: number,
	text: string,
	color: number,
}
export type Feedback = {
	camera: camera.Camera,
	motes: { Mote },
	bits: Swarm,
	weather: Swarm,
	flash: number,
	flash_color: number,
	-- The health that each bar still shows in white.
	hero_trail: number,
	boss_trail: number,
	banner: string,
	banner_age: number,
}

local SPARK, PUFF, SHOCKWAVE, PILLAR = 1, 7, 13, 19
local WHITE_BITS, EMBERS = 1, 5
-- A frame of bits.png, a speed and how often one comes.
local WEATHERS: { [string]: { number } } =
	{ embers = { 6, 0.2, -0.4, 14 }, snow = { 9, -1.1, 0.9, 2 }, leaves = { 13, -0.6, 0.45, 22 } }

local feedback = {}

function feedback.new(field: types.Field): Feedback
	local view = camera.new({ stiffness = 0.14 })
	view:clamp_to(field.map.width, field.map.height)
	view:jump_to(field.hero.body.x, field.hero.body.y)
	return {
		camera = view,
		motes = {},
		flash = 0,
		flash_color = 0,
		hero_trail = 0,
		boss_trail = 0,
		banner = tables.name(field.area.id),
		banner_age = 0,
		bits = world.swarm({ image = art.bits, animation = "play", life = 20, drag = 0.08, edge = "ignore" }),
		weather = world.swarm({ image = art.still_bits, life = 160, fade = true, edge = "ignore" }),
	}
end

local function add(
	self: Feedback,
	kind: string,
	event: types.Event,
	life: number,
	frame: number,
	scale: number,
	text: string?,
	color: number?
)
	table.insert(self.motes, {
		kind = kind,
		x = event.x,
		y = event.y,
		age = 0,
		life = life,
		frame = frame,
		scale = scale,
		text = text or "",
		color = color or art.TEXT,
	})
end

local function spray(self: Feedback, event: types.Event, count: number, frame: number)
	self.bits:emit(event.x, event.y, { count = count, speed = 4, scatter = 0.7, frame = frame })
end

local function show_swing(self: Feedback, field: types.Field, event: types.Event): string
	local move = tables.moves[event.what or ""]
	if move.finisher then
		local way = types.DIRECTIONS[field.hero.facing]
		add(
			self,
			"burst",
			{ name = "", x = event.x + way[1] * move.x * 1.3, y = event.y + way[2] * move.x * 1.3 },
			18,
			SHOCKWAVE,
			1
		)
		self.camera:shake(3, 10)
	end
	for _, foe in field.foes do
		if move.multiplier > 3 and foe.flash > 0 then
			add(self, "burst", { name = "", x = foe.body.x, y = foe.body.y - 50 }, 30, PILLAR, 2)
			self.flash, self.flash_color = 0.7, art.GOLD
		end
	end
	if field.journey.flags.kingsblade then
		spray(self, event, 10, EMBERS)
	end
	return move.sound
end

-- Gives the sound to play, if any.
local function show(self: Feedback, field: types.Field, event: types.Event): string?
	local name, amount = event.name, event.amount or 0
	if name == "hit" or name == "smash" or name == "critical" or name == "hurt" then
		local is_big = name ~= "hit"
		add(self, "burst", event, 12, SPARK, 1)
		add(
			self,
			"number",
			event,
			40,
			0,
			if is_big and name ~= "hurt" then 2 else 1,
			`{amount}`,
			if name == "hurt" then art.RED elseif name == "critical" then art.GOLD else nil
		)
		spray(self, event, if is_big then 12 else 5, if field.journey.flags.kingsblade then EMBERS else WHITE_BITS)
		self.camera:shake(if is_big then 4 else 2, 10)
		input.rumble(if is_big then 0.8 else 0.3, 8)
		self.flash, self.flash_color =
			if name == "hurt" then 0.3 else self.flash, if name == "hurt" then art.RED else self.flash_color
	elseif name == "slain" or name == "boss_down" then
		add(self, "fallen", event, if name == "slain" then 16 else 110, 0, 1, event.what)
		add(self, "burst", { name = "", x = event.x, y = event.y - 12 }, 24, PUFF, if name == "slain" then 1 else 2)
		if name == "boss_down" then
			self.flash, self.flash_color = 1, 0xffffff
			sounds.music("win", true)
		end
	elseif name == "loot" then
		add(
			self,
			"loot",
			{ name = "", x = event.x + 9 * (#self.motes % 3 - 1), y = event.y },
			50,
			0,
			amount,
			event.what
		)
		if event.what == "shard" then
			self.banner, self.banner_age = tables.text.shard_won, -60
		end
		return if event.what == "gold" then "coin" else "pickup"
	elseif name == "impact" then
		add(self, "burst", event, 18, if amount > 24 then SHOCKWAVE else SPARK, math.max(math.round(amount / 32), 1))
		self.camera:shake(amount // 16, 12)
		return nil
	elseif name == "woken" then
		add(self, "number", { name = "", x = event.x, y = event.y - 20 }, 30, 0, 1, "!", art.GOLD)
		return nil
	elseif name == "puff" or name == "summoned" or name == "pot" or name == "dash" then
		add(
			self,
			"burst",
			{ name = "", x = event.x, y = event.y - 6 },
			if name == "dash" then 10 else 18,
			PUFF,
			if name == "dash" then 0.5 else 1
		)
		return if name == "pot" or name == "dash" then name else nil
	elseif name == "potion" or name == "unseal" then
		add(self, "burst", { name = "", x = event.x, y = event.y - 24 }, 30, PILLAR, 1)
	end
	return if name == "swing" then show_swing(self, field, event) elseif name == "attack" then event.what else name
end

function feedback.step(self: Feedback, field: types.Field, has_run: boolean)
	local view, hero, boss_health = self.camera, field.hero.body, 0
	local x, y = hero.x, hero.y - types.WAIST
	for _, event in field.events do
		local sound = show(self, field, event)
		if sound then
			sounds.play(sound, math.clamp((event.x - hero.x) / 400, -1, 1))
		end
	end
	for _, foe in field.foes do
		if foe.kind.boss and foe.state ~= "asleep" then
			x, y, boss_health = math.lerp(x, foe.body.x, 0.25), math.lerp(y, foe.body.y - 30, 0.25), foe.health
		end
	end
	view:follow(x, y)
	view:update()
	self.flash, self.banner_age = math.max(self.flash - 0.04, 0), self.banner_age + 1
	self.hero_trail = math.max(ease.approach(self.hero_trail, 0, 0.5), field.journey.health)
	self.boss_trail = math.max(self.boss_trail * 0.997 - 1, boss_health)
	lists.sift(self.motes, function(mote: Mote): boolean
		mote.age += 1
		return mote.age < mote.life
	end)
	if not has_run then
		return
	end
	local weather: { number }? = WEATHERS[field.area.weather or ""]
	if weather and field.age % weather[4] == 0 then
		local spot = world.noise(field.age * 7.31) * 1e4
		self.weather:add(
			view.x + spot % 620 - 40,
			view.y + spot * 7 % 340 - 50,
			weather[2],
			weather[3],
			{ frame = weather[1] }
		)
	end
	if field.age % 2 == 0 then
		for _, shot in field.shots:items() do
			if shot.frame == behaviours.FIRE then
				self.bits:add(shot.x, shot.y - 10, 0, -0.2, { frame = EMBERS })
			end
		end
	end
	self.bits:step()
	self.weather:step()
end

return feedback
