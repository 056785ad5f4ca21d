--!strict
local sounds = require("@kit/sounds")

return sounds.new("sounds", "music")
