--!strict
-- The campaign's levels, as a calendar.

local art = require("../view/art")
local flow = require("./flow")
local grid = require("./grid")
local progress = require("../game/progress")
local scenes = require("@kit/scenes")
local seeds = require("./seeds")
local sounds = require("../view/sounds")
local tables = require("../game/tables")

local TEXT, COLUMNS = tables.text, 4

return function(): scenes.Scene
	local rows = math.ceil(#tables.levels / COLUMNS)
	local height = math.min(62, 210 // rows - 6)
	local days = grid.new(#tables.levels, COLUMNS, { x = 127, y = 84, width = 92, height = height }, 6)
	local won = progress.saved.won
	days.selected = math.min(won + 1, #tables.levels)

	local function update()
		local pressed = grid.update(days)
		if flow.goes_back() then
			sounds.play("back")
			flow.stack:pop()
		elseif (pressed or input.pressed("start")) and days.selected <= won + 1 then
			sounds.play("confirm")
			flow.stack:reset(seeds(days.selected), flow.FADE)
		elseif pressed then
			sounds.play("refuse")
		end
	end

	local function draw()
		gfx.sprite(art.title, 0, 0)
		flow.draw_page(TEXT.choose_level, 420, 266, TEXT.choose_hint)
		for day, box in days.boxes do
			local level, open = tables.levels[day], day <= won + 1
			local guests = tables.attackers_of(level)
			local guest = art.sheet(if level.boss then tables.kinds[level.boss] else guests[#guests])
			gfx.panel(art.wood, box.x, box.y, box.width, box.height, { tint = if open then nil else 0x988890 })
			gfx.clip(box.x + 4, box.y + 4, box.width - 8, box.height - 8)
			local frame = if day == days.selected and open then console.tick() // 8 % 6 + 1 else 1
			gfx.sprite(
				guest,
				box.x + 66,
				box.y + 30,
				{ centered = true, frame = frame, tint = if open then nil else art.SHADOW }
			)
			gfx.clip()
			gfx.text(
				string.format(TEXT.level, day),
				box.x + 9,
				box.y + 7,
				{ color = if open then art.CREAM else art.FADED, outline = art.SHADOW }
			)
			if day ~= won + 1 then
				gfx.sprite(
					art.icons,
					box.x + 9,
					box.y + box.height - 25,
					{ frame = if open then art.ICONS.rosette else art.ICONS.lock }
				)
			end
			for inset = 1, if day == days.selected then 2 else 0 do
				gfx.rect(box.x - inset, box.y - inset, box.width + 2 * inset, box.height + 2 * inset, art.RED)
			end
		end
	end

	return { name = "days", state = { days = days }, update = update, draw = draw }
end
