--!strict
-- Curves from 0, 0 to 1, 1.

local ease = {}

function ease.linear(t: number): number
	return t
end

function ease.accelerate(t: number): number
	return t * t
end

function ease.decelerate(t: number): number
	return 1 - (1 - t) * (1 - t)
end

function ease.smooth(t: number): number
	return t * t * (3 - 2 * t)
end

-- Passes the end by a tenth, and comes back.
function ease.overshoot(t: number): number
	local left = 1 - t
	return 1 - left * left * (2.7 * left - 1.7)
end

-- Lands three times, each lower than the last.
function ease.bounce(t: number): number
	return 1 - math.abs(math.cos(t * math.pi * 3.5)) * (1 - t) * (1 - t)
end

-- How far `now` is through the `length` ticks from `start`, held between 0 and 1.
function ease.progress(now: number, start: number, length: number): number
	return if length > 0 then math.clamp((now - start) / length, 0, 1) elseif now >= start then 1 else 0
end

-- Moves `value` towards `goal` by no more than `step`.
function ease.approach(value: number, goal: number, step: number): number
	return if value < goal then math.min(value + step, goal) else math.max(value - step, goal)
end

return ease
