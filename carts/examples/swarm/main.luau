--!strict
local bullets = world.swarm({ size = 3, radius = 1.5 })
local sparks = world.swarm({ life = 40, fade = true, gravity_y = 0.05, blend = "add" })
local x, y, hits = 240, 220, 0

local game = {}

function game.update()
	local across, down = input.direction()
	x, y = x + 2 * across, y + 2 * down
	local tick = console.tick()
	if tick % 4 == 0 then
		bullets:emit(240, 80, { count = 14, speed = 1.2, angle = tick / 50, turn = 0.003, tint = 0xff70b0, life = 500 })
	end
	if tick % 50 == 0 then
		bullets:emit(240, 80, { count = 9, arc = 0.6, speed = 2.5, aim_x = x, aim_y = y, tint = 0xffd850 })
	end
	if input.held("a") then
		bullets:attract(x, y, -0.3, 60)
	end
	bullets:step()
	sparks:step()
	for _, hit in bullets:hit_circle(x, y, 6) do
		hits += 1
		sparks:emit(hit.x, hit.y, { count = 60, speed = 3, scatter = 1, tint = 0x70d0ff })
	end
end

function game.draw()
	gfx.clear(0x100c20)
	gfx.swarm(bullets)
	gfx.swarm(sparks)
	gfx.circle(x, y, 6, 0xffffff)
	gfx.text(`{bullets:count()} bullets, {hits} hits.  [a] Repel`, 6, 4, { markup = true, outline = 0x000000 })
end

return game
