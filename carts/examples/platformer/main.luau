--!strict
local camera = require("@kit/camera")
local ease = require("@kit/ease")
local presses = require("@kit/presses")

local SPEED, GRIP, GRAVITY, JUMP = 1.3, 0.2, 0.18, 3.6
local WIDTH, HEIGHT = 6, 8
-- A jump still counts this long after leaving a ledge.
local GRACE_TICKS = 6

local map = assets.map("level.tmx")
local sheet = assets.sheet("hero.png", 8, 8, { run = { frames = { 2, 1, 3, 1 }, ticks = 4 } })
local jump_sound, coin_sound = assets.sound("jump.sfx"), assets.sound("coin.sfx")
local early = presses.new({ "a" :: Button }, 6)
local view = camera.new({ slack_x = 20 })
view:clamp_to(map.width, map.height)

local hero = { x = 16, y = 104, vx = 0, vy = 0, left = false, airborne = 0, coins = 0 }
local game = { hero = hero }

function game.update()
	local across = input.direction()
	early:update()
	hero.vx = ease.approach(hero.vx, across * SPEED, GRIP)
	-- Letting go cuts a jump short.
	hero.vy += GRAVITY * (if hero.vy < 0 and not input.held("a") then 2.5 else 1)
	hero.left = if across == 0 then hero.left else across < 0
	if hero.airborne <= GRACE_TICKS and early:take("a") then
		hero.vy, hero.airborne = -JUMP, GRACE_TICKS
		audio.play(jump_sound)
	end

	local x, y, hit_x, hit_y = map:slide(hero.x, hero.y, WIDTH, HEIGHT, hero.vx, hero.vy, { drop = input.held("down") })
	hero.airborne = if hit_y and hero.vy > 0 then 0 else hero.airborne + 1
	hero.x, hero.y, hero.vx, hero.vy = x, y, if hit_x then 0 else hero.vx, if hit_y then 0 else hero.vy

	local column, row = (x + WIDTH / 2) // 8, (y + HEIGHT / 2) // 8
	if map:property(column, row, "coin") then
		map:set("ground", column, row, 0)
		hero.coins += 1
		audio.play(coin_sound)
	end
	view:follow(x, y)
end

function game.draw()
	gfx.clear(0x78c0f0)
	for hill = 0, 5 do
		gfx.fill_circle(hill * 80 - view.x / 3, 130, 40 + hill % 3 * 12, 0x68b0c8)
	end
	view:apply()
	gfx.map(map, 0, 0)
	local running = hero.airborne == 0 and hero.vx ~= 0
	gfx.sprite(
		sheet,
		hero.x - 1,
		hero.y,
		{ animation = if running then "run" else nil, frame = if hero.airborne > 0 then 2 else 1, flip_x = hero.left }
	)
	gfx.camera()
	gfx.text(`{hero.coins} coins   [a] Jump   [down] Drop`, 4, 4, { font = "small", markup = true, outline = 0x1d1730 })
end

return game
