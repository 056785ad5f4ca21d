--!strict
local COLORS = { 0xe0504a, 0x4a98f8, 0x7ad050, 0xffd850 }

local space = world.space()
local dots: { Point } = {}
local players: { { x: number, y: number, score: number } } = {}

local function scatter(id: number)
	dots[id] = { x = math.random(8, 470), y = math.random(28, 260) }
	space:put(id, dots[id].x, dots[id].y, 2, 2)
end

for id = 1, 400 do
	scatter(id)
end
for seat = 1, 4 do
	players[seat] = { x = 96 * seat, y = 135, score = 0 }
end

local game = {}

function game.update()
	for seat, player in players do
		local across, down = input.stick("left", seat)
		player.x, player.y = (player.x + 3 * across) % 480, (player.y + 3 * down) % 270
		for _, id in space:near(player.x, player.y, if input.connected(seat) then 8 else 0) do
			player.score += 1
			input.rumble(0.3, 3, seat)
			scatter(id)
		end
	end
end

function game.draw()
	gfx.clear(0x181828)
	for _, dot in dots do
		gfx.fill_rect(dot.x, dot.y, 2, 2, 0x9098b8)
	end
	for seat, player in players do
		local label = if input.connected(seat) then `{input.device(seat)}: {player.score}` else "[a] Join"
		gfx.fill_circle(player.x, player.y, 8, COLORS[seat], { opacity = if input.connected(seat) then 1 else 0.2 })
		gfx.text(label, 120 * seat - 60, 4, { align = "center", color = COLORS[seat], markup = true, player = seat })
	end
end

return game
