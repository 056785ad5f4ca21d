--!strict
-- Catch the fruit and dodge the burrs. Save any file while the game runs to see the change.
local weighted = require("@kit/weighted")

local WALK_SPEED = 2 -- pixels a tick, and there are 60 ticks in a second
local DROP_EVERY = 40 -- ticks
local BASKET_Y = 100
local HEART_FRAME = 6
local WIDTH, HEIGHT = console.size()

local orchard = assets.image("art/orchard.png")
local bear = assets.sheet("art/bear.png", 24, 25, {
	stand = { frames = { 1 } },
	walk = { frames = { 2, 1, 3, 1 }, ticks = 4 },
	cry = { frames = { 4 } },
})
local icons = assets.sheet("art/things.png", 16, 16)
local catch_sound = assets.sound("sounds/catch.sfx")
local ouch_sound = assets.sound("sounds/ouch.sfx")
local sparks = world.swarm({ size = 2, life = 30, gravity_y = 0.08, fade = true })

-- Each row of things.csv is a kind of thing that falls. `cartwheel check` holds its cells to these types.
type Kind = { name: string, frame: number, speed: number, points: number, lives: number, weight: number }
type Thing = { kind: Kind, x: number, y: number }
local kinds: { Kind } = assets.table(
	"things.csv",
	{ name = "text", frame = "integer", speed = "number", points = "integer", lives = "integer", weight = "number" }
)

-- The console calls this table's `update` and `draw` on every tick, and tests can look at the rest of it.
local saved = save.read("scores")
local game = { x = WIDTH / 2, score = 0, lives = 3, best = if saved then saved.best else 0, things = {} :: { Thing } }

local function drop()
	local kind = assert(weighted.pick(kinds), "things.csv needs a row with some weight")
	table.insert(game.things, { kind = kind, x = math.random(16, WIDTH - 16), y = -8 })
end

local function catch(thing: Thing)
	local hurts = thing.kind.lives < 0
	game.score += thing.kind.points
	game.lives += thing.kind.lives
	audio.play(if hurts then ouch_sound else catch_sound)
	sparks:emit(thing.x, thing.y, { count = 16, speed = 2, scatter = 0.6, tint = if hurts then 0x584080 else 0xffd048 })
	if game.score > game.best then
		game.best = game.score
		save.write("scores", { best = game.best })
	end
end

function game.update()
	sparks:step()
	if game.lives <= 0 then
		if input.pressed("start") then
			game.score, game.lives, game.things = 0, 3, {}
		end
		return
	end

	local across = input.direction() -- -1 for left, 1 for right, or 0
	game.x = math.clamp(game.x + across * WALK_SPEED, 12, WIDTH - 12)

	if console.tick() % DROP_EVERY == 0 then
		drop()
	end
	-- Counting down makes it safe to remove things on the way.
	for index = #game.things, 1, -1 do
		local thing = game.things[index]
		thing.y += thing.kind.speed * (1 + game.score / 100) -- faster as the score grows
		local caught = math.abs(thing.x - game.x) < 15 and math.abs(thing.y - BASKET_Y) < 6
		if caught then
			catch(thing)
		end
		if caught or thing.y > HEIGHT + 8 then
			table.remove(game.things, index)
		end
	end
end

local function label(text: string, x: number, y: number, align: Align)
	gfx.text(text, x, y, { align = align, outline = 0x33203c, markup = true })
end

-- Later drawing covers earlier. Colours are 0xRRGGBB, and y points down.
function game.draw()
	gfx.sprite(orchard, 0, 0)
	for _, thing in game.things do
		local sway = math.sin(thing.y / 10) * 0.3
		gfx.sprite(icons, thing.x, thing.y, { frame = thing.kind.frame, centered = true, rotation = sway })
	end
	local pose = if game.lives <= 0 then "cry" elseif input.direction() ~= 0 then "walk" else "stand"
	gfx.fill_ellipse(game.x - 10, BASKET_Y + 22, 20, 5, 0x489c50)
	gfx.sprite(bear, game.x - 12, BASKET_Y, { animation = pose })
	gfx.swarm(sparks)

	if game.lives <= 0 then
		gfx.fade(0x33203c, 0.35)
		gfx.text("Game over", WIDTH / 2, 36, { align = "center", scale = 2, color = 0xffd048, outline = 0x33203c })
		label("[start] Play again", WIDTH / 2, 68, "center")
	elseif game.score == 0 then
		label("[left][right] Catch the fruit!", WIDTH / 2, 60, "center")
	end
	label(`Score [#ffd048]{game.score}`, 5, 2, "left")
	label(`Best {game.best}`, WIDTH - 5, 2, "right")
	for life = 1, game.lives do
		gfx.sprite(icons, life * 13 - 11, 14, { frame = HEART_FRAME })
	end
end

audio.music(assets.sound("sounds/orchard.song"))

return game
