--!strict
-- The three saves.

local saves = require("@kit/saves")
local types = require("./types")

-- When `Journey` changes shape, add a function here that brings the last shape up to it.
local MIGRATIONS: { saves.Migration } = {}

local store = saves.new(MIGRATIONS)

local slots = { COUNT = 3 }

-- Gives nil and "empty" or "newer" if it cannot.
function slots.read(number: number): (types.Journey?, string?)
	return store.read(`journey{number}`)
end

function slots.write(number: number, journey: types.Journey): boolean
	return store.write(`journey{number}`, journey)
end

return slots
