--!strict
-- A box of text that types itself out, a page at a time, and may end with a question.

local menu = require("@kit/menu")
local tasks = require("@kit/tasks")
local ui = require("@kit/ui")

export type Options = {
	speaker: string?,
	portrait: Image?,
	choices: { string }?,
	-- Characters a tick. 1 by default.
	speed: number?,
	-- How many lines a page has. 3 by default.
	lines: number?,
	player: number?,
	-- Lets a click turn the page. The manifest must ask for the pointer.
	pointer: boolean?,
}

export type Dialogue = {
	open: boolean,
	-- The number of the choice that was taken.
	answer: number?,
	text: string,
	options: Options,
	page: number,
	-- How many characters have been shown by the end of each page.
	page_ends: { number },
	shown: number,
	question: menu.Menu?,
	show: (self: Dialogue, text: string, options: Options?) -> (),
	say: (self: Dialogue, text: string, options: Options?) -> number?,
	update: (self: Dialogue) -> (),
	draw: (self: Dialogue) -> (),
}

local MARGIN, PADDING, LINE = 8, 10, 14

local function page_height(self: Dialogue): number
	return (self.options.lines or 3) * LINE
end

-- The box's top, then the text's left and width.
local function layout(self: Dialogue): (number, number, number)
	local width, height = console.size()
	local portrait = self.options.portrait
	local left = MARGIN + PADDING + (if portrait then portrait.width + 6 else 0)
	return height - MARGIN - page_height(self) - 2 * PADDING, left, width - MARGIN - PADDING - left - 8
end

local function choices_width(choices: { string }): number
	local widest = 0
	for _, choice in choices do
		widest = math.max(widest, (gfx.measure(choice, { markup = true })))
	end
	return widest + 48
end

local function ask(self: Dialogue, choices: { string }): menu.Menu
	local items: { menu.Item } = {}
	for index, choice in choices do
		items[index] = {
			label = choice,
			choose = function()
				self.open, self.answer = false, index
			end,
		}
	end
	local top, width = layout(self), choices_width(choices)
	return menu.new(items, {
		x = console.size() - MARGIN - width // 2,
		y = top - 16 * #choices - PADDING,
		width = width,
		player = self.options.player,
		pointer = self.options.pointer,
	})
end

-- The text may hold markup. What does not fit goes on further pages.
local function show(self: Dialogue, text: string, options: Options?)
	self.open, self.text, self.options, self.page, self.shown = true, text, options or {}, 1, 0
	self.answer, self.question, self.page_ends = nil, nil, {}
	local _, _, width = layout(self)
	local _, height = gfx.measure(text, { width = width, markup = true })
	for page = 1, math.ceil(height / page_height(self)) do
		local _, _, characters =
			gfx.measure(text, { width = width, markup = true, lines = page * page_height(self) // LINE })
		self.page_ends[page] = characters
	end
end

-- Inside a task: shows the text, waits until it is closed, and gives the answer.
local function say(self: Dialogue, text: string, options: Options?): number?
	show(self, text, options)
	tasks.wait_until(function()
		return not self.open
	end)
	return self.answer
end

local function update(self: Dialogue)
	local question, options = self.question, self.options
	if not self.open then
		return
	elseif question then
		question:update()
		return
	end
	local pressed = ui.confirmed(options.player) or options.pointer and input.pressed("click")
	local page_end, last, choices = self.page_ends[self.page], self.page == #self.page_ends, options.choices
	if self.shown < page_end then
		local before = self.shown
		self.shown = if pressed then page_end else math.min(before + (options.speed or 1), page_end)
		ui.play(if before // 3 ~= self.shown // 3 then ui.theme.letter else nil)
	elseif last and choices then
		self.question = ask(self, choices)
	elseif pressed then
		ui.play(ui.theme.confirm)
		self.open, self.page = not last, math.min(self.page + 1, #self.page_ends)
	end
end

local function draw(self: Dialogue)
	if not self.open then
		return
	end
	local options, theme, screen_width = self.options, ui.theme, console.size()
	local top, left, width = layout(self)
	local height = page_height(self)
	local speaker, portrait, question, choices = options.speaker, options.portrait, self.question, options.choices
	ui.box(MARGIN, top, screen_width - 2 * MARGIN, height + 2 * PADDING)
	if speaker then
		ui.box(left - PADDING, top - 22, gfx.measure(speaker) + 2 * PADDING, 24)
		gfx.text(speaker, left, top - 17, { color = theme.accent })
	end
	if portrait then
		gfx.sprite(portrait, MARGIN + PADDING, top + height + PADDING - math.max(portrait.height, height))
	end
	gfx.clip(left, top + PADDING, width, height)
	local y = top + PADDING - (self.page - 1) * height
	gfx.text(self.text, left, y, { width = width, markup = true, reveal = self.shown, color = theme.text })
	gfx.clip()
	if question and choices then
		local box_width = choices_width(choices)
		ui.box(screen_width - MARGIN - box_width, question.options.y - 8, box_width, 16 * #choices + 16)
		question:draw()
	elseif self.shown >= self.page_ends[self.page] then
		local x, tip = screen_width - MARGIN - PADDING - 3, top + height + PADDING - 2 + console.tick() // 16 % 2
		gfx.fill_triangle(x - 3, tip - 3, x + 3, tip - 3, x, tip, theme.accent)
	end
end

local dialogue = {}

function dialogue.new(): Dialogue
	return {
		open = false,
		text = "",
		options = {},
		page = 1,
		page_ends = {},
		shown = 0,
		show = show,
		say = say,
		update = update,
		draw = draw,
	}
end

return dialogue
