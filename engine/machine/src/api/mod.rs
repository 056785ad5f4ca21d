//! What carts can call: a file for each library or kind of handle.

mod animation;
mod assets;
pub(crate) mod audio;
mod console;
mod gfx;
mod glyphs;
pub(crate) mod image;
mod input;
pub(crate) mod map;
mod painting;
mod save;
mod shapes;
pub(crate) mod space;
mod sprites;
pub(crate) mod swarm;
mod swarm_look;
mod terrain;
pub(crate) mod text;
pub(crate) mod world;

pub(crate) use console::print;
pub use glyphs::button_icon;

use crate::binding::manual::Api;
use crate::binding::{Class, Library, Record};
use crate::objects::{CLASS_NAMES, Object};

pub fn all() -> Api {
    Api { libraries: libraries(), classes: classes() }
}

fn libraries() -> Vec<Library> {
    vec![assets::LIBRARY, gfx::LIBRARY, input::LIBRARY, audio::LIBRARY, world::LIBRARY, save::LIBRARY, console::LIBRARY]
}

fn classes() -> Vec<Class> {
    fn class<T: Object>(methods: Library) -> Class {
        Class { methods, fields: T::Fields::fields }
    }
    let classes = vec![
        class::<image::Image>(image::METHODS),
        class::<audio::Sound>(audio::SOUND_METHODS),
        class::<text::Font>(text::FONT_METHODS),
        class::<map::Map>(map::METHODS),
        class::<swarm::Swarm>(swarm::METHODS),
        class::<space::Space>(space::METHODS),
        class::<world::Random>(world::RANDOM_METHODS),
    ];
    debug_assert!(
        classes.iter().map(|class| &class.methods.name).eq(CLASS_NAMES),
        "handles find their methods by place"
    );
    classes
}
