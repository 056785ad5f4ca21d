--!strict
local art = require("./view/art")
local flow = require("./scenes/flow")
local sounds = require("./view/sounds")
local title = require("./scenes/title")
local ui = require("@kit/ui")

local theme = ui.theme
theme.panel, theme.text, theme.accent, theme.dim = art.paper, art.INK, art.RED, art.FADED
theme.move, theme.confirm, theme.back = sounds.get("move"), sounds.get("confirm"), sounds.get("back")
theme.refuse, theme.letter = sounds.get("refuse"), sounds.get("letter")

flow.title = title
flow.stack:push(title())

local game = { scenes = flow.stack }

function game.update()
	flow.follow_pointer()
	flow.stack:update()
end

function game.draw()
	flow.stack:draw()
	flow.draw_pointer()
end

return game
