--!strict
-- What menus, dialogue and name entry share. Set the fields of `ui.theme` once to restyle them all.

export type Theme = {
	-- A nine-slice image for boxes. Without one they are `fill`, with a line of `edge`.
	panel: Image?,
	border: number?,
	fill: number,
	edge: number,
	text: number,
	accent: number,
	dim: number,
	outline: number?,
	move: Sound?,
	confirm: Sound?,
	back: Sound?,
	refuse: Sound?,
	letter: Sound?,
}

local theme: Theme = { fill = 0x1a1b32, edge = 0x8e9db6, text = 0xe2ecf4, accent = 0xf2be3c, dim = 0x63718e }

local ui = { theme = theme }

function ui.box(x: number, y: number, width: number, height: number)
	local panel = theme.panel
	if panel then
		gfx.panel(panel, x, y, width, height, { border = theme.border })
	else
		gfx.fill_rect(x, y, width, height, theme.fill)
		gfx.rect(x + 1, y + 1, width - 2, height - 2, theme.edge)
	end
end

function ui.play(sound: Sound?)
	if sound then
		audio.play(sound)
	end
end

-- A small triangle that points right, or left if `direction` is -1, with its tip at `x, y`.
function ui.arrow(x: number, y: number, direction: number, color: number)
	local base = x - 4 * direction
	gfx.fill_triangle(base, y - 4, base, y + 4, x, y, color)
	local outline = theme.outline
	if outline then
		gfx.triangle(base - direction, y - 6, base - direction, y + 6, x + direction, y, outline)
	end
end

local function ask(question: (Button, number?) -> boolean, button: Button, player: number?): boolean
	for seat = player or 1, player or 4 do
		if question(button, seat) then
			return true
		end
	end
	return false
end

-- With no `player`, these take anyone's buttons.
function ui.pressed(button: Button, player: number?): boolean
	return ask(input.pressed, button, player)
end

function ui.confirmed(player: number?): boolean
	return ui.pressed("a", player) or ui.pressed("start", player)
end

-- The d-pad as steps of -1, 0 or 1 that repeat while it is held.
function ui.steps(player: number?): (number, number)
	local function axis(less: Button, more: Button): number
		return (if ask(input.repeated, more, player) then 1 else 0)
			- (if ask(input.repeated, less, player) then 1 else 0)
	end
	return axis("left", "right"), axis("up", "down")
end

return ui
