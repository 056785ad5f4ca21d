--!strict
-- A state machine with one way to enter a state.

export type State<Owner> = {
	enter: ((owner: Owner) -> ())?,
	-- Gets how many updates the state has had before. It may return the name of the next state.
	update: ((owner: Owner, ticks: number) -> string?)?,
	leave: ((owner: Owner) -> ())?,
}

export type Machine = {
	current: string,
	ticks: number,
	go: (self: Machine, name: string) -> (),
	update: (self: Machine) -> (),
}

local states = {}

-- Enters `first` at once. Many owners can share one table of definitions.
function states.new<Owner>(definitions: { [string]: State<Owner> }, first: string, owner: Owner): Machine
	local function go(self: Machine, name: string)
		local entering = definitions[name]
		if definitions[name] == nil then
			local names: { string } = {}
			for known in definitions do
				table.insert(names, known)
			end
			table.sort(names)
			error(`there is no state "{name}"; the choices are {table.concat(names, ", ")}`, 2)
		end
		local leaving: State<Owner>? = definitions[self.current]
		if leaving and leaving.leave then
			leaving.leave(owner)
		end
		self.current, self.ticks = name, 0
		if entering.enter then
			entering.enter(owner)
		end
	end

	local function update(self: Machine)
		local step = definitions[self.current].update
		self.ticks += 1
		local following = step and step(owner, self.ticks - 1)
		if following then
			go(self, following)
		end
	end

	local machine: Machine = { current = "", ticks = 0, go = go, update = update }
	go(machine, first)
	return machine
end

return states
