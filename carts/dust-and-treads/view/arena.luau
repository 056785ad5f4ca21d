--!strict
-- How a battle looks. It lags behind the rules: a unit shows a blow only when that blow's shot arrives.

local art = require("./art")
local battles = require("../game/battles")
local camera = require("@kit/camera")
local ease = require("@kit/ease")
local lists = require("@kit/lists")
local party = require("../game/party")
local sounds = require("./sounds")
local tables = require("../game/tables")
local tasks = require("@kit/tasks")
local types = require("../game/types")

export type Actor = {
	x: number,
	y: number,
	size: number,
	lunge: number,
	flash: number,
	health: number,
	fading: number,
	tank: types.Tank?,
}
type Mark = { x: number, y: number, age: number, frame: number?, text: string?, color: number? }
type Shot = { x: number, y: number, frame: number }
export type Arena = {
	battle: battles.Battle,
	actors: { Actor },
	marks: { Mark },
	shots: { Shot },
	bits: Swarm,
	camera: camera.Camera,
	age: number,
}

local SPARKS, EXPLOSION, GLINTS, BLAST_TICKS, NUMBER_TICKS = 1, 7, 13, 18, 44
-- By the kind of attack: its sound, its shot's frame and how many it fires.
local STYLES: { [string]: { any } } = {
	main = { "cannon", 2, 1 },
	secondary = { "machine_gun", 1, 3 },
	special = { "rocket", 3, 1 },
	rifle = { "rifle", 1, 1 },
	machine_gun = { "machine_gun", 1, 2 },
	rocket = { "rocket", 3, 1 },
}

local arena = {}

local function sheet_of(monster: tables.Monster): Image
	return art.sheet(`monsters/{monster.sprite}`, 3, 1)
end

local function home(battle: battles.Battle, unit: battles.Unit): (number, number)
	local spread = unit.file - (unit.files + 1) / 2
	if not unit.monster then
		return 84 - 26 * spread, 146 + 40 * spread
	end
	local size = sheet_of(unit.monster).width
	return 196 + size / 2 + 76 * battles.distance(battle, unit) - 20 + 30 * spread, 136 + size / 4 + 38 * spread
end

function arena.new(battle: battles.Battle): Arena
	local actors: { Actor } = {}
	for _, unit in battles.turn_order(battle) do
		local x, y = home(battle, unit)
		local size, health =
			if unit.monster then sheet_of(unit.monster).width else 48, battles.stats(battle, unit).health
		actors[unit.number] = {
			x = x + (if unit.monster then 220 else -160),
			y = y,
			size = size,
			lunge = 0,
			flash = 0,
			health = health,
			fading = 0,
			tank = battles.ride(battle, unit),
		}
	end
	local bits =
		world.swarm({ image = art.bits, animation = "play", life = 40, fade = true, gravity_y = 0.14, edge = "ignore" })
	return { battle = battle, actors = actors, marks = {}, shots = {}, bits = bits, camera = camera.new(), age = 0 }
end

function arena.step(self: Arena)
	self.age += 1
	self.bits:step()
	self.camera:update()
	for _, unit in battles.turn_order(self.battle) do
		local actor = self.actors[unit.number]
		local has_fallen = unit.monster ~= nil and actor.health <= 0
		actor.flash, actor.lunge = math.max(actor.flash - 0.12, 0), ease.approach(actor.lunge, 0, 1)
		actor.fading += if has_fallen then 2 / actor.size else 0
		actor.x += if has_fallen or #self.shots > 0 then 0 else (home(self.battle, unit) - actor.x) / 6
	end
	lists.sift(self.marks, function(mark: Mark): boolean
		mark.age += 1
		return mark.age < (if mark.text then NUMBER_TICKS else BLAST_TICKS)
	end)
end

