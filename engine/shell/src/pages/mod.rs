//! The menus' pages: what each row says, beside what it does.

mod controls;
mod settings;
mod system;

pub use controls::remap;
pub use system::{cart_options, rival_saves, system};

/// The choice `step` places on from `current`, going round.
fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, step: isize) -> T {
    let place = choices.iter().position(|choice| choice == current).unwrap_or(0);
    choices[(place as isize + step).rem_euclid(choices.len() as isize) as usize].clone()
}
