--!strict
-- What is saved: the computer's level, and the highest level on which each fighter has won the ladder.

local saves = require("@kit/saves")
local tables = require("./tables")

type Saved = { level: number, titles: { [string]: number } }

local SLOT = "records"
local store = saves.new()
local saved: Saved = store.read(SLOT) or { level = 2, titles = {} }
saved.level = math.min(saved.level, #tables.opponents)

local records = { saved = saved }

function records.step_level(step: number)
	saved.level = (saved.level - 1 + step) % #tables.opponents + 1
	store.write(SLOT, saved)
end

function records.crown(kind: tables.Kind)
	saved.titles[kind.id] = math.max(saved.titles[kind.id] or 0, saved.level)
	store.write(SLOT, saved)
end

return records
