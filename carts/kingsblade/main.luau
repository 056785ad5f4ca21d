--!strict
local art = require("./view/art")
local explore = require("./scenes/explore")
local flow = require("./scenes/flow")
local sounds = require("./view/sounds")
local title = require("./scenes/title")
local ui = require("@kit/ui")

local theme = ui.theme
theme.panel, theme.text, theme.accent, theme.dim, theme.outline = art.panel, art.TEXT, art.GOLD, art.DIM, art.INK
theme.move, theme.confirm, theme.back = sounds.get("move"), sounds.get("confirm"), sounds.get("back")
theme.refuse, theme.letter = sounds.get("refuse"), sounds.get("letter")

flow.title, flow.explore = title, explore
flow.stack:push(title())

local game = { scenes = flow.stack }

function game.update()
	flow.stack:update()
end

function game.draw()
	flow.stack:draw()
end

return game
