--!strict
-- The three slots, to load from or save to.

local art = require("../view/art")
local dialogue = require("@kit/dialogue")
local flow = require("./flow")
local party = require("../game/party")
local picker = require("./picker")
local scenes = require("@kit/scenes")
local slots = require("../game/slots")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local types = require("../game/types")

local TEXT = tables.text

local saving = {}

function saving.has_any(): boolean
	for number = 1, slots.COUNT do
		if select(2, slots.read(number)) ~= "empty" then
			return true
		end
	end
	return false
end

local function rows(is_saving: boolean): { picker.Row }
	local found: { picker.Row } = {}
	for number = 1, slots.COUNT do
		local journey, problem = slots.read(number)
		local label, time = TEXT[`slot_{problem}`], ""
		if journey then
			label = string.format(
				TEXT.slot,
				TEXT[journey.map] or journey.map,
				journey.heroes[1].level,
				party.bounties_paid(journey),
				#tables.bounty_list
			)
			time = string.format("%d:%02d", journey.ticks // 216000, journey.ticks // 3600 % 60)
		end
		found[number] = {
			id = `{number}`,
			label = `{number}   {label}`,
			note = time,
			disabled = problem == "newer" or not journey and not is_saving,
		}
	end
	return found
end

-- With no `journey`, it loads.
local function open(journey: types.Journey?): scenes.Scene
	local list, box = picker.new(60, 96, 360, slots.COUNT), dialogue.new()

	local function ask()
		local number = tonumber(picker.ask(list, rows(journey ~= nil)) or "")
		local stored = if number then slots.read(number) else nil
		if stored and not journey then
			flow.to_map(stored)
		elseif
			number
			and journey
			and (not stored or box:say(TEXT.overwrite, { choices = { TEXT.yes, TEXT.no }, lines = 1 }) == 1)
		then
			slots.write(number, journey)
			sounds.play("save")
			list.rows = rows(true)
			box:say(TEXT.saved, { lines = 1 })
		end
	end

	return flow.scripted({
		name = "saving",
		transparent = true,
		state = { list = list, box = box },
		update = function()
			box:update()
		end,
		draw = function()
			gfx.fade(art.INK, 0.8)
			gfx.text(
				if journey then TEXT.save else TEXT.load,
				240,
				62,
				{ align = "center", scale = 2, color = art.GOLD, shadow = art.INK }
			)
			picker.draw(list)
			art.write(TEXT.choose_hint, 240, 162, art.DIM, "center")
			box:draw()
		end,
	}, ask)
end

function saving.load(): scenes.Scene
	return open(nil)
end

saving.save = open

return saving
