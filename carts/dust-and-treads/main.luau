--!strict
local art = require("./view/art")
local explore = require("./scenes/explore")
local flow = require("./scenes/flow")
local sounds = require("./view/sounds")
local title = require("./scenes/title")
local ui = require("@kit/ui")

local theme = ui.theme
theme.panel, theme.text, theme.accent, theme.dim = art.panel, art.TEXT, art.GOLD, art.DIM
theme.move, theme.confirm, theme.letter = sounds.get("move"), sounds.get("confirm"), sounds.get("letter")

flow.title, flow.explore = title, explore
flow.stack:push(title())

local game = { scenes = flow.stack }

function game.update()
	flow.stack:update()
	-- The map is at the bottom of the stack for as long as a journey lasts.
	local state = flow.stack.scenes[1].state
	if state and state.journey then
		state.journey.ticks += 1
	end
end

function game.draw()
	flow.stack:draw()
end

return game
