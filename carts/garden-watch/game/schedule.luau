--!strict
-- Who comes in each wave.

local tables = require("./tables")
local weighted = require("@kit/weighted")

local RULES = tables.rules
-- A new garden needs these waves' full time to grow.
local UNHURRIED_WAVES = 3

local schedule = {}

function schedule.is_huge(level: tables.Level, wave: number): boolean
	return wave % level.huge_every == 0 or wave == level.waves
end

function schedule.may_hurry(level: tables.Level, wave: number): boolean
	return wave > math.min(UNHURRIED_WAVES, level.waves // 3)
end

-- Spends the wave's threat on the level's attackers.
function schedule.campaign_wave(level: tables.Level, wave: number, random: Random): { tables.Kind }
	local budget = (level.threat + level.growth * (wave - 1))
		* (if schedule.is_huge(level, wave) then RULES.huge_size else 1)
	local kinds, chosen: { tables.Kind } = tables.attackers_of(level), {}
	while true do
		local affordable: { tables.Kind } = {}
		for _, kind in kinds do
			if math.max(kind.threat or 1, 1) <= budget then
				table.insert(affordable, kind)
			end
		end
		if #affordable == 0 then
			return chosen
		end
		-- A huge wave leads with the last of the list that it can afford, so a level's newcomer is sure to show.
		local leads = #chosen == 0 and schedule.is_huge(level, wave)
		local kind = affordable[if leads then #affordable else random:integer(1, #affordable)]
		table.insert(chosen, kind)
		budget -= math.max(kind.threat or 1, 1)
	end
end

function schedule.endless_wave(wave: number, random: Random): { tables.Kind }
	local met: { tables.Kind }, chosen: { tables.Kind } = {}, {}
	for _, kind in tables.attackers do
		if kind.weight and (kind.endless_from or math.huge) <= wave then
			table.insert(met, kind)
		end
	end
	for place = 1, RULES.endless_first_count + RULES.endless_growth * (wave - 1) do
		chosen[place] = weighted.pick(met, random) or tables.attackers[1]
	end
	return chosen
end

return schedule
