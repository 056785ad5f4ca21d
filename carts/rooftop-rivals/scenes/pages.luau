--!strict
-- The pages that are only read.

local art = require("../view/art")
local ease = require("@kit/ease")
local flow = require("./flow")
local poses = require("../view/poses")
local scenes = require("@kit/scenes")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local ui = require("@kit/ui")

local TEXT = tables.text
local CONTROLS = {
	{ "[up][down][left][right]", TEXT.control_move },
	{ "[a]", TEXT.control_light },
	{ "[b]", TEXT.control_heavy },
	{ "[x] [r]", TEXT.control_block },
	{ "[y]", TEXT.control_special },
	{ "[start]", TEXT.control_pause },
}
local GLYPHS: { [string]: string } =
	{ down = "[down]", forward = "[right]", back = "[left]", light = "[a]", heavy = "[b]", special = "[y]" }

local pages = {}

local function page(name: string, draw: () -> ()): scenes.Scene
	local function update()
		if ui.confirmed() or ui.pressed("b") then
			sounds.play("back")
			flow.close()
		end
	end
	return { name = name, update = update, draw = draw }
end

function pages.controls(): scenes.Scene
	return page("controls", function()
		gfx.sprite(art.title, 0, 0)
		local top = flow.draw_page(TEXT.controls, 440, 236)
		for index, row in CONTROLS do
			art.caption(row[1], 170, top + 18 * (index - 1), "right")
			art.caption(row[2], 182, top + 18 * (index - 1), "left")
		end
		art.caption(TEXT.control_tip, 240, top + 118, "center", art.TEAL)
		art.caption(string.gsub(TEXT.join_keys, "\n", "   ") :: string, 240, top + 138, "center", art.DIM)
		art.caption(TEXT.next_hint, 240, top + 168, "center", art.DIM)
	end)
end

-- Lists the moves of `kind` that are more than one plain button, with `player`'s own buttons.
function pages.list_moves(kind: tables.Kind, x: number, y: number, width: number, player: number)
	for _, move in tables.moves[kind.id] do
		if #move.motion > 0 or move.button == "special" then
			local keys = ""
			for _, direction in move.motion do
				keys ..= GLYPHS[direction]
			end
			art.caption(tables.name(move), x, y, "left", if move.cost then art.TEAL else art.TEXT)
			gfx.text(`{keys} {GLYPHS[move.button]}`, x + width, y, { align = "right", markup = true, player = player })
			y += 16
		end
	end
end

function pages.moves(kinds: { tables.Kind }, players: { number }): scenes.Scene
	return page("moves", function()
		gfx.sprite(art.backdrop, 0, 0)
		local top = flow.draw_page(TEXT.moves, 440, 220)
		for seat, kind in kinds do
			local x = 40 + 210 * (seat - 1)
			gfx.sprite(art.pictures(kind).face, x, top)
			art.caption(tables.name(kind), x + 40, top + 2, "left", art.SEAT_COLORS[seat], 2)
			pages.list_moves(kind, x, top + 42, 186, players[seat])
		end
		art.caption(TEXT.moves_hint, 240, top + 132, "center", art.DIM)
		art.caption(TEXT.next_hint, 240, top + 152, "center", art.DIM)
	end)
end

function pages.ending(kind: tables.Kind): scenes.Scene
	local age, story = 0, TEXT[`{kind.id}_ending`] or ""
	local fireworks =
		world.swarm({ image = art.bits, animation = "play", life = 60, fade = true, drag = 0.04, gravity_y = 0.02 })
	local map = assets.map(tables.home_of(kind).map)

	local function update()
		age += 1
		if age % 24 == 1 then
			fireworks:emit(math.random(40, 440), math.random(40, 120), { count = 36, speed = 2.6, scatter = 0.4 })
		end
		fireworks:step()
		if age > 120 and ui.confirmed() then
			flow.to_title()
		end
	end

	local function draw()
		gfx.camera(120, 36)
		gfx.map(map, 0, 0)
		gfx.camera()
		gfx.fade(art.INK, 0.35)
		gfx.swarm(fireworks)
		art.caption(TEXT.champion, 240, 16, "center", art.GOLD, 2)
		art.figure(art.sheet({ kind }, 1), poses.win(age), 196, 204, 1)
		gfx.sprite(art.trophy, 292, -60 + 224 * ease.bounce(ease.progress(age, 20, 60)), { centered = true })
		ui.box(0, 208, 480, 62)
		gfx.text(story, 16, 218, { width = 448, color = art.TEXT, reveal = age // 2 })
		art.caption(if age > 120 then TEXT.next_hint else "", 466, 247, "right", art.DIM)
	end

	return {
		name = "ending",
		enter = function()
			sounds.music("ending")
		end,
		update = update,
		draw = draw,
	}
end

return pages