local function land(self: Arena, blow: battles.Blow, is_heavy: boolean)
	local actor, damage, unit = self.actors[blow.target.number], blow.damage, blow.target
	local x, y = actor.x, actor.y - actor.size * 0.4
	local text = if not damage then tables.text.miss elseif damage == 0 then "" else `{math.abs(damage)}`
	actor.health, actor.tank =
		if unit.monster then actor.health - (damage or 0) else battles.stats(self.battle, unit).health,
		battles.ride(self.battle, unit)
	local is_destroyed = actor.health <= 0 or blow.wrecked ~= nil
	if damage then
		table.insert(self.marks, {
			x = x,
			y = y,
			age = 0,
			frame = if damage <= 0 then GLINTS elseif is_heavy or is_destroyed then EXPLOSION else SPARKS,
		})
	end
	table.insert(self.marks, {
		x = x,
		y = y - 12,
		age = 0,
		text = text,
		color = if not damage then art.TEXT elseif damage < 0 then art.GOOD elseif unit.hero then art.BAD else art.GOLD,
	})
	if damage and damage > 0 then
		actor.flash, actor.lunge = 1, -6
		self.bits:emit(x, y, { count = if is_destroyed then actor.size // 4 else 3, speed = 3, scatter = 0.7 })
		self.camera:shake(if is_heavy or is_destroyed then 4 else 1, 10)
		input.rumble(if unit.hero then 0.7 else 0.2, 8)
	end
	sounds.play(
		if not damage
			then "miss"
			elseif damage <= 0 then "repair"
			elseif not is_destroyed then "hit"
			elseif actor.size > 64 then "boss_down"
			else "explode"
	)
end

-- Inside a task: plays one report.
function arena.play(self: Arena, unit: battles.Unit, report: battles.Report)
	local actor, style: { any }? = self.actors[unit.number], STYLES[report.kind]
	actor.lunge = if unit.monster then 22 elseif style then -8 else 0
	if unit.monster then
		sounds.play("bite")
		tasks.wait(10)
	elseif style then
		sounds.play(style[1])
		local x, y = actor.x + (if actor.tank then 42 else 20), actor.y - (if actor.tank then 34 else 24)
		for tick = 1, 10 do
			self.shots = if tick < 5 then { { x = x, y = y, frame = 4 } } else {}
			for _, blow in report.blows do
				local target = self.actors[blow.target.number]
				for round = 1, style[3] do
					local part = math.max(tick / 10 - (round - 1) / 6, 0)
					local arc = if style[2] == 3 then 90 * part * (1 - part) else 0
					table.insert(self.shots, {
						x = math.lerp(x, target.x, part),
						y = math.lerp(y, target.y - target.size * 0.4, part) - arc,
						frame = style[2],
					})
				end
			end
			tasks.wait(1)
		end
		self.shots = {}
	end
	for _, blow in report.blows do
		land(self, blow, style ~= nil and style[2] > 1 or report.kind == "sweep")
	end
	tasks.wait(26)
end

local function draw_unit(self: Arena, unit: battles.Unit, is_marked: boolean)
	local actor, monster, hero = self.actors[unit.number], unit.monster, unit.hero
	local x, beat = actor.x + actor.lunge * (if monster then -1 else 1), (self.age // 24 + unit.number) % 2 + 1
	if actor.fading >= 1 then
		return
	end
	gfx.order(0, actor.y)
	gfx.sprite(
		art.shadow,
		x,
		actor.y - 1,
		{ centered = true, opacity = 0.3 * (1 - actor.fading), scale_x = (if actor.tank then 100 else actor.size) / 64 }
	)
	if monster then
		local glow = if is_marked then 0.25 + 0.2 * math.sin(self.age / 5) else actor.flash
		gfx.sprite(sheet_of(monster), x, actor.y, {
			frame = if actor.lunge > 4 then 3 else beat,
			origin_x = actor.size / 2,
			origin_y = actor.size - 2,
			flash = glow,
			opacity = 1 - actor.fading,
		})
		gfx.order(1)
		art.bar(actor.x - actor.size // 4, actor.y + 2, actor.size // 2, actor.health / monster.hp, art.BAD)
	elseif actor.tank then
		art.tank(actor.tank, x, actor.y, 1, actor.flash)
	elseif hero then
		local frame = if actor.health <= 0 and party.health(hero) == 0
			then 4
			elseif actor.lunge < 0 and actor.flash == 0 then 3
			else beat
		gfx.sprite(
			art.sheet(`battle/{hero.id}`, 4, 1),
			x,
			actor.y,
			{ frame = frame, origin_x = 24, origin_y = 46, flash = actor.flash }
		)
	end
	if is_marked then
		local top = actor.y - math.min(actor.size, 110) * 0.9 - self.age // 12 % 2
		gfx.order(1)
		gfx.fill_triangle(x - 5, top - 6, x + 5, top - 6, x, top, art.GOLD)
		gfx.triangle(x - 6, top - 7, x + 6, top - 7, x, top + 1, art.INK)
	end
end

function arena.draw(self: Arena, zone: string, marked: { battles.Unit })
	gfx.clear(art.INK)
	gfx.sprite(art.picture(`backdrops/{zone}`), 0, 0)
	gfx.sprite(art.picture(`backdrops/{zone}`), 0, 200, { part = { 0, 180, 480, 20 }, flip_y = true })
	self.camera:apply()
	for _, unit in battles.turn_order(self.battle) do
		draw_unit(self, unit, table.find(marked, unit) ~= nil)
	end
	gfx.flatten()
	for _, shot in self.shots do
		gfx.sprite(art.shots, shot.x, shot.y, { frame = shot.frame, centered = true })
	end
	gfx.swarm(self.bits)
	for _, mark in self.marks do
		if mark.frame then
			gfx.sprite(
				art.blasts,
				mark.x,
				mark.y,
				{ frame = mark.frame + mark.age * 6 // BLAST_TICKS, centered = true }
			)
		else
			local y = mark.y - 12 - 14 * ease.overshoot(ease.progress(mark.age, 0, 12))
			gfx.text(mark.text or "", mark.x, y, { align = "center", scale = 2, color = mark.color, outline = art.INK })
		end
	end
	gfx.camera()
end

return arena
