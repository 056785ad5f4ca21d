-- The bot's judgement: how it fights, what it buys and where it goes next.
local battles = require("../../game/battles")
local bot = require("./bot")
local party = require("../../game/party")
local places = require("../../game/places")
local tables = require("../../game/tables")
local tanks = require("../../game/tanks")

local WARES = tables.wares
local DEALERS, TRADERS, STATION =
	{ tinpot = 34, brine = 35, highwire = 36 }, { tinpot = 38, brine = 39, highwire = 40 }, 84

local hunter = {}

local function best_item(journey, does)
	local found
	for _, id in journey.bag do
		found = if WARES[id].does == does and (not found or WARES[id].amount > found.amount) then WARES[id] else found
	end
	return found
end

local function give_order(game, battle, unit, mended)
	for _, ally in battle.allies do
		local tank, stats = party.tank_of(battle.journey, ally.hero), battles.stats(battle, ally)
		local item = best_item(battle.journey, if tank then "repair" else "heal")
		local is_low = stats.health < stats.full * 0.35 or tank and tanks.health(tank) == 0
		if item and is_low and not mended[ally.number] and battle.bounty then
			mended[ally.number] = true
			bot.pick(game, "desk.list", "item")
			bot.pick(game, "desk.list", item.id)
			return bot.pick(game, "desk.list", `{ally.number}`)
		end
	end
	local weapons, best = battles.weapons(battle, unit), { worth = -1 }
	local function dealt(weapon, aim)
		local total = 0
		for _, foe in battles.targets(battle, weapon.range, weapon.spread, aim) do
			local stats = battles.stats(battle, foe)
			total += math.clamp(weapon.attack - stats.armour // 2, 1, stats.health)
		end
		return total
	end
	for index, weapon in weapons do
		local aim = battles.in_range(battle, weapon.range)[1]
		local worth = 0
		for _, other in weapons do
			worth += if other == weapon or other.kind == "secondary" and weapon.kind == "secondary"
				then dealt(other, aim)
				else 0
		end
		local is_dear = weapon.gun and tanks.shells(weapon.gun) < math.huge and not battle.bounty
		worth *= if not battles.is_loaded(weapon) then -1 elseif is_dear then 0.55 else 1
		best = if worth > best.worth then { worth = worth, index = index } else best
	end
	bot.pick(game, "desk.list", `{best.index}`)
	if bot.state(game, "desk.asking") == "target" and bot.state(game, "desk.list.open") then
		bot.press(game, "a")
	end
	return nil
end

function hunter.fight(game, watch)
	local mended, last = {}, math.huge
	while bot.scene(game) == "battle" do
		if bot.state(game, "desk.list.open") then
			local battle, number = bot.state(game, "battle"), bot.state(game, "desk.unit.number")
			mended, last = if number <= last then {} else mended, number
			if watch then
				watch(battle)
			end
			give_order(game, battle, battle.allies[number], mended)
		else
			game:tick(6)
		end
	end
	bot.settle(game)
end

local function worth(tank)
	local totals, main, light, special = tanks.totals(tank), 0, 0, 0
	for _, gun in tank.weapons do
		local part = WARES[gun.id]
		main += if part.kind == "main" then part.attack else 0
		light += if part.kind == "secondary" then part.attack else 0
		special += if part.kind == "special" then part.attack else 0
	end
	return 2 * main
		+ light
		+ special / 2
		+ 2.5 * totals.armour
		+ totals.health / 2
		+ 3 * math.min(totals.hit, 115)
		+ 3 * totals.evade
end

-- The swap that gains the most for its price, among all driven tanks.
local function best_swap(journey, town)
	local best = { gain = 0 }
	for _, hero in journey.heroes do
		local tank = party.tank_of(journey, hero)
		for _, place in if tank then { "chassis", "engine", "targeting", 1, 2, 3 } else {} do
			for _, part in if type(place) == "number" and place > #tank.weapons + 1 then {} else tables.ware_list do
				local is_owned = party.count(journey, part.id) > 0
				local is_offered = is_owned
					or table.find(tables.words(part.shops), town) and part.price <= journey.gold * 0.9
				if is_offered and tanks.suits(part, place) and not party.fit(journey, hero.tank, place, part, true) then
					local gain = (worth(tanks.refit(tank, place, part)) - worth(tank) - 10)
						/ math.sqrt(if is_owned then 1 else part.price)
					best = if gain > best.gain
						then { gain = gain, tank = hero.tank, place = place, part = part }
						else best
				end
			end
		end
	end
	return best.part and best
end

-- Gives how many parts it fitted.
function hunter.refit(game)
	local shown, fitted = bot.journey(game, "heroes.1.tank") or 1, 0
	while true do
		local journey = bot.journey(game)
		local swap = best_swap(journey, bot.state(game, "town"))
		if not swap then
			bot.press(game, "b")
			bot.settle(game)
			return fitted
		end
		bot.press(game, string.rep("right ", (swap.tank - shown) % #journey.tanks))
		bot.pick(game, "places", `{swap.place}`)
		bot.pick(game, "list", swap.part.id)
		shown, fitted = swap.tank, fitted + 1
	end
end

local function trade(game, town)
	local journey = bot.journey(game)
	bot.pick(game, "sides", "sell")
	for _, id in journey.bag do
		if WARES[id].kind and WARES[id].shops then
			bot.pick(game, "list", id)
		end
	end
	bot.press(game, "b")
	bot.pick(game, "sides", "buy")
	local wishes = if town == "tinpot"
		then { beacon = 2, patch = 3, bandage = 4 }
		else { beacon = 2, weld_kit = 6, tonic = 3 }
	for _, id in { "beacon", "patch", "weld_kit", "bandage", "tonic" } do
		for _ = party.count(journey, id) + 1, wishes[id] or 0 do
			if bot.journey(game, "gold") >= WARES[id].price then
				bot.pick(game, "list", id)
			end
		end
	end
	bot.press(game, "b b")
end

local function do_the_rounds(game, log)
	local town = bot.journey(game, "town")
	bot.visit(game, `{town}_inn`, 37)
	bot.visit(game, `{town}_inn`, TRADERS[town])
	trade(game, town)
	bot.listen(game)
	if #bot.journey(game, "tanks") > 0 then
		bot.visit(game, `{town}_garage`, 33)
		bot.visit(game, `{town}_garage`, DEALERS[town])
		log.fitted += hunter.refit(game)
		bot.listen(game)
	end
end

local function use(game, item, target)
	bot.press(game, "start")
	bot.pick(game, "main", "bag")
	bot.pick(game, "list", item)
	bot.pick(game, "whom", target)
	bot.press(game, if item == "beacon" then "" else "b b")
	bot.wait_for(game, "explore")
end

-- Mends whoever is low, and says whether it had the means.
local function patch_up(game, journey, enough)
	for _, hero in journey.heroes do
		local tank = party.tank_of(journey, hero)
		local part = if tank
			then tanks.health(tank) / tanks.totals(tank).health
			else party.health(hero) / party.grown(hero, "hp")
		local item = best_item(journey, if tank then "repair" else "heal")
		if part < enough and not item then
			return part > 0.3
		elseif part < enough then
			use(game, item.id, hero.id)
			return patch_up(game, bot.journey(game), enough)
		end
	end
	return true
end

-- The nearest unopened chest or unused station of a dungeon's floor.
local function errand(journey, place, goal, used)
	local best = {}
	for _, marker in if place.area.zone then place.markers else {} do
		local _, figure = places.script(marker.event, journey.flags)
		local route = figure == "chest"
			and bot.route(place, journey.x, journey.y, journey.flags, { [marker.event] = true })
		best = if route and #route < (best.length or math.huge) then { length = #route, event = marker.event } else best
	end
	local wants_station = goal.map == journey.map and string.find(goal.flag, "dead") and place.area.zone and not used
	return best.event or wants_station and STATION
end

local function grind(game, ticks)
	local finish, facing = game:ticks() + ticks, 1
	while bot.journey(game, "map") ~= "world" do
		bot.head_for(game, "world", 0)
	end
	bot.step(game, 1)
	while game:ticks() < finish and bot.scene(game) ~= "game_over" do
		facing = if facing == 2 then 3 else 2
		bot.step(game, facing)
		bot.settle(game)
		hunter.fight(game)
	end
end

-- Plays until the ending, or until `watch` says to stop. Gives a log of what it did.
function hunter.play(game, watch)
	local log, rested_for, used_station = { battles = 0, losses = 0, fitted = 0, longest_grind = 0 }, nil, false
	local ground = 0
	while bot.scene(game) ~= "ending" and not (watch and watch(log)) do
		assert(game:ticks() < 700000, "the bot is getting nowhere")
		local scene, journey = bot.scene(game), bot.journey(game)
		if scene == "battle" then
			log.battles += 1
			hunter.fight(game)
		elseif scene == "dialogue" then
			bot.listen(game)
		elseif scene == "posters" then
			bot.press(game, "b")
		elseif scene == "garage" then
			log.fitted += hunter.refit(game)
		elseif scene == "game_over" then
			bot.pick(game, "list", "rescue")
			bot.wait_for(game, "explore")
			print(`lost on the way to {places.goal(bot.journey(game)).flag}`)
			local start = game:ticks()
			grind(game, 7200)
			log.losses, rested_for, used_station, ground = log.losses + 1, nil, false, ground + game:ticks() - start
			log.longest_grind = math.max(log.longest_grind, ground)
		else
			local place, goal = places.get(journey.map), places.goal(journey)
			local stage, has_beacon =
				`{journey.town} {party.bounties_paid(journey)}`, party.count(journey, "beacon") > 0
			local office = string.match(goal.map, "(.*)_office")
			local is_due = string.find(goal.flag, "paid")
			ground = if is_due then 0 else ground
			if place.area.on_foot and journey.flags.met_odile and rested_for ~= stage and not is_due then
				do_the_rounds(game, log)
				rested_for = stage
			elseif is_due and has_beacon and not place.area.on_foot then
				use(game, "beacon", office)
			elseif
				not place.area.on_foot
				and (not patch_up(game, journey, if goal.map == "world" then 0.7 else 0.45) or not rested_for)
				and has_beacon
			then
				use(game, "beacon", journey.town)
				rested_for, used_station = nil, false
			else
				local event = errand(journey, place, goal, used_station == journey.map)
				local has_arrived = bot.head_for(game, if event then journey.map else goal.map, event or goal.event)
				used_station = if has_arrived and event == STATION then journey.map else used_station
			end
		end
	end
	return log
end

return hunter
