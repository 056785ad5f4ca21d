//! What each button is called on each kind of device.

use std::sync::{Arc, OnceLock};

use canvas::icons::Icon;
use cart::Picture;

use crate::{Button, Device};

/// In the order of [`Button`], for the whole keyboard and for each half.
const KEYS: [[&str; 12]; 3] = [
    ["↑", "↓", "←", "→", "Z", "X", "C", "V", "U", "O", "Enter", "Q"],
    ["W", "S", "A", "D", "J", "K", "L", "I", "U", "O", "Space", "Q"],
    ["↑", "↓", "←", "→", ",", ".", "/", ";", "[", "]", "Shift", "'"],
];
const DIRECTIONS: [[i32; 2]; 4] = [[0, -1], [0, 1], [-1, 0], [1, 0]];
const GREEN: u32 = 0x6ee06e;
const RED: u32 = 0xff7068;
const BLUE: u32 = 0x70b0ff;
const YELLOW: u32 = 0xffd84c;
const PINK: u32 = 0xff98d8;
const WHITE: u32 = 0xf0f0f8;

fn icon(device: Device, button: Button) -> Icon<'static> {
    let (faces, others) = match device {
        Device::PlayStation => ([("×", BLUE), ("○", RED), ("□", PINK), ("△", GREEN)], ["L1", "R1", "Options", "Share"]),
        Device::Nintendo => ([("B", WHITE), ("A", WHITE), ("Y", WHITE), ("X", WHITE)], ["L", "R", "+", "-"]),
        _ => ([("A", GREEN), ("B", RED), ("X", BLUE), ("Y", YELLOW)], ["LB", "RB", "Start", "Select"]),
    };
    match (button as usize, KEYS.get(device as usize)) {
        _ if button == Button::Click => Icon::Pill("Click"),
        _ if button == Button::RightClick => Icon::Pill("R-Click"),
        (index, Some(keys)) => Icon::Key(keys[index]),
        (index @ 0..4, _) => Icon::Cross(DIRECTIONS[index]),
        (index @ 4..8, _) => Icon::Face(faces[index - 4].0, faces[index - 4].1),
        (index, _) => Icon::Pill(others[index - 8]),
    }
}

pub fn button_icon(device: Device, button: Button) -> Arc<Picture> {
    type Row = [OnceLock<Arc<Picture>>; Button::ALL.len()];
    static PICTURES: [Row; Device::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];
    PICTURES[device as usize][button as usize].get_or_init(|| Arc::new(icon(device, button).picture())).clone()
}
