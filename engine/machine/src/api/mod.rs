//! What carts can call: a file for each library or kind of handle.

mod assets;
pub(crate) mod audio;
mod console;
mod gfx;
mod glyphs;
pub(crate) mod image;
mod input;
pub(crate) mod map;
mod save;
mod shapes;
mod sprites;
pub(crate) mod text;

pub(crate) use console::print;
pub use glyphs::button_icon;

use crate::binding::{Class, Library, Record};
use crate::objects::{CLASS_NAMES, Object};

pub fn libraries() -> Vec<Library> {
    vec![assets::LIBRARY, gfx::LIBRARY, input::LIBRARY, audio::LIBRARY, save::LIBRARY, console::LIBRARY]
}

pub fn classes() -> Vec<Class> {
    fn class<T: Object>(methods: Library) -> Class {
        Class { methods, fields: T::Fields::fields }
    }
    let classes = vec![
        class::<image::Image>(image::METHODS),
        class::<audio::Sound>(audio::SOUND_METHODS),
        class::<text::Font>(text::FONT_METHODS),
        class::<map::Map>(map::METHODS),
    ];
    debug_assert!(
        classes.iter().map(|class| &class.methods.name).eq(CLASS_NAMES),
        "handles find their methods by place"
    );
    classes
}
