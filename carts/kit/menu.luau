--!strict
-- A list to choose from, by pad, keys or pointer.

local ui = require("@kit/ui")

export type Item = {
	-- It may hold markup. A function gives text that changes.
	label: string | () -> string,
	choose: (() -> ())?,
	-- Gets -1 or 1 for left or right, and 1 for a press if there is no `choose`.
	change: ((step: number) -> ())?,
	disabled: boolean?,
}

export type Options = {
	-- The top middle of the first row.
	x: number,
	y: number,
	width: number?,
	spacing: number?,
	-- Shows this many at once, and scrolls.
	rows: number?,
	back: (() -> ())?,
	-- Whose buttons work it. By default, anyone's.
	player: number?,
	-- The manifest must ask for the pointer.
	pointer: boolean?,
}

export type Menu = {
	items: { Item },
	options: Options,
	selected: number,
	first_shown: number,
	pointer_x: number?,
	pointer_y: number?,
	update: (self: Menu) -> (),
	draw: (self: Menu) -> (),
}

local WIDTH, SPACING = 140, 16

local function rows(self: Menu): number
	return math.min(self.options.rows or #self.items, #self.items)
end

local function move_to(self: Menu, index: number)
	if index ~= self.selected then
		self.selected = index
		self.first_shown = math.clamp(self.first_shown, index - rows(self) + 1, index)
		ui.play(ui.theme.move)
	end
end

-- Says whether an item was clicked. A pointer that lies still leaves the selection to the pad.
local function follow_pointer(self: Menu): boolean
	local x, y = input.pointer()
	local moved = self.pointer_x ~= nil and (x ~= self.pointer_x or y ~= self.pointer_y)
	self.pointer_x, self.pointer_y = x, y
	local row = (y - self.options.y) // (self.options.spacing or SPACING)
	local over = row >= 0 and row < rows(self) and math.abs(x - self.options.x) <= (self.options.width or WIDTH) / 2
	local clicked = over and input.pressed("click")
	if over and (moved or clicked) then
		move_to(self, self.first_shown + row)
	end
	return clicked
end

local function update(self: Menu)
	local options = self.options
	local back = options.back
	if back and (ui.pressed("b", options.player) or options.pointer and input.pressed("right_click")) then
		ui.play(ui.theme.back)
		back()
		return
	elseif #self.items == 0 then
		return
	end
	local across, down = ui.steps(options.player)
	move_to(self, (self.selected - 1 + down) % #self.items + 1)
	local confirmed = options.pointer and follow_pointer(self) or ui.confirmed(options.player)
	local item = self.items[self.selected]
	local choose, change = item.choose, item.change
	if item.disabled then
		ui.play(if confirmed then ui.theme.refuse else nil)
	elseif confirmed and choose then
		ui.play(ui.theme.confirm)
		choose()
	elseif change and (confirmed or across ~= 0) then
		ui.play(ui.theme.move)
		change(if across ~= 0 then across else 1)
	end
end

local function draw(self: Menu)
	local options, theme = self.options, ui.theme
	local spacing, nudge = options.spacing or SPACING, console.tick() // 16 % 2
	for row = 0, rows(self) - 1 do
		local index = self.first_shown + row
		local item, y = self.items[index], options.y + row * spacing
		local label = item.label
		local color = if item.disabled then theme.dim elseif index == self.selected then theme.accent else theme.text
		local text = if type(label) == "string" then label else label()
		local width =
			gfx.text(text, options.x, y, { align = "center", color = color, outline = theme.outline, markup = true })
		if index == self.selected then
			-- They point outwards where left and right do something.
			local reach, inwards = width // 2 + nudge + (if item.change then 12 else 7), if item.change then -1 else 1
			ui.arrow(options.x - reach - 1, y + 6, inwards, theme.accent)
			ui.arrow(options.x + reach, y + 6, -inwards, theme.accent)
		end
	end
	local x, bottom = options.x, options.y + rows(self) * spacing
	if self.first_shown > 1 then
		gfx.fill_triangle(x - 3, options.y - 2, x + 3, options.y - 2, x, options.y - 5, theme.dim)
	end
	if self.first_shown + rows(self) <= #self.items then
		gfx.fill_triangle(x - 3, bottom, x + 3, bottom, x, bottom + 3, theme.dim)
	end
end

local menu = {}

function menu.new(items: { Item }, options: Options): Menu
	return { items = items, options = options, selected = 1, first_shown = 1, update = update, draw = draw }
end

return menu
