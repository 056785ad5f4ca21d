--!strict
local lists = {}

-- Keeps the items that `stays` approves of, in order. It sees each once, first to last, and may add to the list:
-- what it adds is kept, unseen.
function lists.sift<Item>(list: { Item }, stays: (Item) -> boolean)
	local count, kept = #list, 0
	for index = 1, count do
		local item = list[index]
		if stays(item) then
			kept += 1
			list[kept] = item
		end
	end
	local total = #list
	table.move(list, count + 1, total, kept + 1)
	for index = total, total - count + kept + 1, -1 do
		table.remove(list, index)
	end
end

-- The rows under their values in one column, which must differ.
function lists.index<Row>(rows: { Row }, column: string): { [any]: Row }
	local found: { [any]: Row } = {}
	for _, row in rows do
		local key = (row :: any)[column]
		if found[key] then
			error(`two rows have the {column} "{key}"`, 2)
		end
		found[key] = row
	end
	return found
end

-- Lists of the rows that share a value in one column.
function lists.group<Row>(rows: { Row }, column: string): { [any]: { Row } }
	local groups: { [any]: { Row } } = {}
	for _, row in rows do
		local key = (row :: any)[column]
		groups[key] = groups[key] or {}
		table.insert(groups[key], row)
	end
	return groups
end

return lists
