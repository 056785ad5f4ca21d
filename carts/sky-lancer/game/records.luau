--!strict
-- The high-score table and the chosen difficulty, which are saved.

local saves = require("@kit/saves")
local tables = require("./tables")

export type Entry = { name: string, score: number, stage: number, difficulty: string }
type Saved = { entries: { Entry }, difficulty: number }

local SLOT, PLACES = "records", 8
local store = saves.new()

local function first_entries(): { Entry }
	local entries: { Entry } = {}
	for place, name in { "KES", "MAR", "ACE", "SKY", "JET", "FOX", "OWL", "CUB" } do
		entries[place] = {
			name = name,
			score = (PLACES + 1 - place) ^ 2 * 4000,
			stage = (PLACES + 2 - place) // 2,
			difficulty = "normal",
		}
	end
	return entries
end

local saved: Saved = store.read(SLOT) or { entries = first_entries(), difficulty = 2 }

local records = { entries = saved.entries }

function records.difficulty(): tables.Difficulty
	return tables.difficulties[saved.difficulty] or tables.difficulties[1]
end

function records.change_difficulty(step: number)
	saved.difficulty = (saved.difficulty - 1 + step) % #tables.difficulties + 1
	store.write(SLOT, saved)
end

-- The place that a score would take, if any. A tie goes below.
function records.place_for(score: number): number?
	for place, entry in saved.entries do
		if score > entry.score then
			return place
		end
	end
	return nil
end

function records.add(entry: Entry): number?
	local place = records.place_for(entry.score)
	if place then
		table.insert(saved.entries, place, entry)
		table.remove(saved.entries)
		store.write(SLOT, saved)
	end
	return place
end

return records
