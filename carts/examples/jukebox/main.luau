--!strict
local menu = require("@kit/menu")

local items: { menu.Item } = {}
for _, path in assets.list("sounds") do
	local sound = assets.sound(path)
	local function choose()
		if string.find(path, "%.song$") then
			audio.music(sound, { fade = 60 })
		else
			audio.play(sound, { pitch = 0.9 + math.random() * 0.2 })
		end
	end
	table.insert(items, { label = string.format("%s  (%.1f s)", path, sound.seconds), choose = choose })
end
table.insert(items, {
	label = "Stop the music",
	choose = function()
		audio.stop_music(60)
	end,
})
local list = menu.new(items, { x = 240, y = 90, spacing = 20 })

local game = {}

function game.update()
	list:update()
end

function game.draw()
	gfx.clear(0x24305a)
	gfx.text("Jukebox", 240, 40, { align = "center", scale = 2 })
	list:draw()
end

return game
