--!strict
-- Saves that carry the cart's own version, and are brought up to date as they are read.

-- Takes one version's data, and gives the next's.
export type Migration = (old: any) -> any

export type Saves = {
	version: number,
	-- Gives the data, or nil and "empty" or "newer".
	read: (slot: string) -> (any, string?),
	-- Says whether it wrote. It never writes over a newer version's save; `save.erase` can.
	write: (slot: string, data: any) -> boolean,
}

local saves = {}

-- A table that plain `save.write` stored counts as version 1.
local function unwrap(slot: string): (number, any)
	local stored = save.read(slot)
	if stored and type(stored.save_version) == "number" then
		return stored.save_version, stored.data
	end
	return 1, stored
end

-- `migrations[1]` takes version 1 to 2, and so on. With none, the version is 1.
function saves.new(migrations: { Migration }?): Saves
	local steps: { Migration } = migrations or {}
	local version = #steps + 1

	local function read(slot: string): (any, string?)
		local found, data = unwrap(slot)
		if found > version then
			return nil, "newer"
		elseif data == nil then
			return nil, "empty"
		end
		for step = found, #steps do
			data = steps[step](data)
			assert(data ~= nil, `migration {step} returned nothing`)
		end
		return data, nil
	end

	local function write(slot: string, data: any): boolean
		local allowed = unwrap(slot) <= version
		if allowed then
			save.write(slot, { save_version = version, data = data })
		end
		return allowed
	end

	return { version = version, read = read, write = write }
end

return saves
