--!strict
-- A name spelt on a grid of letters, with a pad alone.

local ui = require("@kit/ui")

export type Options = {
	-- The top middle.
	x: number,
	y: number,
	-- 8 by default.
	length: number?,
	letters: string?,
	player: number?,
}

export type Entry = {
	name: string,
	done: boolean,
	options: Options,
	-- The letters, then ERASE and FINISH.
	keys: { string },
	selected: number,
	update: (self: Entry) -> (),
	draw: (self: Entry) -> (),
}

local LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
local ERASE, FINISH = "←", "OK"
local COLUMNS, CELL = 10, 20

local function typed(self: Entry): number
	return utf8.len(self.name) or 0
end

local function strike(self: Entry, key: string)
	local length = self.options.length or 8
	if key == ERASE and typed(self) > 0 then
		self.name = string.sub(self.name, 1, (utf8.offset(self.name, -1) or 1) - 1)
		ui.play(ui.theme.back)
	elseif key == FINISH and typed(self) > 0 then
		self.done = true
		ui.play(ui.theme.confirm)
	elseif key ~= ERASE and key ~= FINISH and typed(self) < length then
		self.name ..= key
		self.selected = if typed(self) == length then #self.keys else self.selected
		ui.play(ui.theme.confirm)
	else
		ui.play(ui.theme.refuse)
	end
end

-- `a` takes a letter, `b` erases one, and `start` finishes.
local function update(self: Entry)
	if self.done then
		return
	end
	local player, count = self.options.player, #self.keys
	local across, down = ui.steps(player)
	if across ~= 0 or down ~= 0 then
		local place = (self.selected - 1 + across) % count
		self.selected = math.min((place + down * COLUMNS) % (math.ceil(count / COLUMNS) * COLUMNS) + 1, count)
		ui.play(ui.theme.move)
	end
	if ui.pressed("a", player) then
		strike(self, self.keys[self.selected])
	elseif ui.pressed("b", player) then
		strike(self, ERASE)
	elseif ui.pressed("start", player) then
		strike(self, FINISH)
	end
end

local function draw(self: Entry)
	local options, theme = self.options, ui.theme
	local length, place = options.length or 8, 0
	local left = options.x - length * 12
	for _, code in utf8.codes(self.name) do
		gfx.text(
			utf8.char(code),
			left + place * 24 + 13,
			options.y,
			{ align = "center", scale = 2, color = theme.text }
		)
		place += 1
	end
	for slot = 0, length - 1 do
		local blinks = slot == place and console.tick() // 16 % 2 == 0
		gfx.fill_rect(left + slot * 24 + 3, options.y + 26, 18, 2, if blinks then theme.accent else theme.dim)
	end
	for index, key in self.keys do
		local x = options.x + ((index - 1) % COLUMNS - COLUMNS / 2) * CELL
		local y = options.y + 38 + (index - 1) // COLUMNS * CELL
		if index == self.selected then
			gfx.fill_rect(x + 1, y, CELL - 2, CELL - 3, theme.accent)
		end
		gfx.text(
			key,
			x + CELL / 2 + 1,
			y + 2,
			{ align = "center", color = if index == self.selected then theme.fill else theme.text }
		)
	end
end

local name_entry = {}

function name_entry.new(options: Options): Entry
	local keys: { string } = {}
	for _, code in utf8.codes(options.letters or LETTERS) do
		table.insert(keys, utf8.char(code))
	end
	table.insert(keys, ERASE)
	table.insert(keys, FINISH)
	return { name = "", done = false, options = options, keys = keys, selected = 1, update = update, draw = draw }
end

return name_entry
