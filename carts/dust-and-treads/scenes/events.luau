--!strict
-- The dialogue scene. It plays an event's rows in order, and `ACTIONS` is what their `do` column may say.

local art = require("../view/art")
local battle = require("./battle")
local dialogue = require("@kit/dialogue")
local flow = require("./flow")
local garage = require("./garage")
local pages = require("./pages")
local party = require("../game/party")
local places = require("../game/places")
local scenes = require("@kit/scenes")
local shop = require("./shop")
local sounds = require("../view/sounds")
local tables = require("../game/tables")
local tanks = require("../game/tanks")
local tasks = require("@kit/tasks")
local types = require("../game/types")
local words = require("../view/words")

type Talk = { journey: types.Journey, box: dialogue.Dialogue, zone: string?, darkness: number }
-- It returns true to skip the rest of the event.
type Action = (talk: Talk, step: tables.Step) -> boolean?

local TEXT = tables.text
local ACTIONS: { [string]: Action } = {}

local events = {}

function events.teleport(journey: types.Journey, map: string)
	sounds.play("door")
	places.travel(journey, map, journey.map)
	flow.to_map(journey)
end

local function tell(talk: Talk, text: string)
	talk.box:say(text, { lines = 2, speed = 2 })
end

-- Nobody is ever stranded for want of gold.
local function charge(talk: Talk, question: string, price: number): boolean
	local journey = talk.journey
	if
		talk.box:say(
			`{string.format(question, price)}\n[#9c9090]{words.gold(journey.gold)}[/]`,
			{ choices = { TEXT.yes, TEXT.no }, lines = 2, speed = 2 }
		) ~= 1
	then
		return false
	elseif journey.gold < price then
		tell(talk, TEXT.on_credit)
	end
	journey.gold = math.max(journey.gold - price, 0)
	sounds.play("coins")
	return true
end

function ACTIONS.say(talk: Talk, step: tables.Step): boolean?
	local who = step.who
	talk.box:say(
		TEXT[step.what] or step.what,
		{ speaker = who and TEXT[who], portrait = if who then art.picture(`portraits/{who}`) else nil }
	)
	return nil
end

function ACTIONS.set(talk: Talk, step: tables.Step): boolean?
	talk.journey.flags[step.what] = true
	return nil
end

function ACTIONS.teleport(talk: Talk, step: tables.Step): boolean?
	events.teleport(talk.journey, step.what)
	return true
end

local function give(talk: Talk, what: string, flag: string?)
	local journey, gold = talk.journey, tonumber(what)
	if not gold and not party.stow(journey, what) then
		sounds.play("refuse")
		tell(talk, TEXT.bag_full)
		return
	elseif flag then
		journey.flags[flag] = true
	end
	journey.gold += gold or 0
	sounds.play("chest")
	tell(talk, string.format(TEXT.found, if gold then words.gold(gold) else tables.name(tables.wares[what])))
end

function ACTIONS.give(talk: Talk, step: tables.Step): boolean?
	give(talk, step.what)
	return nil
end

function ACTIONS.chest(talk: Talk, step: tables.Step): boolean?
	give(talk, step.what, `chest_{step.id}`)
	return nil
end

function ACTIONS.join(talk: Talk, step: tables.Step): boolean?
	party.join(talk.journey, step.what)
	sounds.play("level_up")
	tell(talk, string.format(TEXT.joined, TEXT[step.what] or step.what))
	return nil
end

function ACTIONS.tank(talk: Talk, step: tables.Step): boolean?
	local journey, names: { string } = talk.journey, {}
	if not party.add_tank(journey, step.what) then
		tell(talk, TEXT.no_room)
		return true
	end
	for index, hero in journey.heroes do
		local tank = party.tank_of(journey, hero)
		names[index] = `{tables.name(hero)}  ({if tank then tables.name(tank) else TEXT.on_foot})`
	end
	sounds.play("level_up")
	local answer =
		talk.box:say(string.format(TEXT.who_drives, TEXT[step.what] or step.what), { choices = names, lines = 2 })
	party.seat(journey, #journey.tanks, journey.heroes[answer or 1])
	return nil
end

-- `what` is a bounty's monster, or ranks of monsters. Fleeing skips the rest.
function ACTIONS.battle(talk: Talk, step: tables.Step): boolean?
	local bounty: tables.Bounty? = tables.bounties[step.what]
	local scene = battle(talk.journey, if bounty then bounty.ranks else step.what, talk.zone or "dunes", bounty)
	sounds.play("encounter")
	flow.visit(scene, 2 * flow.FADE)
	return (scene.state :: any).battle.fled
end

function ACTIONS.rest(talk: Talk): boolean?
	sounds.music("rest", true)
	tasks.glide(talk, { darkness = 1 }, 30)
	party.rest(talk.journey)
	tasks.wait(60)
	tasks.glide(talk, { darkness = 0 }, 30)
	return nil
end

function ACTIONS.inn(talk: Talk, step: tables.Step): boolean?
	return charge(talk, TEXT.inn_ask, tables.rules.inn_price * talk.journey.heroes[1].level)
		and ACTIONS.rest(talk, step)
end

function ACTIONS.service(talk: Talk): boolean?
	party.service(talk.journey)
	sounds.play("repair")
	return nil
end

function ACTIONS.repair(talk: Talk, step: tables.Step): boolean?
	local price = 0
	for _, tank in talk.journey.tanks do
		price += tanks.service_price(tank)
	end
	if price == 0 then
		tell(talk, TEXT.repair_none)
	end
	return price > 0 and charge(talk, TEXT.repair_ask, price) and ACTIONS.service(talk, step)
end

function ACTIONS.garage(talk: Talk, step: tables.Step): boolean?
	if #talk.journey.tanks > 0 then
		flow.visit(garage(talk.journey, step.what), flow.FADE)
	elseif step.what ~= "" then
		tell(talk, TEXT.no_tank)
	end
	return nil
end

function ACTIONS.shop(talk: Talk, step: tables.Step): boolean?
	flow.visit(shop(talk.journey, step.what))
	return nil
end

function ACTIONS.posters(talk: Talk): boolean?
	flow.visit(pages.posters(talk.journey))
	return nil
end

function ACTIONS.office(talk: Talk, step: tables.Step): boolean?
	for _, bounty in tables.bounty_list do
		if party.collect(talk.journey, bounty) then
			sounds.play("coins")
			tell(talk, string.format(TEXT.paid, tables.name(tables.monsters[bounty.monster]), bounty.reward))
		end
	end
	return ACTIONS.posters(talk, step)
end

function ACTIONS.ending(): boolean?
	flow.stack:reset(pages.ending(), 60)
	return true
end

for id, steps in tables.steps do
	for _, step in steps do
		if step.action ~= "stand" and not ACTIONS[step.action] then
			error(`data/events.csv: event {id} does "{step.action}", which is not known`, 0)
		end
	end
end

function events.run(journey: types.Journey, steps: { tables.Step }, zone: string?): scenes.Scene
	local talk: Talk = { journey = journey, box = dialogue.new(), zone = zone, darkness = 0 }
	return flow.scripted({
		name = "dialogue",
		transparent = true,
		state = { box = talk.box },
		update = function()
			talk.box:update()
		end,
		draw = function()
			gfx.fade(0, talk.darkness)
			talk.box:draw()
		end,
	}, function()
		for _, step in steps do
			if ACTIONS[step.action](talk, step) then
				break
			end
		end
	end)
end

return events
