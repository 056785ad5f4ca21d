--!strict
-- A scrolling list with icons and a right-hand column, asked from inside a task.

local art = require("../view/art")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local ui = require("@kit/ui")

export type Row = { id: string, label: string, note: string?, icon: string?, disabled: boolean? }
export type Picker = {
	rows: { Row },
	selected: number,
	first: number,
	open: boolean,
	x: number,
	y: number,
	width: number,
	shown: number,
}

local LINE = 15

local picker = {}

function picker.new(x: number, y: number, width: number, shown: number): Picker
	return { rows = {}, selected = 1, first = 1, open = false, x = x, y = y, width = width, shown = shown }
end

function picker.row(id: string, note: string?, disabled: boolean?): Row
	return { id = id, label = tables.text[id] or id, note = note, disabled = disabled }
end

function picker.ware(ware: tables.Ware, note: string?, disabled: boolean?): Row
	return { id = ware.id, label = tables.name(ware), note = note, icon = ware.kind or ware.does, disabled = disabled }
end

function picker.pointed(self: Picker): string
	return if self.open and self.rows[self.selected] then self.rows[self.selected].id else ""
end

-- Gives the chosen row's id, nil for going back, or the name of whichever of `shortcuts` was pressed.
function picker.ask(self: Picker, rows: { Row }, start: number?, shortcuts: { Button }?): string?
	self.rows, self.open, self.selected = rows, true, math.clamp(start or 1, 1, math.max(#rows, 1))
	local buttons: { Button } = shortcuts or {}
	while true do
		self.first = math.max(
			math.min(math.clamp(self.first, self.selected - self.shown + 1, self.selected), #rows - self.shown + 1),
			1
		)
		coroutine.yield()
		local _, down = ui.steps()
		local row: Row? = rows[self.selected]
		for _, button: Button in buttons do
			if input.pressed(button) then
				sounds.play("move")
				self.open = false
				return button
			end
		end
		if input.pressed("b") or ui.confirmed() and row and not row.disabled then
			sounds.play(if input.pressed("b") then "back" else "confirm")
			self.open = false
			return if row and not input.pressed("b") then row.id else nil
		elseif ui.confirmed() then
			sounds.play("refuse")
		elseif down ~= 0 and #rows > 1 then
			self.selected = (self.selected - 1 + down) % #rows + 1
			sounds.play("move")
		end
	end
end

function picker.draw(self: Picker, fixed_height: boolean?)
	local count, x = if fixed_height then self.shown else math.clamp(#self.rows, 1, self.shown), self.x
	ui.box(x, self.y, self.width, count * LINE + 14)
	for index = self.first, math.min(self.first + self.shown - 1, #self.rows) do
		local row, y, is_pointed = self.rows[index], self.y + 7 + (index - self.first) * LINE, index == self.selected
		local color = if row.disabled then art.DIM elseif is_pointed then art.GOLD else art.TEXT
		if is_pointed then
			gfx.fill_rect(x + 6, y, self.width - 12, LINE - 1, art.GOLD, { opacity = 0.14 })
			ui.arrow(x + 12 + (if self.open then console.tick() // 16 % 2 else 0), y + 6, 1, art.GOLD)
		end
		if row.icon then
			art.icon(row.icon, x + 17, y)
		end
		art.write(row.label, x + (if row.icon then 32 else 18), y, color)
		art.write(row.note or "", x + self.width - 12, y, color, "right")
	end
	if #self.rows > self.shown then
		local length = count * LINE
		gfx.fill_rect(
			x + self.width - 9,
			self.y + 7 + length * (self.first - 1) // #self.rows,
			2,
			length * count // #self.rows,
			art.DIM
		)
	end
end

return picker
