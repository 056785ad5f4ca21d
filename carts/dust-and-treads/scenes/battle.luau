--!strict
local arena = require("../view/arena")
local art = require("../view/art")
local battles = require("../game/battles")
local flow = require("./flow")
local game_over = require("./game_over")
local orders = require("./orders")
local picker = require("./picker")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local tasks = require("@kit/tasks")
local types = require("../game/types")
local ui = require("@kit/ui")
local words = require("../view/words")

local TEXT = tables.text

return function(journey: types.Journey, ranks: string, zone: string, bounty: tables.Bounty?): scenes.Scene
	local battle = battles.new(journey, ranks, bounty, world.random())
	local stage, desk, message, is_playing = arena.new(battle), orders.new(battle), "", false

	local function announce(text: string, ticks: number)
		local deadline = stage.age + ticks
		message = text
		repeat
			tasks.wait(1)
		until stage.age >= deadline or ui.confirmed()
	end

	local function play(unit: battles.Unit, report: battles.Report)
		local kind = report.kind
		if kind == "fled" or kind == "cornered" then
			sounds.play(if kind == "fled" then "flee" else "refuse")
			announce(TEXT[kind], 45)
			return
		end
		message = if kind == "sweep"
			then string.format(TEXT.sweeps, report.name)
			elseif unit.hero then string.format(TEXT.uses, tables.name(unit.hero), report.name)
			else report.name
		arena.play(stage, unit, report)
		for _, blow in report.blows do
			if blow.wrecked then
				announce(string.format(TEXT.wrecked, tables.name(blow.wrecked)), 60)
			end
		end
	end

	local function celebrate()
		tasks.wait(if bounty then 50 else 8)
		local exp, gold, risen = battles.reward(battle)
		sounds.music("win", true)
		announce(string.format(TEXT.spoils, exp, gold), 110)
		for _, hero in risen do
			sounds.play("level_up")
			announce(string.format(TEXT.level_up, tables.name(hero), hero.level), 90)
		end
	end

	local function fight()
		announce(string.format(TEXT.appears, tables.name(battle.foes[#battle.foes].monster)), 50)
		while not battles.outcome(battle) do
			local given = orders.gather(desk)
			is_playing = true
			for _, unit in battles.turn_order(battle) do
				for _, report in battles.act(battle, unit, given[unit.number]) do
					play(unit, report)
				end
			end
			is_playing = false
		end
		if battles.outcome(battle) == "won" then
			celebrate()
		elseif not battle.fled then
			flow.stack:reset(game_over(journey), 50)
		end
	end

	local function draw()
		local marked, hint = orders.hint(desk)
		arena.draw(stage, zone, marked)
		gfx.fill_rect(0, 0, 480, 20, art.INK, { opacity = 0.7 })
		for index, hero in journey.heroes do
			words.draw_card(
				journey,
				hero,
				160 * index - 80 * #journey.heroes + 80,
				220,
				desk.list.open and desk.unit == battle.allies[index]
			)
		end
		if desk.list.open then
			art.write(hint, 8, 3)
			art.write(if desk.asking == "command" then TEXT.battle_hint else "", 472, 3, art.DIM, "right")
			picker.draw(desk.list)
		else
			art.write(message, 240, 3, nil, "center")
		end
	end

	local scene = flow.scripted({
		name = "battle",
		state = { battle = battle, desk = desk },
		enter = function()
			sounds.music(if bounty then "bounty" else "battle")
		end,
		update = function()
			arena.step(stage)
		end,
		draw = draw,
	}, fight, flow.FADE)
	local once = assert(scene.update)
	scene.update = function()
		once()
		if is_playing and input.held("b") and not input.pressed("b") then
			once()
		end
	end
	return scene
end
