--!strict
-- The game's numbers, from data/. The README says what each column means. Times leave here in ticks.

local lists = require("@kit/lists")

export type Kind = {
	id: string,
	stage: string,
	health: number,
	walk: number,
	jump: number,
	jump_forward: number,
	width: number,
	height: number,
}
export type Move = {
	fighter: string,
	id: string,
	stance: string,
	input: string,
	frame: number,
	startup: number,
	active: number,
	recovery: number,
	damage: number,
	stun: number,
	knockback: number,
	x: number,
	y: number,
	width: number,
	height: number,
	level: string,
	knocks_down: boolean?,
	dash: number?,
	leap: number?,
	shot: number?,
	shot_speed: number?,
	invulnerable: number,
	cost: number?,
	cancels: string?,
	sound: string,
	-- These two are `input`, taken apart.
	motion: { string },
	button: string,
}
export type Stage = { id: string, map: string, music: string, picture: number }
export type Opponent = { id: string, reaction: number, guard: number, cancel: number, pause: number }

local function ticks(milliseconds: number): number
	return math.round(milliseconds * 60 / 1000)
end

local function words(text: string?): { string }
	local found: { string } = {}
	for word in string.gmatch(text or "", "[^%s,+]+") do
		table.insert(found, word :: string)
	end
	return found
end

local fighters: { Kind } = assets.table("data/fighters.csv", {
	id = "text",
	stage = "text",
	health = "integer",
	walk = "number",
	jump = "number",
	jump_forward = "number",
	width = "integer",
	height = "integer",
})
local stages: { Stage } =
	assets.table("data/stages.csv", { id = "text", map = "text", music = "text", picture = "integer" })
local opponents: { Opponent } = assets.table(
	"data/opponents.csv",
	{ id = "text", reaction = "number", guard = "number", cancel = "number", pause = "number" }
)
local rows = assets.table("data/moves.csv", {
	fighter = "text",
	id = "text",
	stance = "text",
	input = "text",
	frame = "integer",
	startup = "number",
	active = "number",
	recovery = "number",
	damage = "integer",
	stun = "number",
	knockback = "number",
	x = "number",
	y = "number",
	width = "number",
	height = "number",
	level = "text",
	knocks_down = "boolean?",
	dash = "number?",
	leap = "number?",
	shot = "integer?",
	shot_speed = "number?",
	invulnerable = "number?",
	cost = "integer?",
	cancels = "text?",
	sound = "text",
})

-- A misspelt name shows at the start, not in the middle of a round.
local function expect(choices: { string }, word: string, owner: string)
	if not table.find(choices, word) then
		error(`data/: {owner} has "{word}"; the choices are {table.concat(choices, ", ")}`, 0)
	end
end

local function ids(list: { any }): { string }
	local found: { string } = {}
	for index, row in list do
		found[index] = row.id
	end
	return found
end

local all_moves: { Move } = {}
for index, row in rows do
	local move: any = table.clone(row)
	for _, column in { "startup", "active", "recovery", "stun", "invulnerable" } do
		move[column] = ticks(row[column] or 0)
	end
	move.stance, move.level, move.motion =
		string.lower(row.stance), string.lower(row.level), words(string.lower(row.input))
	move.button = table.remove(move.motion)
	expect(ids(fighters), move.fighter, move.id)
	expect({ "stand", "crouch", "ground", "air" }, move.stance, move.id)
	expect({ "mid", "low", "overhead", "throw" }, move.level, move.id)
	expect({ "light", "heavy", "special" }, move.button, move.id)
	for _, direction in move.motion do
		expect({ "down", "forward", "back" }, direction, move.id)
	end
	all_moves[index] = move
end

local moves: { [string]: { Move } } = lists.group(all_moves, "fighter")
local cancels: { [string]: { Move } } = {}
for _, kind in fighters do
	expect(ids(stages), kind.stage, kind.id)
	local own = moves[kind.id] or error(`data/moves.csv has no row for {kind.id}`, 0)
	for _, move in own do
		local followers: { Move } = {}
		for index, id in words(move.cancels) do
			expect(ids(own), id, move.id)
			followers[index] = own[table.find(ids(own), id) or 1]
		end
		cancels[`{kind.id} {move.id}`] = followers
	end
end

local tables = {
	rules = assets.data("data/rules.toml") :: { [string]: number },
	text = assets.strings("data/strings.csv") :: { [string]: string },
	fighters = fighters,
	stages = stages,
	opponents = opponents,
	moves = moves,
	ticks = ticks,
}

function tables.cancels(move: Move): { Move }
	return cancels[`{move.fighter} {move.id}`]
end

function tables.home_of(kind: Kind): Stage
	return stages[table.find(ids(stages), kind.stage) or 1]
end

function tables.name(row: { id: string }): string
	return tables.text[row.id] or row.id
end

return tables
