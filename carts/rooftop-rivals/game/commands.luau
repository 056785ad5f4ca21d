--!strict
-- Turns what is held into presses and motions, and those into moves.

local tables = require("./tables")
local types = require("./types")

local BUFFER, MOTION_TIME = tables.ticks(tables.rules.buffer), tables.ticks(tables.rules.motion_time)
local BUTTONS, MOST_STROKES = { "light", "heavy", "special" }, 8

local commands = {}

function commands.new(): types.Reader
	return { pad = types.IDLE, clock = 0, strokes = {} }
end

local function add_stroke(reader: types.Reader, direction: string)
	table.insert(reader.strokes, { direction = direction, time = reader.clock })
	if #reader.strokes > MOST_STROKES then
		table.remove(reader.strokes, 1)
	end
end

-- While `frozen`, as in a hit-stop, presses are kept and do not age.
function commands.read(reader: types.Reader, pad: types.Pad, frozen: boolean)
	local before, strokes = reader.pad, reader.strokes
	reader.pad, reader.clock = pad, reader.clock + (if frozen then 0 else 1)
	if pad.y > 0 and before.y <= 0 then
		add_stroke(reader, "down")
	elseif pad.y > 0 then
		-- A motion may begin from a long crouch.
		for index = #strokes, 1, -1 do
			if strokes[index].direction == "down" then
				strokes[index] = { direction = "down", time = reader.clock }
				break
			end
		end
	end
	local side, last: types.Stroke? = if pad.x > 0 then "right" else "left", strokes[#strokes]
	local rolled_up = before.y > 0 and pad.y <= 0 and not (last and last.direction == side)
	if pad.x ~= 0 and (pad.x ~= before.x or rolled_up) then
		add_stroke(reader, side)
	end
	for _, button in BUTTONS do
		if (pad :: any)[button] and not (before :: any)[button] then
			reader.press = { button = button, strokes = table.clone(strokes), time = reader.clock }
		end
	end
	if reader.press and reader.clock - reader.press.time >= BUFFER then
		reader.press = nil
	end
end

local function ends_with(press: types.Press, motion: { string }, towards: number): boolean
	for index, wanted in motion do
		local stroke: types.Stroke? = press.strokes[#press.strokes - #motion + index]
		local side = if (wanted == "forward") == (towards > 0) then "right" else "left"
		if
			not stroke
			or stroke.direction ~= (if wanted == "down" then wanted else side)
			or press.time - stroke.time > MOTION_TIME
		then
			return false
		end
	end
	return true
end

function commands.can_afford(fighter: types.Fighter, move: tables.Move): boolean
	return fighter.meter >= (move.cost or 0) and not (move.shot and not move.cost and fighter.has_shot_out)
end

-- Of `choices`, the move that the waiting press asks for: the one with the longest motion. The press is used up.
function commands.take(fighter: types.Fighter, choices: { tables.Move }): tables.Move?
	local reader, found: tables.Move? = fighter.reader, nil
	local press = reader.press
	if not press then
		return nil
	end
	local stance = if fighter.y > 0 then "air" elseif reader.pad.y > 0 then "crouch" else "stand"
	for _, move in choices do
		local fits = move.stance == stance or move.stance == "ground" and stance ~= "air"
		if
			fits
			and move.button == press.button
			and (not found or #move.motion > #found.motion)
			and ends_with(press, move.motion, fighter.towards)
		then
			found = move
		end
	end
	-- A special that cannot be paid for must not come out as a throw.
	if not found or not commands.can_afford(fighter, found) then
		return nil
	end
	reader.press = nil
	if #found.motion > 0 then
		table.clear(reader.strokes)
	end
	return found
end

return commands
