--!strict
local art = require("./view/art")
local flow = require("./scenes/flow")
local sounds = require("./game/sounds")
local title = require("./scenes/title")
local ui = require("@kit/ui")

ui.theme.panel, ui.theme.outline = art.frame, art.INK
ui.theme.move, ui.theme.confirm, ui.theme.back = sounds.get("move"), sounds.get("confirm"), sounds.get("back")

flow.title = title
flow.stack:push(title())

local game = { scenes = flow.stack }

function game.update()
	flow.stack:update()
end

function game.draw()
	flow.stack:draw()
end

return game
