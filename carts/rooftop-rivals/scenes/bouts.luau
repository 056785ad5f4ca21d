--!strict
-- What comes before and after a fight.

local art = require("../view/art")
local ease = require("@kit/ease")
local fight = require("./fight")
local flow = require("./flow")
local menu = require("@kit/menu")
local pages = require("./pages")
local records = require("../game/records")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local ui = require("@kit/ui")

local TEXT = tables.text
-- A press that was meant for the fight must not answer for the player.
local DEAF_TICKS, ANNOUNCE_TICKS = 30, 110

local bouts = {}

local function draw_portraits(bout: flow.Bout, age: number, y: number, loser: number?)
	gfx.sprite(art.backdrop, 0, 0)
	for seat, kind in bout.kinds do
		local side, beaten = 2 * seat - 3, seat == loser
		local x = 240 + side * (340 - 200 * ease.decelerate(ease.progress(age, 0, 16)))
		gfx.fill_triangle(
			240 + side * 240,
			y - 120,
			240 + side * 240,
			y + 96,
			240 + side * 10,
			y + 96,
			art.SEAT_COLORS[seat],
			{ opacity = if beaten then 0.12 else 0.4 }
		)
		gfx.sprite(art.pictures(kind).portrait, x, y, {
			frame = if beaten then 2 else 1,
			centered = true,
			scale = 2,
			flip_x = side > 0,
			tint = if beaten then 0xa8a0c0 else nil,
		})
	end
end

local function climb(bout: flow.Bout)
	local following: tables.Kind? = bout.ladder[bout.rung + 1]
	if following then
		bout.rung, bout.kinds[2], bout.stage = bout.rung + 1, following, tables.home_of(following)
	end
	flow.go(if following then bouts.announce(bout) else pages.ending(bout.kinds[1]))
end

local function result(bout: flow.Bout, winner: number): scenes.Scene
	local age, victor, is_arcade = 0, bout.kinds[winner], bout.mode == "arcade"
	local is_lost, climbs = is_arcade and winner == 2, is_arcade and winner == 1
	local function go_on()
		if climbs then
			climb(bout)
		else
			flow.go(bouts.announce(bout))
		end
	end
	local items: { menu.Item } =
		{ { label = if climbs then TEXT.go_on elseif is_lost then TEXT.retry else TEXT.rematch, choose = go_on } }
	if not climbs then
		table.insert(items, { label = TEXT.change, choose = bout.choose_again })
		table.insert(items, { label = TEXT.to_title, choose = flow.to_title })
	elseif bout.rung == #bout.ladder then
		items[1].label = TEXT.champion
		records.crown(victor)
	end
	local choices = menu.new(items, { x = 398, y = 232 - 8 * #items })

	return {
		name = "result",
		state = { winner = winner, menu = choices },
		enter = function()
			sounds.music(if is_lost then "lose" else "win", true)
		end,
		update = function()
			age += 1
			if age > DEAF_TICKS then
				choices:update()
			end
		end,
		draw = function()
			draw_portraits(bout, age, 98, 3 - winner)
			ui.box(0, 192, 318, 78)
			ui.box(316, 192, 164, 78)
			art.caption(
				if is_lost then TEXT.game_over else string.format(TEXT.wins, tables.name(victor)),
				14,
				200,
				"left",
				art.GOLD,
				2
			)
			gfx.text(TEXT[`{victor.id}_quote`] or "", 14, 230, { width = 292, color = art.TEXT, reveal = age })
			choices:draw()
		end,
	}
end

function bouts.announce(bout: flow.Bout): scenes.Scene
	local age = 0

	local function finish(winner: number)
		flow.go(result(bout, winner))
	end

	local function update()
		age += 1
		if age == 18 then
			sounds.play("hit_heavy")
		elseif age == ANNOUNCE_TICKS or age > DEAF_TICKS and ui.confirmed() then
			flow.go(fight(bout, finish))
		end
	end

	local function draw()
		draw_portraits(bout, age, 118)
		ui.box(0, 212, 480, 58)
		for seat, kind in bout.kinds do
			art.caption(tables.name(kind), 280 * seat - 180, 227, "center", art.SEAT_COLORS[seat], 2)
		end
		art.caption(tables.name(bout.stage), 240, if bout.mode == "arcade" then 243 else 234, "center", art.DIM)
		art.caption(
			if bout.mode == "arcade" then string.format(TEXT.bout, bout.rung, #bout.ladder) else "",
			240,
			226,
			"center"
		)
		if age >= 12 then
			art.call("versus", 120, 3 - 2 * ease.progress(age, 12, 6))
		end
	end

	return { name = "announce", update = update, draw = draw }
end

return bouts
