--!strict
-- Enemies chase a moving target, keep apart from their neighbours, hurt each other on contact and slide along walls.
local count = assets.data("settings.toml").count
local map, image, space = assets.map("map.tmx"), assets.image("ball.png"), world.space()

type Enemy = { x: number, y: number, vx: number, vy: number, health: number }
local enemies: { Enemy } = {}
for index = 1, count do
	enemies[index] = { x = math.random() * 1000, y = math.random() * 1000, vx = 0, vy = 0, health = 100 }
	space:put(index, enemies[index].x, enemies[index].y, 0, 0)
end

local game = {}

function game.update()
	local angle = console.tick() / 100
	local target_x, target_y = 500 + 400 * math.cos(angle), 500 + 400 * math.sin(angle)
	for index, enemy in enemies do
		local dx, dy = target_x - enemy.x, target_y - enemy.y
		local distance = math.sqrt(dx * dx + dy * dy) + 0.01
		local ax, ay = dx / distance * 0.05, dy / distance * 0.05
		for _, id in space:near(enemy.x, enemy.y, 24) do
			if id ~= index then
				local other = enemies[id]
				local ox, oy = enemy.x - other.x, enemy.y - other.y
				local squared = ox * ox + oy * oy + 0.01
				ax, ay = ax + ox / squared, ay + oy / squared
				if squared < 64 then
					enemy.health -= 1
				end
			end
		end
		local vx, vy = math.clamp(enemy.vx * 0.95 + ax, -2, 2), math.clamp(enemy.vy * 0.95 + ay, -2, 2)
		local x, y, hit_x, hit_y = map:slide(enemy.x, enemy.y, 8, 8, vx, vy)
		enemy.x, enemy.y, enemy.vx, enemy.vy = x, y, if hit_x then -vx else vx, if hit_y then -vy else vy
		if enemy.health <= 0 then
			enemy.x, enemy.y, enemy.health = math.random() * 1000, math.random() * 1000, 100
		end
		space:put(index, enemy.x, enemy.y, 0, 0)
	end
end

function game.draw()
	for _, enemy in enemies do
		gfx.sprite(image, enemy.x * 0.46, enemy.y * 0.25)
	end
end

return game
