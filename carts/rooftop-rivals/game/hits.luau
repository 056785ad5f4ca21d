--!strict
-- Who hits whom. All of a tick's hits are judged before any is applied, so they trade and neither seat comes first.

local bodies = require("./bodies")
local lists = require("@kit/lists")
local tables = require("./tables")
local types = require("./types")

type Hit = {
	from: types.Fighter,
	to: types.Fighter,
	move: tables.Move,
	shot: types.Shot?,
	side: number,
	blocked: boolean,
	x: number,
	y: number,
}

local RULES = tables.rules
local FLASH_TICKS = tables.ticks(RULES.flash_time)
local CLASH_PUSH, THROW_BOUNCE = 6, 7

local hits = {}

-- `side` is the way that the blow travels.
function hits.is_blocked(fighter: types.Fighter, move: tables.Move, side: number): boolean
	local wrong_height = move.level == (if fighter.crouching then "overhead" else "low")
	return fighter.machine.current == "block" and fighter.facing == -side and move.level ~= "throw" and not wrong_height
end

function hits.stun(move: tables.Move, blocked: boolean): number
	return math.round(move.stun * (if blocked then RULES.block_stun else 1))
end

local function judge(
	found: { Hit },
	from: types.Fighter,
	to: types.Fighter,
	move: tables.Move,
	box: types.Box,
	shot: types.Shot?
)
	local body = bodies.hurtbox(to)
	local out_of_grasp = move.level == "throw" and (to.y > 0 or to.stun > 0)
	if body and not out_of_grasp and bodies.overlap(box, body) then
		local side = if shot then shot.facing else from.towards
		local x = (math.max(box.left, body.left) + math.min(box.right, body.right)) / 2
		local y = (math.max(box.bottom, body.bottom) + math.min(box.top, body.top)) / 2
		table.insert(found, {
			from = from,
			to = to,
			move = move,
			shot = shot,
			side = side,
			blocked = hits.is_blocked(to, move, side),
			x = x,
			y = y,
		})
	end
end

local function charge(match: types.Match, fighter: types.Fighter, gain: number)
	if fighter.meter < RULES.full_meter and fighter.meter + gain >= RULES.full_meter then
		table.insert(match.events, { name = "meter_full", x = fighter.x, y = 0, seat = fighter.seat })
	end
	fighter.meter = math.min(fighter.meter + gain, RULES.full_meter)
end

local function apply(match: types.Match, hit: Hit)
	local from, to, move = hit.from, hit.to, hit.move
	local part = if hit.blocked then RULES.block_damage else 1 - RULES.combo_fade * to.combo
	local damage = math.round(move.damage * part)
	to.health, to.knockback = math.max(to.health - damage, 0), hit.side * move.knockback
	charge(match, from, if move.cost then 0 else damage * RULES.meter_for_giving)
	charge(match, to, damage * RULES.meter_for_taking)
	-- With nowhere to be pushed, a cornered fighter pushes the other away.
	if not hit.shot and bodies.past_edge(match, to.x + 12 * hit.side) ~= 0 then
		from.knockback = -to.knockback
	end
	if hit.blocked and to.health > 0 then
		to.stun = hits.stun(move, true)
	else
		to.combo, to.flash, to.facing, to.stun = to.combo + 1, FLASH_TICKS, -hit.side, hits.stun(move, false)
		to.machine:go(if move.knocks_down or to.health == 0 or to.combo >= RULES.longest_combo then "down" else "hurt")
		to.vy = if move.level == "throw" then THROW_BOUNCE else to.vy
	end
	match.hitstop:freeze(if hit.blocked then 4 else math.min(4 + move.damage // 25, 14))
	table.insert(
		match.events,
		{ name = if hit.blocked then "blocked" else "hit", x = hit.x, y = hit.y, seat = to.seat, move = move }
	)
end

local function clash(match: types.Match, x: number, y: number)
	match.hitstop:freeze(6)
	table.insert(match.events, { name = "clash", x = x, y = y, seat = 0 })
end

function hits.shot_box(shot: types.Shot): types.Box
	return bodies.box(shot.move, shot.x, 0, shot.facing)
end

local function fly_shots(match: types.Match)
	for _, fighter in match.fighters do
		local move = fighter.move
		if move and move.shot and not fighter.spent and bodies.is_active(fighter) then
			fighter.spent = true
			table.insert(
				match.shots,
				{ owner = fighter.seat, move = move, x = fighter.x, facing = fighter.facing, age = 0, spent = false }
			)
		end
	end
	for _, shot in match.shots do
		shot.x, shot.age = shot.x + shot.facing * (shot.move.shot_speed or 0), shot.age + 1
	end
	for _, shot in match.shots do
		for _, other in match.shots do
			local box = hits.shot_box(shot)
			-- A super goes through an ordinary shot.
			if
				other.owner ~= shot.owner
				and (other.move.cost or not shot.move.cost)
				and bodies.overlap(box, hits.shot_box(other))
			then
				shot.spent = true
				clash(match, (box.left + box.right) / 2, (box.bottom + box.top) / 2)
			end
		end
	end
end

function hits.step(match: types.Match)
	local found: { Hit }, pair = {}, match.fighters
	fly_shots(match)
	for seat, fighter in pair do
		local move, box = fighter.move, bodies.hitbox(fighter)
		if move and box then
			judge(found, fighter, pair[3 - seat], move, box)
		end
	end
	local both_throw = #found == 2 and found[1].move.level == "throw" and found[2].move.level == "throw"
	for _, shot in match.shots do
		if not shot.spent then
			judge(found, pair[shot.owner], pair[3 - shot.owner], shot.move, hits.shot_box(shot), shot)
		end
	end
	for _, hit in found do
		local spender: { spent: boolean } = (hit.shot or hit.from) :: any
		spender.spent = true
		if both_throw and not hit.shot then
			hit.to.knockback = hit.side * CLASH_PUSH
			clash(match, hit.x, hit.y)
		elseif hit.to.machine.current ~= "down" then
			apply(match, hit)
		end
	end
	pair[1].has_shot_out, pair[2].has_shot_out = false, false
	lists.sift(match.shots, function(shot: types.Shot): boolean
		local stays = not shot.spent and math.abs(shot.x - match.middle) < types.HALF_SCREEN + 20
		pair[shot.owner].has_shot_out = pair[shot.owner].has_shot_out or stays
		return stays
	end)
end

return hits
