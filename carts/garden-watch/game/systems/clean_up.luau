--!strict
local lists = require("@kit/lists")
local types = require("../types")

local OUT_OF_SIGHT = types.COLUMNS + 2.4

return function(lawn: types.Lawn)
	lists.sift(lawn.units, function(unit: types.Unit): boolean
		unit.age += 1
		if unit.health then
			unit.health.flash = math.max(unit.health.flash - 1, 0)
		end
		return not unit.gone and not (unit.effect and unit.position.x > OUT_OF_SIGHT)
	end)
end
