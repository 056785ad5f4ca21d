//! `input`.

use crate::binding::{Fraction, Library, Player, Result, Ticks};
use crate::{Button, Console, Device, Pad, Rumble, TICKS_PER_SECOND, choices, library};

const REPEAT_DELAY: u32 = 18;
const REPEAT_INTERVAL: u32 = 5;
const LONGEST_RUMBLE: u32 = 5 * TICKS_PER_SECOND;

pub const LIBRARY: Library = library! {
    /// Pads, the keyboard and the pointer. `player` is 1 if it is left out.
    input {
        /// Whether the button is down.
        held(button, player);
        /// Whether it went down on this tick. This never repeats.
        pressed(button, player);
        /// Whether it came up on this tick.
        released(button, player);
        /// Like `pressed`, then again after 18 ticks and every 5 while it is held. For menus.
        repeated(button, player);
        /// The d-pad as x and y, each -1, 0 or 1.
        direction(player);
        /// A stick's x and y, from -1 to 1, and 0 within its dead zone. The d-pad and keys lean the left stick too.
        /// Needs `inputs = ["sticks"]`.
        stick(side, player);
        /// The pointer's x and y on the screen. Needs `inputs = ["pointer"]`.
        pointer();
        /// Whether anyone has this seat.
        connected(player);
        /// What the player is using, or nil for an empty seat.
        device(player);
        /// Shakes the player's pad, with a strength from 0 to 1, for at most 300 ticks.
        rumble(strength, ticks, player);
    }
};

choices! {
    /// One of a pad's two sticks.
    pub enum Side { Left = "left", Right = "right", }
}

fn pad(console: &Console, player: Player) -> &Pad {
    &console.state.input.now.pads[player.0]
}

fn needs(declared: bool, name: &str) -> Result<()> {
    if declared {
        Ok(())
    } else {
        Err(format!("add \"{name}\" to `inputs` in cart.toml, as in `inputs = [\"{name}\"]`"))
    }
}

fn held(console: &mut Console, button: Button, player: Player) -> Result<bool> {
    if matches!(button, Button::Click | Button::RightClick) {
        needs(console.cart.manifest.pointer, "pointer")?;
    }
    Ok(pad(console, player).buttons.has(button))
}

fn pressed(console: &mut Console, button: Button, player: Player) -> Result<bool> {
    Ok(held(console, button, player)? && !console.state.input.before[player.0].has(button))
}

fn released(console: &mut Console, button: Button, player: Player) -> Result<bool> {
    Ok(!held(console, button, player)? && console.state.input.before[player.0].has(button))
}

fn repeated(console: &mut Console, button: Button, player: Player) -> Result<bool> {
    let ticks = console.state.input.held_for[player.0][button as usize];
    let due = ticks == 0 || ticks >= REPEAT_DELAY && (ticks - REPEAT_DELAY).is_multiple_of(REPEAT_INTERVAL);
    Ok(held(console, button, player)? && due)
}

fn direction(console: &mut Console, player: Player) -> Result<(i32, i32)> {
    let lean = |less, more| {
        i32::from(pad(console, player).buttons.has(more)) - i32::from(pad(console, player).buttons.has(less))
    };
    Ok((lean(Button::Left, Button::Right), lean(Button::Up, Button::Down)))
}

fn stick(console: &mut Console, side: Side, player: Player) -> Result<(f64, f64)> {
    needs(console.cart.manifest.sticks, "sticks")?;
    match pad(console, player).sticks[side as usize] {
        [0, 0] if side == Side::Left => {
            let (x, y) = direction(console, player)?;
            let length = f64::from(x * x + y * y).sqrt().max(1.0);
            Ok((f64::from(x) / length, f64::from(y) / length))
        }
        [x, y] => Ok((f64::from(x) / Pad::STICK_RANGE, f64::from(y) / Pad::STICK_RANGE)),
    }
}

fn pointer(console: &mut Console) -> Result<(i32, i32)> {
    needs(console.cart.manifest.pointer, "pointer")?;
    let [x, y] = console.state.input.now.pointer;
    Ok((x.into(), y.into()))
}

fn connected(console: &mut Console, player: Player) -> Result<bool> {
    Ok(pad(console, player).device.is_some())
}

fn device(console: &mut Console, player: Player) -> Result<Option<Device>> {
    Ok(pad(console, player).device)
}

fn rumble(console: &mut Console, strength: Fraction, ticks: Ticks, player: Player) -> Result<()> {
    console.output.rumble[player.0] = Some(Rumble { strength: strength.0, ticks: ticks.0.min(LONGEST_RUMBLE) });
    Ok(())
}
