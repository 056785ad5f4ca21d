--!strict
local menu = require("@kit/menu")
local name_entry = require("@kit/name_entry")
local saves = require("@kit/saves")
local scenes = require("@kit/scenes")
local ui = require("@kit/ui")

-- Version 1 kept only a name. Version 2 counts visits too.
local store = saves.new({
	function(old: any): any
		return { name = old.name, visits = 0 }
	end,
})
local profile = store.read("profile") or { name = "NOBODY", visits = 0 }
profile.visits += 1
store.write("profile", profile)

local stack = scenes.new()

local function rename()
	local entry = name_entry.new({ x = 240, y = 80 })
	stack:push({
		transparent = true,
		state = entry,
		update = function()
			entry:update()
			if entry.done then
				profile.name = entry.name
				store.write("profile", profile)
				stack:pop()
			end
		end,
		draw = function()
			ui.box(124, 68, 232, 140)
			entry:draw()
		end,
	})
end

local choices = menu.new(
	{ { label = "Change name", choose = rename }, { label = "Locked", disabled = true } },
	{ x = 240, y = 130 }
)
stack:push({
	state = choices,
	update = function()
		choices:update()
	end,
	draw = function()
		gfx.clear(0x24305a)
		gfx.text(`{profile.name}, visit {profile.visits}`, 240, 30, { align = "center", scale = 2 })
		choices:draw()
	end,
})

return {
	update = function()
		stack:update()
	end,
	draw = function()
		stack:draw()
	end,
}
