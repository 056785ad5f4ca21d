--!strict
-- Takes the initials of each pilot whose score makes the table.

local art = require("../view/art")
local flow = require("./flow")
local high_scores = require("./high_scores")
local hud = require("../view/hud")
local name_entry = require("@kit/name_entry")
local records = require("../game/records")
local scenes = require("@kit/scenes")
local tables = require("../game/tables")
local types = require("../game/types")

local TEXT = tables.text

local initials = {}

local function ask(ship: types.Ship, entry: records.Entry, next_step: () -> ()): scenes.Scene
	local letters = name_entry.new({ x = 320, y = 146, length = 3 })
	return {
		name = "initials",
		state = { letters = letters },
		update = function()
			letters:update()
			if letters.done then
				entry.name = letters.name
				flow.stack:push(high_scores(records.add(entry)), 6)
			end
		end,
		resume = next_step,
		draw = function()
			local top = flow.draw_page(hud.digits(ship.score), 250, TEXT.choose_hint)
			gfx.text(TEXT[`pilot{ship.seat}`], 320, top - 4, { align = "center", color = art.SEAT_COLORS[ship.seat] })
			gfx.text(TEXT.initials, 320, top + 14, { align = "center", color = art.TEXT })
			letters:draw()
		end,
	}
end

-- Calls `next_step` when every record is in. `reached` is the stage to list, and `first_seat` where to start.
function initials.record(flight: types.Flight, reached: number, next_step: () -> (), first_seat: number?)
	for seat = first_seat or 1, 2 do
		local ship: types.Ship? = flight.ships[seat]
		if ship and records.place_for(ship.score) then
			local entry = { name = "", score = ship.score, stage = reached, difficulty = flight.difficulty.id }
			local scene = ask(ship, entry, function()
				initials.record(flight, reached, next_step, seat + 1)
			end)
			flow.stack:reset(scene, flow.FADE)
			return
		end
	end
	next_step()
end

return initials
