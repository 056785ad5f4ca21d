--!strict
export type Ball = { x: number, y: number, vx: number, vy: number }

local balls = {}

function balls.scatter(count: number): { Ball }
	local all: { Ball } = {}
	for index = 1, count do
		all[index] =
			{ x = math.random() * 460, y = math.random() * 250, vx = math.random() * 4 - 2, vy = math.random() * 4 - 2 }
	end
	return all
end

function balls.move(all: { Ball })
	for _, ball in all do
		local x, y = ball.x + ball.vx, ball.y + ball.vy
		ball.x, ball.y = x, y
		if x < 0 or x > 464 then
			ball.vx = -ball.vx
		end
		if y < 0 or y > 254 then
			ball.vy = -ball.vy
		end
	end
end

return balls
