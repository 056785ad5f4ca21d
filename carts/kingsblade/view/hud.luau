--!strict
local art = require("./art")
local bodies = require("../game/bodies")
local ease = require("@kit/ease")
local feedback = require("./feedback")
local fields = require("../game/fields")
local journeys = require("../game/journeys")
local tables = require("../game/tables")
local types = require("../game/types")

local TEXT, BANNER_TICKS = tables.text, 150

local hud = {}

function hud.draw_purse(journey: types.Journey, x: number, y: number, ids: { string }, step: number)
	for index, id in ids do
		art.icon(id, x + step * (index - 1), y)
		art.write(journeys.count(journey, id), x + step * (index - 1) + 18, y + 1)
	end
end

-- What to do next, and where.
local function goal(field: types.Field): (string, { x: number, y: number }?)
	local journey, hero, nearest: types.Body? = field.journey, field.hero.body, nil
	local shards = journeys.count(journey, "shard")
	local text = if not journey.flags.hilt
		then TEXT.goal_hilt
		elseif field.area.next then TEXT.goal_exit
		elseif journey.flags.kingsblade then TEXT.goal_throne
		elseif shards >= journeys.SHARDS then TEXT.goal_altar
		else string.format(TEXT.goal_shards, shards)
	for _, foe in field.foes do
		nearest = if nearest
				and bodies.distance(hero, nearest.x, nearest.y) < bodies.distance(hero, foe.body.x, foe.body.y)
			then nearest
			else foe.body
	end
	if nearest and journey.flags.hilt then
		return string.format(TEXT.goal_clear, #field.foes), nearest :: any
	end
	local class = if text == TEXT.goal_hilt then "hilt" elseif field.area.next then "exit" else "altar"
	for _, thing in field.things do
		if thing.class == class then
			return text, if class == "altar" and text ~= TEXT.goal_altar then nil else thing :: any
		end
	end
	return text, nil
end

local function draw_pointer(x: number, y: number)
	local edge_x, edge_y = math.clamp(x, 10, 470), math.clamp(y, 44, 236)
	if x < 0 or x > 480 or y < 0 or y > 280 then
		local ax, ay = bodies.unit(x - 240, y - 135)
		local x1, y1, x2, y2 =
			edge_x - 10 * ax - 5 * ay, edge_y - 10 * ay + 5 * ax, edge_x - 10 * ax + 5 * ay, edge_y - 10 * ay - 5 * ax
		gfx.fill_triangle(edge_x, edge_y, x1, y1, x2, y2, art.GOLD)
		gfx.triangle(edge_x, edge_y, x1, y1, x2, y2, art.INK)
	end
end

local function draw_skills(field: types.Field)
	local x = 4
	for _, move in tables.move_list do
		if move.button and field.journey.skills[move.id] and field.journey.flags.hilt then
			gfx.panel(art.bar, x, 244, 22, 22)
			art.icon(move.id, x + 3, 247)
			gfx.fill_rect(
				x + 2,
				246,
				18,
				18 * math.min((field.hero.cooldowns[move.id] or 0) / math.max(tables.ticks(move.cooldown), 12), 1),
				art.INK,
				{ opacity = 0.75 }
			)
			art.write(`[{move.button}]`, x + 23, 252)
			x += 42
		end
	end
end

local function draw_labels(field: types.Field, effects: feedback.Feedback)
	local near = fields.within_reach(field)
	effects.camera:apply()
	for _, thing in field.things do
		if thing == near then
			art.write(`[a] {TEXT[thing.class] or ""}`, thing.x, thing.y - 56, art.GOLD, "center")
		elseif thing.class == "exit" and not field.area.next and math.abs(thing.x - effects.camera.x - 240) < 250 then
			local half = gfx.measure(tables.name(thing.name)) / 2 + 4
			art.write(
				tables.name(thing.name),
				math.clamp(thing.x, effects.camera.x + half, effects.camera.x + 480 - half),
				thing.y + 6,
				nil,
				"center"
			)
		end
	end
	gfx.camera()
end

function hud.draw(field: types.Field, effects: feedback.Feedback)
	local journey, most = field.journey, journeys.stats(field.journey).health
	local text, target = goal(field)
	draw_labels(field, effects)
	gfx.fill_rect(0, 0, 480, 22, art.INK, { opacity = 0.5 })
	art.gauge(20, 7, most * 0.7 + 4, journey.health / most, math.min(effects.hero_trail / most, 1), art.RED)
	art.icon("heart", 4, 4)
	gfx.text(journey.health, most * 0.7 + 28, 8, { font = "small", color = art.TEXT, outline = art.INK })
	hud.draw_purse(journey, 4, 24, { "gold", "ore" }, 56)
	hud.draw_purse(journey, 428, 249, { "potion" }, 0)
	art.write("[l]", 476, 251, nil, "right")
	art.write(text, 474, 5, nil, "right")
	for _, move in tables.move_list do
		if journeys.can_learn(journey, move) then
			art.write(TEXT.goal_learn, 474, 24, art.GOLD, "right")
		end
	end
	draw_skills(field)
	if target then
		draw_pointer(target.x - effects.camera.x, target.y - effects.camera.y)
	end
	for _, foe in field.foes do
		if foe.kind.boss and foe.state ~= "asleep" then
			art.write(tables.name(foe.kind.id), 296, 240, art.GOLD, "center")
			art.gauge(
				176,
				255,
				240,
				math.max(foe.health, 0) / foe.kind.health,
				effects.boss_trail / foe.kind.health,
				0xb050e0
			)
		end
	end
	local age = effects.banner_age
	local shown = ease.progress(age, 10, 16) * (1 - ease.progress(age, BANNER_TICKS - 20, 20))
	gfx.fill_rect(0, 46, 480, 32, art.INK, { opacity = 0.55 * shown })
	gfx.text(effects.banner, 240, 49, { align = "center", scale = 2, color = art.GOLD, opacity = shown })
end

return hud
