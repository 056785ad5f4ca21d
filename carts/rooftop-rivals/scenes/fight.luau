--!strict
local computer = require("../game/computer")
local feedback = require("../view/feedback")
local flow = require("./flow")
local hud = require("../view/hud")
local matches = require("../game/matches")
local menu = require("@kit/menu")
local pages = require("./pages")
local records = require("../game/records")
local roof = require("../view/roof")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local training = require("../game/training")
local types = require("../game/types")
local ui = require("@kit/ui")

local TEXT = tables.text

local function read_pad(player: number): types.Pad
	local x, y = input.direction(player)
	local block = input.held("x", player) or input.held("l", player) or input.held("r", player)
	return {
		x = math.sign(x),
		y = math.sign(y),
		light = input.held("a", player),
		heavy = input.held("b", player),
		block = block,
		special = input.held("y", player),
	}
end

local function training_items(drill: training.Drill): { menu.Item }
	local function switch(name: string): menu.Item
		return {
			label = function(): string
				return string.format(TEXT[name], if drill.switches[name] then TEXT.on else TEXT.off)
			end,
			change = function()
				drill.switches[name] = not drill.switches[name]
			end,
		}
	end
	local partner: menu.Item = {
		label = function(): string
			return string.format(TEXT.partner, TEXT[training.MANNERS[drill.manner]])
		end,
		change = function(step: number)
			drill.manner = (drill.manner - 1 + step) % #training.MANNERS + 1
		end,
	}
	return { partner, switch("boxes"), switch("slow") }
end

local function pause(bout: flow.Bout, players: { number }, drill: training.Drill?): scenes.Scene
	local function show_moves()
		flow.stack:push(pages.moves(bout.kinds, players))
	end
	local items: { menu.Item } = if drill then training_items(drill) else {}
	table.insert(items, 1, { label = TEXT.resume, choose = flow.close })
	table.insert(items, { label = TEXT.moves, choose = show_moves })
	table.insert(items, { label = TEXT.change, choose = bout.choose_again })
	table.insert(items, { label = TEXT.to_title, choose = flow.to_title })
	local height = 54 + 16 * #items
	local choices = menu.new(items, { x = 240, y = (270 - height) // 2 + 42, back = flow.close })
	sounds.play("pause")
	return {
		name = "pause",
		transparent = true,
		update = function()
			choices:update()
		end,
		draw = function()
			flow.draw_page(TEXT.paused, 200, height)
			choices:draw()
		end,
	}
end

return function(bout: flow.Bout, finish: (winner: number) -> ()): scenes.Scene
	local match, effects, map = matches.new(bout.kinds), feedback.new(), assets.map(bout.stage.map)
	local players = if bout.mode == "versus" then { 1, 2 } else { bout.player, bout.player }
	local rival = computer.new(2, tables.opponents[records.saved.level], world.random())
	local drill = if bout.mode == "training" then training.new(match) else nil
	-- The button that closed a menu is not an attack.
	local muted = true

	local function second_pad(): types.Pad
		if bout.mode == "versus" then
			return read_pad(2)
		end
		return drill and training.partner_pad(drill, match) or computer.think(rival, match)
	end

	local function update()
		if ui.pressed("start") then
			flow.stack:push(pause(bout, players, drill))
			muted = true
			return
		end
		local pads = { read_pad(players[1]), second_pad() }
		if muted then
			match.fighters[1].reader.pad, match.fighters[2].reader.pad, muted = pads[1], pads[2], false
		end
		matches.step(match, pads)
		if drill then
			training.step(drill, match)
		end
		feedback.step(effects, match)
		if match.phase == "done" then
			finish(match.winner or 1)
		end
	end

	local function draw()
		roof.draw(match, map, effects)
		if drill and drill.switches.boxes then
			roof.draw_boxes(match, effects)
		end
		hud.draw(match, effects, drill == nil)
		if drill and drill.last_move and effects.super_age > matches.SUPER_TICKS then
			hud.draw_frame_data(
				drill.last_move,
				if match.fighters[1].move then match.fighters[1].machine.ticks else nil
			)
		end
	end

	return {
		name = "fight",
		state = { match = match, drill = drill, rung = bout.rung, stage = bout.stage.id },
		enter = function()
			sounds.music(bout.stage.music)
		end,
		update = update,
		draw = draw,
	}
end
