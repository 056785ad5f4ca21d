--!strict
-- Picks from rows that each have a `weight`, such as those of a loot table.

local weighted = {}

-- Uses one number from `random`, or else from `math.random`. Gives nil if nothing has any weight.
function weighted.pick<Row>(rows: { Row }, random: Random?): Row?
	local total = 0
	for index, row in rows do
		local weight = (row :: any).weight
		if type(weight) ~= "number" or not (weight >= 0 and weight < math.huge) then
			error(`row {index} needs a weight of 0 or more, not {weight}`, 2)
		end
		total += weight
	end
	local left = total * (if random then random:number() else math.random())
	local picked: Row? = nil
	for _, row in rows do
		local weight: number = (row :: any).weight
		if weight > 0 and left >= 0 then
			picked = row
			left -= weight
		end
	end
	return picked
end

-- Puts a list in a random order.
function weighted.shuffle<Item>(list: { Item }, random: Random?)
	for last = #list, 2, -1 do
		local other = if random then random:integer(1, last) else math.random(last)
		list[last], list[other] = list[other], list[last]
	end
end

return weighted
