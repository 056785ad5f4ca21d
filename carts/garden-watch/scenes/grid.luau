--!strict
-- A choice among boxes laid out in rows, by pad or pointer.

local flow = require("./flow")
local layout = require("../view/layout")
local ui = require("@kit/ui")

export type Grid = { boxes: { layout.Box }, columns: number, selected: number }

local grid = {}

-- `first` is the top left box. The last box can be moved afterwards.
function grid.new(count: number, columns: number, first: layout.Box, gap: number): Grid
	local boxes: { layout.Box } = {}
	for index = 0, count - 1 do
		local x, y = first.x + index % columns * (first.width + gap), first.y + index // columns * (first.height + gap)
		table.insert(boxes, { x = x, y = y, width = first.width, height = first.height })
	end
	return { boxes = boxes, columns = columns, selected = 1 }
end

-- Says whether the selected box was pressed.
function grid.update(self: Grid): boolean
	local before, across, down = self.selected, ui.steps()
	local clicked = false
	if flow.by_pointer then
		for index, box in self.boxes do
			if layout.holds(box, input.pointer()) then
				self.selected, clicked = index, input.pressed("click")
			end
		end
	elseif before + down * self.columns >= 1 then
		self.selected = math.clamp(before + across + down * self.columns, 1, #self.boxes)
	end
	ui.play(if self.selected ~= before then ui.theme.move else nil)
	return clicked or ui.pressed("a")
end

return grid
