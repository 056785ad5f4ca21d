--!strict
-- The save. It is written on entering an area, beating a boss, and opening or closing a menu.

local saves = require("@kit/saves")
local types = require("./types")

-- When `Journey` changes shape, add a function here that brings the last shape up to it.
local MIGRATIONS: { saves.Migration } = {}

local store = saves.new(MIGRATIONS)

local slots = {}

-- Gives nil and "empty" or "newer" if it cannot.
function slots.read(): (types.Journey?, string?)
	return store.read("journey")
end

function slots.write(journey: types.Journey)
	store.write("journey", journey)
end

return slots
