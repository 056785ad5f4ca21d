//! `gfx.swarm`.

use std::sync::{Arc, LazyLock};

use canvas::{Look, Origin, Pose, Rect, pixel};
use cart::{Picture, Rgba};
use world::swarm::{FOREVER, Style};

use super::animation::Animation;
use super::gfx::{Blend, look};
use super::image::Image;
use super::swarm::Swarm;
use crate::Console;
use crate::binding::Result;
use crate::objects::Handle;

/// Squares are cut from this.
static WHITE: LazyLock<Arc<Picture>> =
    LazyLock::new(|| Arc::new(Picture::filled(LARGEST_SQUARE, LARGEST_SQUARE, Rgba::WHITE)));
pub const LARGEST_SQUARE: u32 = 32;

#[derive(Clone)]
pub struct Appearance {
    pub image: Option<Image>,
    pub size: u16,
    pub animation: Option<Animation>,
    pub face: bool,
    pub fade: bool,
    pub blend: Option<Blend>,
}

impl Appearance {
    pub fn longest_side(&self) -> u16 {
        self.image.as_ref().map_or(self.size, Image::longest_side)
    }

    #[inline]
    fn source(&self, frame: i32) -> [u16; 4] {
        self.image.as_ref().map_or([0, 0, self.size, self.size], |image| image.frame(frame))
    }
}

pub fn draw(console: &mut Console, swarm: Handle<Swarm>) -> Result<()> {
    let Swarm { items, appearance, .. } = console.state.objects.get(swarm);
    let picture = appearance.image.as_ref().map_or(&*WHITE, |image| &image.picture);
    let plain = look(None, None, appearance.blend);
    let all_alike =
        items.shared_style().filter(|_| appearance.animation.is_none() && !appearance.face && !appearance.fade);
    if let Some(Style { frame, tint }) = all_alike {
        console.canvas.stamps(
            picture,
            appearance.source(frame as i32),
            Look { tint: Rgba(tint), ..plain },
            items.positions(),
        );
        return console.drawn();
    }
    for item in items.items() {
        let (details, [x, y]) = (item.details, item.position.map(f64::from));
        let age = items.clock() - details.born;
        let source = appearance.source(
            details.style.frame as i32
                + appearance.animation.as_ref().map_or(0, |animation| animation.frame_at(age) - 1),
        );
        let mut look = Look { tint: Rgba(details.style.tint), ..plain };
        if appearance.fade && details.dies != FOREVER {
            look.tint = look.tint.faded(1.0 - age as f32 / (details.dies - details.born).max(1) as f32);
        }
        let [width, height] = [source[2], source[3]].map(i32::from);
        if appearance.face {
            let rotation = libm::atan2f(item.velocity[1], item.velocity[0]).into();
            let pose = Pose { origin: Origin::Middle, rotation, ..Pose::PLAIN };
            console.canvas.posed(picture, source, [x, y], &pose, look);
        } else {
            console.canvas.stretched(
                picture,
                source,
                Rect::new(pixel(x) - width / 2, pixel(y) - height / 2, width, height),
                look,
                0,
            );
        }
    }
    console.drawn()
}
