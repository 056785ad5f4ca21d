--!strict
-- The gardener's hand: a square of the lawn and a slot of the seed bar, moved by pad or by pointer.

local layout = require("../view/layout")
local lawns = require("../game/lawns")
local presses = require("@kit/presses")
local sounds = require("../view/sounds")
local types = require("../game/types")
local ui = require("@kit/ui")

export type Hand = {
	column: number,
	row: number,
	on_lawn: boolean,
	-- One past the last packet is the shovel.
	slot: number,
	last_packet: number,
	-- The pointer lets go of a packet after each planting, so that clicking on sun never plants.
	holding: boolean,
	-- Ticks left of shaking its head.
	refused: number,
	early: presses.Buffer,
}

-- In cells. The pad's is a whole square, and the pointer's is the sun's own picture.
local PAD_REACH, POINTER_REACH = 0.8, 0.42
-- A press this long before a packet is ready still plants it.
local EARLY_TICKS = 10

local hands = {}

function hands.new(): Hand
	return {
		column = 1,
		row = 3,
		on_lawn = true,
		slot = 1,
		last_packet = 1,
		holding = false,
		refused = 0,
		early = presses.new({ "a", "click" } :: { Button }, EARLY_TICKS),
	}
end

local function take(hand: Hand, lawn: types.Lawn, slot: number)
	hand.slot = (slot - 1) % (#lawn.packets + 1) + 1
	hand.last_packet = if hand.slot <= #lawn.packets then hand.slot else hand.last_packet
	sounds.play("pick")
end

local function use(hand: Hand, lawn: types.Lawn, button: Button)
	local left, packet: types.Packet? = hand.early.left[button] or 0, lawn.packets[hand.slot]
	if left == 0 then
		return
	elseif
		if packet then lawns.plant(lawn, packet, hand.column, hand.row) else lawns.dig(lawn, hand.column, hand.row)
	then
		-- The shovel is put down after one use, so a second press cannot cost a plant.
		hand.slot, hand.holding = hand.last_packet, button == "a"
		hand.early:clear()
	elseif left == 1 then
		hand.refused = 20
		sounds.play("refuse")
	end
end

local function follow_pointer(hand: Hand, lawn: types.Lawn)
	local pointer_x, pointer_y = input.pointer()
	local x, y = layout.to_lawn(pointer_x, pointer_y)
	hand.on_lawn = x >= 0 and x < types.COLUMNS and y >= 0 and y < types.ROWS
	hand.column, hand.row = math.clamp(x // 1 + 1, 1, types.COLUMNS), math.clamp(y // 1 + 1, 1, types.ROWS)
	lawns.gather(lawn, x, y, POINTER_REACH)
	for slot = 1, #lawn.packets + 1 do
		if input.pressed("click") and layout.holds(layout.slot(slot), pointer_x, pointer_y) then
			take(hand, lawn, slot)
			hand.holding = true
		end
	end
	if hand.on_lawn and hand.holding then
		use(hand, lawn, "click")
	else
		hand.early:take("click")
	end
end

function hands.update(hand: Hand, lawn: types.Lawn, by_pointer: boolean)
	local across, down = ui.steps()
	hand.early:update()
	hand.refused = math.max(hand.refused - 1, 0)
	if input.pressed("right_click") then
		hand.holding = false
	end
	if by_pointer then
		follow_pointer(hand, lawn)
		return
	end
	local column, row = math.clamp(hand.column + across, 1, types.COLUMNS), math.clamp(hand.row + down, 1, types.ROWS)
	if column ~= hand.column or row ~= hand.row then
		-- An early press was meant for the square that it was made on.
		hand.early.left.a = if input.pressed("a") then EARLY_TICKS else 0
		sounds.play("move")
	end
	hand.column, hand.row, hand.on_lawn, hand.holding = column, row, true, true
	lawns.gather(lawn, column - 0.5, row - 0.5, PAD_REACH)
	if input.repeated("x") or input.repeated("l") then
		take(hand, lawn, hand.slot - 1)
	elseif input.repeated("y") or input.repeated("r") then
		take(hand, lawn, hand.slot + 1)
	elseif input.pressed("b") then
		take(hand, lawn, if hand.slot > #lawn.packets then hand.last_packet else #lawn.packets + 1)
	end
	use(hand, lawn, "a")
end

return hands
