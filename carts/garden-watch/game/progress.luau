--!strict
-- What is saved: how many levels are won, the best endless wave, and the last choice of seeds.

local saves = require("@kit/saves")
local tables = require("./tables")

type Saved = { won: number, best_wave: number, seeds: { string } }

local SLOT = "progress"
local store = saves.new()
local saved: Saved = store.read(SLOT) or { won = 0, best_wave = 0, seeds = {} }

local progress = { saved = saved }

-- The plants on offer once `won` levels are won.
function progress.plants(won: number): { tables.Kind }
	local open: { tables.Kind } = {}
	for _, kind in tables.plants do
		if (kind.unlocked_by or 0) <= won then
			table.insert(open, kind)
		end
	end
	return open
end

-- Gives the plants that this win unlocks.
function progress.win(level: number): { tables.Kind }
	local before, fresh: { tables.Kind } = progress.plants(saved.won), {}
	saved.won = math.max(saved.won, level)
	store.write(SLOT, saved)
	for _, kind in progress.plants(saved.won) do
		if not table.find(before, kind) then
			table.insert(fresh, kind)
		end
	end
	return fresh
end

function progress.reach_wave(wave: number)
	saved.best_wave = math.max(saved.best_wave, wave)
	store.write(SLOT, saved)
end

function progress.remember(seeds: { tables.Kind })
	table.clear(saved.seeds)
	for slot, kind in seeds do
		saved.seeds[slot] = kind.id
	end
	store.write(SLOT, saved)
end

return progress
