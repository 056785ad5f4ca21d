--!strict
local rules = require("../rules")
local tables = require("../tables")
local types = require("../types")
local units = require("../units")

local function produce(lawn: types.Lawn, unit: types.Unit, kind: tables.Kind?)
	local x, row = unit.position.x, unit.position.row
	if kind then
		for _, beside in { row - 1, row + 1 } do
			if table.find(lawn.open_rows, beside) then
				units.spawn(lawn, unit.side, kind, x + 0.5, beside).position.lift = beside - row
			end
		end
	else
		local left = tables.rules.sun_lasts * types.TICKS
		table.insert(lawn.suns, {
			x = x,
			y = row - 0.55,
			vx = lawn.random:number(-0.008, 0.008),
			vy = -0.05,
			gravity = 0.003,
			ground = row - 0.3,
			left = left,
		})
	end
	units.report(lawn, if kind then "summoned" else "made_sun", unit)
end

return function(lawn: types.Lawn)
	for index = 1, #lawn.units do
		local unit = lawn.units[index]
		local producer = unit.producer
		if producer then
			local due
			producer.timer, due = rules.run_timer(producer.timer, producer.interval)
			if due then
				produce(lawn, unit, producer.kind)
			end
		end
	end
end
