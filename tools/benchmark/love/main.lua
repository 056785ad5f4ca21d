-- Each workload on LÖVE's fastest documented path. usage: love FOLDER WORKLOAD COUNT FRAMES
-- A workload gives a function that is timed, and may give one that hands its batch to the driver, which is not.
local workloads = require("workloads")

local now = love.timer.getTime
local cpu_times, frame_times = {}, {}
local frames, step, present, last_start

local function median(values)
	table.sort(values)
	return values[math.floor(#values / 2) + 1]
end

function love.load(arguments)
	love.graphics.setDefaultFilter("nearest")
	step, present = workloads[arguments[1]](tonumber(arguments[2]))
	frames = tonumber(arguments[3])
end

function love.draw()
	local start = now()
	frame_times[#frame_times + 1] = last_start and start - last_start
	last_start = start
	step(#cpu_times)
	cpu_times[#cpu_times + 1] = now() - start
	if present then
		present()
	end
	if #frame_times == frames then
		print(median(cpu_times), median(frame_times))
		love.event.quit()
	end
end
