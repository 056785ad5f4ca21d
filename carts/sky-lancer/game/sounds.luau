--!strict
local board = require("@kit/sounds").new("sounds", "music")
local types = require("./types")

local sounds = { get = board.get, music = board.music }

-- `x` is where on the playfield it happens.
function sounds.play(name: string, x: number?)
	board.play(name, if x then x / types.WIDTH - 0.5 else 0)
end

return sounds
