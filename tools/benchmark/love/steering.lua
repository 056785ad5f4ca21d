-- The rules of workloads/steering.luau, with a grid and a tile check written for this one case.
local CELL, SIDE = 24, 46

local walls = {}
for cell = 0, 64 * 64 - 1 do
	walls[cell] = cell % 7 == 0
end

local function is_blocked(x, y)
	if x < 0 or y < 0 or x > 1016 or y > 1016 then
		return true
	end
	local left, right = math.floor(x / 16), math.floor((x + 7.999) / 16)
	local top, bottom = math.floor(y / 16) * 64, math.floor((y + 7.999) / 16) * 64
	return walls[top + left] or walls[top + right] or walls[bottom + left] or walls[bottom + right]
end

return function(count, batch)
	local enemies, first, following = {}, {}, {}
	for index = 1, count do
		enemies[index] = { x = math.random() * 1000, y = math.random() * 1000, vx = 0, vy = 0, health = 100 }
	end
	local function cell_of(enemy)
		return (math.floor(enemy.y / CELL) + 1) * SIDE + math.floor(enemy.x / CELL) + 2
	end
	return function(tick)
		local target_x, target_y = 500 + 400 * math.cos(tick / 100), 500 + 400 * math.sin(tick / 100)
		for cell = 1, SIDE * SIDE do
			first[cell] = 0
		end
		for index = 1, count do
			local cell = cell_of(enemies[index])
			following[index], first[cell] = first[cell], index
		end
		for index = 1, count do
			local enemy = enemies[index]
			local dx, dy = target_x - enemy.x, target_y - enemy.y
			local distance = math.sqrt(dx * dx + dy * dy) + 0.01
			local ax, ay, home = dx / distance * 0.05, dy / distance * 0.05, cell_of(enemy)
			for row = home - SIDE, home + SIDE, SIDE do
				for cell = row - 1, row + 1 do
					local id = first[cell]
					while id > 0 do
						local other = enemies[id]
						local ox, oy = enemy.x - other.x, enemy.y - other.y
						local squared = ox * ox + oy * oy + 0.01
						if id ~= index and squared <= CELL * CELL then
							ax, ay = ax + ox / squared, ay + oy / squared
							if squared < 64 then
								enemy.health = enemy.health - 1
							end
						end
						id = following[id]
					end
				end
			end
			enemy.vx = math.max(-2, math.min(2, enemy.vx * 0.95 + ax))
			enemy.vy = math.max(-2, math.min(2, enemy.vy * 0.95 + ay))
			local is_stuck = is_blocked(enemy.x, enemy.y)
			if is_blocked(enemy.x + enemy.vx, enemy.y) and not is_stuck then
				enemy.vx = -enemy.vx
			else
				enemy.x = math.max(0, math.min(1016, enemy.x + enemy.vx))
			end
			if is_blocked(enemy.x, enemy.y + enemy.vy) and not is_stuck then
				enemy.vy = -enemy.vy
			else
				enemy.y = math.max(0, math.min(1016, enemy.y + enemy.vy))
			end
			if enemy.health <= 0 then
				enemy.x, enemy.y, enemy.health = math.random() * 1000, math.random() * 1000, 100
			end
		end
		batch:clear()
		for index = 1, count do
			batch:add(enemies[index].x * 0.46, enemies[index].y * 0.25)
		end
	end
end
