-- Draws what the save slot names, for the tests that cannot read a file's contents directly.
local show = save.read("show") or {}
local game = {}

function game.draw()
	if show.map then
		local tileset = show.tileset and assets.sheet(show.tileset, 8, 8)
		local map = assets.map(show.map, { level = show.level, tileset = tileset })
		if show.tile then
			map:set(show.layer, 0, 0, show.tile)
		end
		for _, layer in show.layers or {} do
			gfx.map(map, 0, 0, { layer = layer, time = show.time })
		end
		if not show.layers then
			gfx.map(map, 0, 0, { time = show.time })
		end
	elseif show.font then
		gfx.text("AVA", 0, 0, { font = assets.font(show.font, show.options) })
	elseif show.image then
		for _, options in show.sprites do
			gfx.sprite(assets.image(show.image), 0, 0, options)
		end
	end
end

return game
