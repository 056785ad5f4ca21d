--!strict
local banners = require("../view/banners")
local dialogs = require("./dialogs")
local ending = require("./ending")
local field = require("../view/field")
local flights = require("../game/flights")
local flow = require("./flow")
local hud = require("../view/hud")
local initials = require("./initials")
local presses = require("@kit/presses")
local records = require("../game/records")
local scenes = require("@kit/scenes")
local sounds = require("../game/sounds")
local tables = require("../game/tables")
local types = require("../game/types")

local SEATS, BOMB_BUFFER_TICKS = 2, 4

local play = {}

local function read_pad(seat: number, buffer: presses.Buffer): types.Command
	local x, y = input.direction(seat)
	local focus = input.held("x", seat) or input.held("r", seat) or input.held("l", seat)
	return { x = x, y = y, fire = input.held("a", seat), focus = focus, bomb = (buffer.left.b or 0) > 0 }
end

local function lose(flight: types.Flight)
	local seats: { number } = {}
	for seat in flight.ships do
		table.insert(seats, seat)
	end
	local function retry()
		flow.stack:reset(play.begin(flight.stage, seats), flow.FADE)
	end
	flow.stack:push(dialogs.game_over(flight, retry))
end

local function fly(flight: types.Flight): scenes.Scene
	local buffers: { presses.Buffer } = {}
	for seat = 1, SEATS do
		buffers[seat] = presses.new({ "b" :: Button }, BOMB_BUFFER_TICKS, seat)
	end

	local function update()
		local commands: { [number]: types.Command } = {}
		for seat, buffer in buffers do
			buffer:update(flight.effects.hitstop.frozen_for > 0)
			if not flight.ships[seat] and (input.pressed("start", seat) or input.pressed("a", seat)) then
				flights.join(flight, seat)
				sounds.play("extend")
			elseif input.pressed("start", seat) then
				flow.stack:push(dialogs.pause(flight))
				return
			end
			commands[seat] = read_pad(seat, buffer)
		end
		flights.step(flight, commands)
		if flights.is_lost(flight) then
			lose(flight)
		elseif flights.is_cleared(flight) and flight.stage < #tables.stages then
			flow.stack:replace(fly(flights.new(flight.difficulty, flight.stage + 1, flight.ships)), 2 * flow.FADE)
		elseif flights.is_cleared(flight) then
			flow.stack:replace(
				ending(function()
					initials.record(flight, flight.stage + 1, flow.to_title)
				end),
				3 * flow.FADE
			)
		end
	end

	local function draw()
		field.draw(flight)
		banners.draw(flight)
		hud.draw(flight, true)
	end

	return {
		name = "play",
		state = { flight = flight },
		enter = function()
			sounds.music(tables.stages[flight.stage].music)
		end,
		update = update,
		draw = draw,
	}
end

function play.begin(stage: number, seats: { number }): scenes.Scene
	local flight = flights.new(records.difficulty(), stage)
	for _, seat in seats do
		flights.join(flight, seat)
	end
	return fly(flight)
end

return play
