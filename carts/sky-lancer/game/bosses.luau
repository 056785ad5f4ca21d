--!strict
-- A stage's boss, through its phases to its end.

local bullets = require("./bullets")
local ease = require("@kit/ease")
local effects = require("./effects")
local paths = require("./paths")
local rules = require("./rules")
local ships = require("./ships")
local sounds = require("./sounds")
local tables = require("./tables")
local types = require("./types")

local ENTRANCE_TICKS, BREATHER_TICKS = 130, 70
-- The sound of a boss's end has its great blast a second in.
local RUMBLE_TICKS, BLAST_TICK = 70, 130
local FASTEST = 1.6
local MEDALS = 10

local bosses = { BLAST_TICK = BLAST_TICK }

local function begin_phase(flight: types.Flight, boss: types.Boss, phase: number, wait: number)
	local pilots = 0
	for _, ship in flight.ships do
		pilots += math.min(ship.lives, 1)
	end
	local health = tables.phases[boss.kind.id][phase].health
		* flight.difficulty.enemy_health
		* (if pilots > 1 then 1.5 else 1)
	boss.phase, boss.health, boss.full_health, boss.age = phase, health, health, -wait
end

function bosses.summon(flight: types.Flight)
	local kind = tables.bosses[tables.stages[flight.stage].boss]
	local boss: types.Boss = {
		kind = kind,
		x = types.WIDTH / 2,
		y = -kind.height / 2,
		phase = 1,
		health = 0,
		full_health = 0,
		age = 0,
		flash = 0,
	}
	begin_phase(flight, boss, 1, ENTRANCE_TICKS)
	flight.boss = boss
end

local function scatter_explosions(flight: types.Flight, boss: types.Boss, count: number)
	for _ = 1, count do
		local x, y = (math.random() - 0.5) * boss.kind.hit_width, (math.random() - 0.5) * boss.kind.hit_height
		effects.explode(flight.effects, boss.x + x, boss.y + y, math.random() < 0.25)
	end
end

local function burn(flight: types.Flight, boss: types.Boss, ticks: number)
	boss.dying, boss.y = ticks + 1, boss.y + 0.25
	if ticks == RUMBLE_TICKS then
		sounds.play("explode_boss")
	end
	if ticks < BLAST_TICK then
		scatter_explosions(flight, boss, if ticks % 6 == 0 then 1 else 0)
		return
	end
	flight.effects.large:emit(boss.x, boss.y, { count = 12, speed = 7, scatter = 0.6 })
	flight.effects.debris:emit(boss.x, boss.y, { count = 80, speed = 7, scatter = 0.9, life = 90 })
	flight.effects.flash = 1
	flight.effects.camera:shake(10, 60)
	for medal = 1, MEDALS do
		local turn = medal * 2 * math.pi / MEDALS
		table.insert(
			flight.pickups,
			{ kind = "medal", x = boss.x + 50 * math.cos(turn), y = boss.y + 30 * math.sin(turn), age = 0 }
		)
	end
	flight.boss = nil
end

function bosses.step(flight: types.Flight, boss: types.Boss)
	boss.flash = math.max(boss.flash - 1, 0)
	if boss.dying then
		burn(flight, boss, boss.dying)
		return
	end
	local phase = tables.phases[boss.kind.id][boss.phase]
	local x, y = paths.boss[phase.path](boss, phase.speed, (rules.prey(flight, boss.x, boss.y)))
	boss.x, boss.y = ease.approach(boss.x, x, FASTEST), ease.approach(boss.y, y, FASTEST)
	if boss.age >= 0 then
		bullets.attack(flight, phase.attack, phase.interval, boss.age, boss.x, boss.y)
	end
	boss.age += 1
end

function bosses.hurt(flight: types.Flight, boss: types.Boss, damage: number, attacker: types.Ship)
	if boss.age < 0 or boss.dying then
		return
	end
	boss.health -= damage
	boss.flash = if boss.flash == 0 then 8 else boss.flash
	if boss.health > 0 then
		return
	end
	bullets.cancel(flight)
	scatter_explosions(flight, boss, 5)
	flight.effects.hitstop:freeze(12)
	flight.effects.camera:shake(7, 30)
	sounds.play("phase")
	if boss.phase < #tables.phases[boss.kind.id] then
		begin_phase(flight, boss, boss.phase + 1, BREATHER_TICKS)
	else
		boss.dying, boss.health = 0, 0
		flight.effects.hitstop:slow(60, 0.5)
		ships.award(flight, attacker, boss.kind.score)
		audio.stop_music(60)
	end
end

return bosses
