--!strict
local art = require("../view/art")
local dialogs = require("./dialogs")
local dialogue = require("@kit/dialogue")
local ending = require("./ending")
local feedback = require("../view/feedback")
local flow = require("./flow")
local garden = require("../view/garden")
local hands = require("./hands")
local hud = require("../view/hud")
local layout = require("../view/layout")
local lawns = require("../game/lawns")
local progress = require("../game/progress")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local types = require("../game/types")

local TEXT = tables.text
-- The lawn plays on for this long after a win, so that the last fall is seen.
local LINGER_TICKS = 70

-- `prepare` gives the scene that comes before a day.
return function(day: number?, seeds: { tables.Kind }, prepare: (number?) -> scenes.Scene): scenes.Scene
	local level = if day then tables.levels[day] else nil
	local lawn: types.Lawn = lawns.new(level, seeds)
	local hand, effects, tip = hands.new(), feedback.new(), dialogue.new()
	local name = if day then string.format(TEXT.level, day) else TEXT.endless
	local lingered = 0
	if day and TEXT[`tip{day}`] then
		tip:show(TEXT[`tip{day}`], { speaker = TEXT.wren, portrait = art.gardener, pointer = true, speed = 1.5 })
	end
	feedback.announce(effects, TEXT.go)
	effects.banner_age = feedback.BANNER_TICKS - 70

	local function retry()
		flow.stack:reset(prepare(day), flow.FADE)
	end

	local function go_on()
		local following = (day or 0) + 1
		flow.stack:reset(if following <= #tables.levels then prepare(following) else ending(), flow.FADE)
	end

	local function advance()
		local wave = lawn.wave
		hands.update(hand, lawn, flow.by_pointer)
		effects.camera:update()
		if not effects.hitstop:update() then
			return
		end
		lawns.step(lawn)
		feedback.step(effects, lawn)
		if lawn.wave > wave and not level then
			progress.reach_wave(lawn.wave)
		elseif lawn.wave > wave and level and level.boss and lawn.wave == level.waves then
			sounds.music("baron")
		end
		lingered += if lawn.outcome == "won" then 1 else 0
		if lawn.outcome == "lost" then
			flow.stack:push(dialogs.lost(if level then name else string.format(TEXT.wave, lawn.wave), retry))
		elseif day and lingered == LINGER_TICKS then
			flow.stack:push(dialogs.won(progress.win(day), go_on))
		end
	end

	local function update()
		if tip.open then
			tip:update()
		elseif input.pressed("start") or input.pressed("click") and layout.holds(layout.PAUSE, input.pointer()) then
			flow.stack:push(dialogs.pause(retry))
		else
			advance()
		end
	end

	local function draw()
		garden.draw(lawn, effects)
		hud.draw(lawn, hand, effects, name, flow.by_pointer, not tip.open)
		garden.draw_sun(lawn, effects)
		if effects.banner and not tip.open then
			hud.banner(effects.banner, effects.banner_age, feedback.BANNER_TICKS)
		end
		tip:draw()
	end

	return {
		name = "play",
		state = { lawn = lawn, hand = hand, tip = tip, day = day },
		enter = function()
			sounds.music(if level then level.music else "morning")
		end,
		update = update,
		draw = draw,
	}
end
