--!strict
-- Choosing fighters, and then a roof.

local art = require("../view/art")
local bouts = require("./bouts")
local ease = require("@kit/ease")
local flow = require("./flow")
local pages = require("./pages")
local poses = require("../view/poses")
local records = require("../game/records")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local ui = require("@kit/ui")
local weighted = require("@kit/weighted")

type Cursor = { index: number, ready: boolean, age: number }

local TEXT, FIGHTERS = tables.text, tables.fighters
local POSE_TICKS = 40

local function stepped(index: number, count: number, player: number?): number
	local across = ui.steps(player)
	if across ~= 0 then
		sounds.play("move")
	end
	return (index - 1 + across) % count + 1
end

local function choose_stage(bout: flow.Bout): scenes.Scene
	local index, maps: { Map } = 1, {}
	for place, stage in tables.stages do
		maps[place], index = assets.map(stage.map), if stage == bout.stage then place else index
	end

	local function update()
		index = stepped(index, #tables.stages)
		if ui.pressed("b") then
			sounds.play("back")
			bout.choose_again()
		elseif ui.confirmed() then
			sounds.play("confirm")
			bout.stage = tables.stages[index]
			flow.go(bouts.announce(bout))
		end
	end

	local function draw()
		local step = math.min(108, 380 // math.max(#tables.stages - 1, 1))
		gfx.camera(120 + 110 * math.sin(console.tick() / 150), 0)
		gfx.map(maps[index], 0, 0)
		gfx.camera()
		art.caption(TEXT.choose_stage, 240, 10, "center", art.GOLD, 2)
		gfx.fill_rect(0, 164, 480, 106, art.INK, { opacity = 0.75 })
		for place, stage in tables.stages do
			local x = 240 + (place - (#tables.stages + 1) / 2) * step
			gfx.fill_rect(x - 50, 188, 100, 58, if place == index then art.GOLD else art.INK)
			gfx.sprite(
				art.stages,
				x - 48,
				190,
				{ frame = stage.picture, tint = if place == index then nil else 0x8884a0 }
			)
		end
		art.caption(tables.name(tables.stages[index]), 240, 170, "center")
		art.caption(TEXT.choose_hint, 240, 251, "center", art.DIM)
	end

	return { name = "stages", update = update, draw = draw }
end

local function draw_choice(kinds: { tables.Kind }, seat: number, cursor: Cursor, player: number)
	local kind, side = kinds[seat], 2 * seat - 3
	local slide = if cursor.ready then 0 else 60 * (1 - ease.decelerate(ease.progress(cursor.age, 0, 8)))
	local flash, left = if cursor.ready then 1 - cursor.age / 12 else 0, 240 + side * 122 - 112
	gfx.sprite(
		art.pictures(kind).portrait,
		240 + side * (184 + slide),
		116,
		{ centered = true, flip_x = side > 0, flash = flash }
	)
	art.figure(
		art.sheet(kinds, seat),
		if cursor.ready then poses.win(cursor.age) else poses.idle(cursor.age),
		240 + side * 92,
		164,
		-side,
		flash
	)
	ui.box(left, 162, 224, 106)
	art.caption(tables.name(kind), left + 12, 169, "left", art.SEAT_COLORS[seat])
	art.caption(if cursor.ready then TEXT.ready else "", left + 212, 169, "right", art.GOLD)
	gfx.text(TEXT[`{kind.id}_about`] or "", left + 12, 182, { color = art.DIM })
	pages.list_moves(kind, left + 12, 198, 200, player)
end

local function draw_roster(cursors: { Cursor }, shown: number)
	for index, kind in FIGHTERS do
		local x = 240 + (index - (#FIGHTERS + 1) / 2) * 40
		gfx.panel(art.bar, x - 18, 28, 36, 36)
		gfx.sprite(art.pictures(kind).face, x - 16, 30)
		for title = 1, records.saved.titles[kind.id] or 0 do
			gfx.sprite(art.medal, x - 25 + 10 * title, 58, { frame = 2 })
		end
		for seat = 1, shown do
			if cursors[seat].index == index then
				local grown = if cursors[seat].ready then 0 else (console.tick() // 12 + seat) % 2
				gfx.rect(x - 19 - grown, 27 - grown, 38 + 2 * grown, 38 + 2 * grown, art.SEAT_COLORS[seat])
				gfx.rect(x - 18, 28, 36, 36, art.SEAT_COLORS[seat])
				gfx.text(
					TEXT[`seat{seat}`],
					x - 26 + 18 * seat,
					19,
					{ font = "small", align = "center", color = art.SEAT_COLORS[seat], outline = art.INK }
				)
			end
		end
	end
end

local function ladder_for(kind: tables.Kind): { tables.Kind }
	local ladder = table.clone(FIGHTERS)
	table.remove(ladder, table.find(ladder, kind) or 1)
	weighted.shuffle(ladder)
	table.insert(ladder, kind)
	return ladder
end

-- `player` is whoever chose the mode.
local function choose(mode: string, player: number, last: { number }?): scenes.Scene
	local first: { number } = last or { 1, #FIGHTERS }
	local cursors: { Cursor } =
		{ { index = first[1], ready = false, age = 0 }, { index = first[2], ready = false, age = 0 } }
	local players = if mode == "versus" then { 1, 2 } else { player, player }

	local function kinds(): { tables.Kind }
		return { FIGHTERS[cursors[1].index], FIGHTERS[cursors[2].index] }
	end

	local function seats_shown(): number
		return if mode == "versus" and input.connected(2) or mode == "training" and cursors[1].ready then 2 else 1
	end

	local function begin()
		local chosen = kinds()
		local ladder = if mode == "arcade" then ladder_for(chosen[1]) else {}
		chosen[2] = ladder[1] or chosen[2]
		local bout: flow.Bout = {
			mode = mode,
			kinds = chosen,
			stage = tables.home_of(chosen[2]),
			player = player,
			ladder = ladder,
			rung = 1,
			choose_again = function()
				flow.go(choose(mode, player, { cursors[1].index, cursors[2].index }))
			end,
		}
		flow.go(if mode == "arcade" then bouts.announce(bout) else choose_stage(bout))
	end

	local function steer(seat: number)
		local cursor, own = cursors[seat], players[seat]
		local index = if cursor.ready then cursor.index else stepped(cursor.index, #FIGHTERS, own)
		cursor.index, cursor.age = index, if index == cursor.index then cursor.age else 0
		if ui.confirmed(own) and not cursor.ready then
			cursor.ready, cursor.age = true, 0
			sounds.play("pick")
		elseif ui.pressed("b", own) then
			local undone = if cursor.ready or mode == "versus" then cursor else cursors[1]
			sounds.play("back")
			if not undone.ready then
				flow.to_title()
			end
			undone.ready = false
		end
	end

	local function update()
		local shown, waited = seats_shown(), math.huge
		for seat = 1, if mode == "arcade" then 1 else 2 do
			-- The press with which player 2 joins must not also choose.
			if seat <= shown and (mode == "versus" and cursors[seat].age > 0 or mode ~= "versus" and seat == shown) then
				steer(seat)
			end
			cursors[seat].age += if seat <= shown then 1 else 0
			waited = math.min(waited, if cursors[seat].ready then cursors[seat].age else 0)
		end
		if waited >= POSE_TICKS then
			begin()
		end
	end

	local function draw()
		local shown = seats_shown()
		gfx.sprite(art.backdrop, 0, 0)
		art.caption(
			if mode == "training" and shown == 2 then TEXT.choose_partner else TEXT.choose_fighter,
			240,
			4,
			"center",
			art.GOLD
		)
		draw_roster(cursors, shown)
		for seat = 1, shown do
			draw_choice(kinds(), seat, cursors[seat], players[seat])
		end
		if shown == 1 then
			ui.box(250, 162, 224, 106)
			gfx.sprite(art.trophy, 362, 122, { centered = true })
			art.caption(if mode == "versus" then TEXT.join else TEXT[mode], 362, 174, "center", art.GOLD)
			local level = string.format(TEXT.computer, tables.name(tables.opponents[records.saved.level]))
			gfx.text(
				if mode == "versus" then TEXT.join_keys else level,
				262,
				192,
				{ width = 200, align = "center", color = art.TEXT }
			)
			gfx.text(
				TEXT.choose_hint,
				362,
				244,
				{ align = "center", color = art.DIM, markup = true, player = players[1] }
			)
		end
	end

	return {
		name = "choose",
		state = { cursors = cursors },
		enter = function()
			sounds.music("select")
		end,
		update = update,
		draw = draw,
	}
end

return choose
