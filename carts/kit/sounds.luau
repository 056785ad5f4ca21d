--!strict
-- A game's effects and tunes, by their files' names.

export type Board = {
	get: (name: string) -> Sound,
	-- `pan` runs from -1 to 1.
	play: (name: string, pan: number?) -> (),
	music: (name: string, once: boolean?) -> (),
}

-- An effect is not started again this soon: a dozen hits at once would only be one loud hit.
local GAP_TICKS, FADE_TICKS = 4, 20

local sounds = {}

local function paths_by_name(folder: string): { [string]: string }
	local paths: { [string]: string } = {}
	for _, path in assets.list(folder) do
		paths[string.match(path, "([^/]+)%.%w+$") or path] = path
	end
	return paths
end

-- Each file is loaded when it is first asked for.
function sounds.new(effects_folder: string, music_folder: string): Board
	local effects, tunes = paths_by_name(effects_folder), paths_by_name(music_folder)
	local loaded: { [string]: Sound } = {}
	local free_at: { [string]: number } = {}

	local function get(name: string): Sound
		loaded[name] = loaded[name]
			or assets.sound(effects[name] or error(`there is no "{name}" in {effects_folder}/`, 2))
		return loaded[name]
	end

	local function play(name: string, pan: number?)
		local now = console.tick()
		if now >= (free_at[name] or 0) then
			free_at[name] = now + GAP_TICKS
			audio.play(get(name), { pan = pan })
		end
	end

	local function music(name: string, once: boolean?)
		local tune = assets.sound(tunes[name] or error(`there is no "{name}" in {music_folder}/`, 2))
		audio.music(tune, { loop = not once, fade = if once then 0 else FADE_TICKS })
	end

	return { get = get, play = play, music = music }
end

return sounds
