--!strict
-- Sound, sparks, shake and rumble for a match's events. None of it affects the fight.

local art = require("./art")
local camera = require("@kit/camera")
local ease = require("@kit/ease")
local lists = require("@kit/lists")
local matches = require("../game/matches")
local sounds = require("./sounds")
local types = require("../game/types")

export type Burst = { first_frame: number, x: number, y: number, age: number }
-- By seat: the health that its bar still shows in red, and the combo that it last took.
export type Trail = { health: number, combo: number, combo_age: number }
export type Feedback = {
	camera: camera.Camera,
	bursts: { Burst },
	bits: Swarm,
	trails: { Trail },
	white: number,
	-- The seat whose super is being announced, and for how long it has been.
	super_seat: number,
	super_age: number,
}

local FLOOR, BURST_TICKS, HEAVY = 244, 18, 70
local LIGHT_HIT, HEAVY_HIT, GUARD, DUST = 1, 7, 13, 19

local feedback = { FLOOR = FLOOR, BURST_TICKS = BURST_TICKS }

function feedback.new(): Feedback
	return {
		camera = camera.new(),
		bursts = {},
		bits = world.swarm({
			image = art.bits,
			animation = "play",
			life = 20,
			drag = 0.06,
			gravity_y = 0.12,
			edge = "ignore",
		}),
		trails = { { health = 0, combo = 0, combo_age = 0 }, { health = 0, combo = 0, combo_age = 0 } },
		white = 0,
		super_seat = 1,
		super_age = math.huge,
	}
end

local function burst(self: Feedback, first_frame: number, event: types.Event, bits: number)
	local x, y = types.HALF_ROOF + event.x, FLOOR - event.y - (if first_frame == DUST then 18 else 0)
	table.insert(self.bursts, { first_frame = first_frame, x = x, y = y, age = 0 })
	if bits > 0 then
		self.bits:emit(x, y, { count = bits, speed = 4.5, scatter = 0.7 })
	end
end

-- Gives the sound to play.
local function show(self: Feedback, event: types.Event): string
	local name, move = event.name, event.move
	if name == "hit" and move then
		local heavy = move.damage >= HEAVY
		burst(self, if heavy then HEAVY_HIT else LIGHT_HIT, event, move.damage // 10)
		self.camera:shake(math.min(move.damage // 35, 6), 12)
		input.rumble(if heavy then 0.9 else 0.4, 10, event.seat)
		return if move.level == "throw" then "grab" elseif heavy then "hit_heavy" else "hit_light"
	elseif name == "blocked" or name == "clash" then
		burst(self, GUARD, event, 3)
	elseif name == "jump" or name == "land" or name == "fall" then
		burst(self, DUST, event, 0)
		self.camera:shake(if name == "fall" then 3 else 0, 10)
	elseif name == "super" then
		self.super_seat, self.super_age, self.white = event.seat, 0, 0.5
	elseif name == "knock_out" then
		self.white = 0.9
		self.camera:shake(7, 30)
	end
	return if name == "attack" and move then move.sound else name
end

function feedback.step(self: Feedback, match: types.Match)
	self.white, self.super_age = math.max(self.white - 0.06, 0), self.super_age + 1
	self.bits:step()
	lists.sift(self.bursts, function(each: Burst): boolean
		each.age += 1
		return each.age < BURST_TICKS
	end)
	for _, event in match.events do
		sounds.play(show(self, event), (event.x - match.middle) / (2 * types.HALF_SCREEN))
	end
	for seat, fighter in match.fighters do
		local trail, move = self.trails[seat], fighter.move
		trail.health = math.max(
			if fighter.stun > 0 and fighter.health > 0 then trail.health else ease.approach(trail.health, 0, 8),
			fighter.health
		)
		trail.combo_age = if fighter.combo > 1 and fighter.combo ~= trail.combo or fighter.combo == 1
			then 0
			else trail.combo_age + 1
		trail.combo = if fighter.combo > 0 then fighter.combo else trail.combo
		if move and seat == self.super_seat and self.super_age == matches.SUPER_TICKS then
			sounds.play(move.sound)
		end
	end
	self.camera.x = math.round(types.HALF_ROOF - types.HALF_SCREEN + match.middle)
	self.camera:update()
end

return feedback
