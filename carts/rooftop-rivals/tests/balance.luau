local computer = require("../game/computer")
local matches = require("../game/matches")
local tables = require("../game/tables")
local test = require("@kit/test")

local function winner(kinds, levels, seed)
	local match, hands = matches.new(kinds), {}
	for seat, level in levels do
		hands[seat] = computer.new(seat, tables.opponents[level], world.random(2 * seed + seat))
	end
	while match.phase ~= "done" do
		matches.step(match, { computer.think(hands[1], match), computer.think(hands[2], match) })
	end
	return match.winner
end

for level = 2, 3 do
	test.case(`in a round robin on {tables.opponents[level].id}, every fighter wins between 35% and 65%`, function()
		local wins, played, BOUTS = {}, 0, 20
		for _, first in tables.fighters do
			for _, second in tables.fighters do
				for _ = 1, if first == second then 0 else BOUTS do
					played += 1
					local id = ({ first, second })[winner({ first, second }, { level, level }, played)].id
					wins[id] = (wins[id] or 0) + 1
				end
			end
		end
		for _, kind in tables.fighters do
			local share = wins[kind.id] / (2 * played / #tables.fighters)
			print(`{kind.id} wins {math.round(100 * share)}%`)
			test.near(share, 0.5, 0.15, kind.id)
		end
	end)

	test.case(`{tables.opponents[level].id} mostly beats the level below it`, function()
		local wins = 0
		for bout = 1, 60 do
			local kind = tables.fighters[bout % #tables.fighters + 1]
			wins += 2 - winner({ kind, kind }, { level, level - 1 }, bout)
		end
		assert(wins > 39, `{wins} of 60`)
	end)
end
