--!strict
local effects: { [string]: Sound } = {}
for _, path in assets.list("sounds") do
	effects[string.match(path, "([^/]+)%.%w+$") or path] = assets.sound(path)
end

-- The tick from which each effect may sound again. A dozen hits at once would only be one loud hit.
local free_at: { [string]: number } = {}
local GAP = 4

local sounds = {}

function sounds.get(name: string): Sound
	return effects[name] or error(`there is no sounds/{name}`)
end

-- `x` is where on the playfield it happens.
function sounds.play(name: string, x: number?)
	local now = console.tick()
	if now >= (free_at[name] or 0) then
		free_at[name] = now + GAP
		audio.play(sounds.get(name), { pan = ((x or 192) - 192) / 400 })
	end
end

function sounds.music(name: string, once: boolean?)
	audio.music(assets.sound(`music/{name}.song`), { loop = not once, fade = if once then 0 else 20 })
end

return sounds
