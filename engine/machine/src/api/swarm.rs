//! Swarms: making, filling, stepping and asking.

use cart::Rgba;
use world::Area;
use world::swarm::{self as core, Burst, FOREVER, Item, Query, Rules, Style};

use super::gfx::Blend;
use super::image::Image;
use super::map::Map;
use super::space::{Id, Space, area};
use super::sprites::Part;
use super::swarm_look::{Appearance, LARGEST_SQUARE};
use super::world::NoFields;
use crate::binding::{Finite, Fraction, Library, Result, Ticks, Whole};
use crate::objects::{Handle, New, Object};
use crate::{Console, choices, library, options, record};

const MOST_ITEMS: u32 = canvas::MOST_QUADS as u32;
const DEFAULT_CAPACITY: u32 = 100_000;

pub const METHODS: Library = library! {
    /// From `world.swarm`. An item's position is its middle, and speeds are in pixels a tick. Draw it with `gfx.swarm`.
    Swarm {
        /// Adds one item with a velocity. Of the options, those about direction and speed do not apply.
        add(swarm, x, y, vx, vy, options);
        /// Adds a ring, a fan, an aimed burst or a spray.
        emit(swarm, x, y, options);
        /// Moves and ages every item by one tick. With a map, items bounce off its walls if `edge` is `"bounce"`, and
        /// otherwise vanish there.
        step(swarm, map);
        /// Speeds the items within `range` of a point towards it by `pull`, or away if that is negative.
        attract(swarm, x, y, pull, range);
        /// Removes and gives the items that touch a circle, oldest first.
        hit_circle(swarm, x, y, radius, options);
        /// Removes and gives the items that touch a box.
        hit_box(swarm, x, y, width, height, options);
        /// Removes and gives the items that touch any box of a space. Each hits one box, whose id is its `target`.
        hit_space(swarm, space, options);
        /// Every item, oldest first.
        items(swarm);
        /// How many items there are.
        count(swarm);
        /// Removes every item.
        clear(swarm);
    }
};

#[derive(Clone)]
pub struct Swarm {
    pub items: core::Swarm,
    pub appearance: Appearance,
    life: u32,
}

impl Object for Swarm {
    type Fields = NoFields;

    fn fields(&self) -> NoFields {
        NoFields {}
    }

    fn weight(&self) -> usize {
        self.items.len() * core::Swarm::BYTES_EACH + self.appearance.image.as_ref().map_or(0, Object::weight)
    }
}

choices! {
    /// What happens to an item that passes its swarm's bounds.
    pub enum Edge { Remove = "remove", Bounce = "bounce", Wrap = "wrap", Ignore = "ignore", }
}

options! {
    /// How a swarm's items move and look.
    pub struct SwarmOptions<'a> {
        /// What each item looks like, as the image is now. Without one, an item is a square of `size`.
        image: Handle<Image>,
        /// The side of those squares, from 1 (the default) to 32.
        size: Whole<1, LARGEST_SQUARE>,
        /// One of the image's animations, played from each item's birth. An item's `frame` moves it along the sheet,
        /// so with rows of four frames, `frame = 5` plays the second row.
        animation: &'a str,
        /// Turns each item to face where it is going. The image should face right.
        face: bool,
        /// Fades each item out over its life.
        fade: bool,
        /// `"normal"` by default.
        blend: Blend,
        /// Each item's radius for hits and walls. 0 by default.
        radius: f32,
        /// How many steps an item lasts, unless its own options say. By default, for ever.
        life: Ticks,
        /// `{ x, y, width, height }`, for the items' middles. By default the screen, with room for an item to leave
        /// it before it is removed or wrapped.
        bounds: Part,
        /// `"remove"` by default.
        edge: Edge,
        /// The part of its speed that a bounce leaves an item. 1 by default.
        bounciness: Fraction,
        /// Added to each item's `vx` on each step.
        gravity_x: f32,
        /// Added to each item's `vy` on each step.
        gravity_y: f32,
        /// The part of its speed that an item loses on each step.
        drag: Fraction,
        /// More items than this are not added. 100,000 by default, and 2 million at most.
        capacity: Whole<1, MOST_ITEMS>,
    }
}

pub fn swarm(console: &mut Console, options: Option<SwarmOptions>) -> Result<New<Swarm>> {
    let options = options.unwrap_or_default();
    let image = options.image.map(|image| console.state.objects.get(image).clone());
    let animation = match (&image, options.animation) {
        (Some(image), Some(name)) => Some(image.animation(name)?.clone()),
        (None, Some(_)) => return Err("`options.animation` needs `options.image`".into()),
        (_, None) => None,
    };
    let size = options.size.map_or(1, |size| size.0 as u16);
    let appearance = Appearance {
        image,
        size,
        animation,
        face: options.face == Some(true),
        fade: options.fade == Some(true),
        blend: options.blend,
    };
    let edge = match options.edge {
        None | Some(Edge::Remove) => core::Edge::Remove,
        Some(Edge::Bounce) => core::Edge::Bounce,
        Some(Edge::Wrap) => core::Edge::Wrap,
        Some(Edge::Ignore) => core::Edge::Ignore,
    };
    let margin = i32::from(appearance.longest_side()).div_euclid(2) * if edge == core::Edge::Bounce { -1 } else { 1 };
    let bounds = options.bounds.map_or(console.canvas.screen().grown(margin), |bounds| bounds.0);
    let rules = Rules {
        capacity: options.capacity.map_or(DEFAULT_CAPACITY, |capacity| capacity.0) as usize,
        bounds: [[bounds.left, bounds.right], [bounds.top, bounds.bottom]].map(|sides| sides.map(|side| side as f32)),
        edge,
        bounciness: options.bounciness.map_or(1.0, |bounciness| bounciness.0),
        gravity: [options.gravity_x, options.gravity_y].map(Option::unwrap_or_default),
        drag: options.drag.map_or(0.0, |drag| drag.0),
        radius: options.radius.unwrap_or(0.0).max(0.0),
    };
    let items = core::Swarm::new(rules, console.state.seeds.fork());
    console.state.objects.add(Swarm { items, appearance, life: options.life.map_or(FOREVER, |life| life.0) })
}

options! {
    /// The items to add.
    struct EmitOptions {
        /// How many. 1 by default.
        count: Whole<0, MOST_ITEMS>,
        /// 1 by default.
        speed: f32,
        /// Radians clockwise from the right: the middle of a fan, or the first of a ring. When aiming, from the aim.
        angle: f32,
        /// A point to aim at.
        aim_x: f32,
        /// A point to aim at.
        aim_y: f32,
        /// Makes a fan, this many radians from its first item to its last. Without it the items make a ring.
        arc: f32,
        /// From 0 to 1: how far chance moves each item's angle, and cuts its speed and up to half of its life.
        scatter: Fraction,
        /// How far along its heading each item starts.
        offset: f32,
        /// Radians that each item turns on each step.
        turn: f32,
        /// The part of its speed that each item gains on each step. Negative slows it.
        boost: f32,
        /// How many steps each item lasts.
        life: Ticks,
        /// Which frame of the swarm's image. 1 by default.
        frame: Whole<1, { 1 << 26 }>,
        /// A colour to multiply by.
        tint: Rgba,
        /// A number of yours, such as its damage, which comes back with hits. 0 by default.
        tag: f64,
    }
}

impl EmitOptions {
    fn burst(&self, x: f32, y: f32, life: u32) -> Result<Burst> {
        let aim = match (self.aim_x, self.aim_y) {
            (Some(aim_x), Some(aim_y)) => libm::atan2f(aim_y - y, aim_x - x),
            (None, None) => 0.0,
            _ => return Err("give both `options.aim_x` and `options.aim_y`, or neither".into()),
        };
        Ok(Burst {
            count: self.count.map_or(1, |count| count.0 as usize),
            speed: self.speed.unwrap_or(1.0),
            angle: aim + self.angle.unwrap_or(0.0),
            arc: self.arc,
            scatter: self.scatter.map_or(0.0, |scatter| scatter.0),
            offset: self.offset.unwrap_or(0.0),
            life: self.life.map_or(life, |life| life.0),
            turn: self.turn.unwrap_or(0.0),
            boost: self.boost.unwrap_or(0.0),
            style: Style { frame: self.frame.map_or(1, |frame| frame.0), tint: self.tint.unwrap_or(Rgba::WHITE).0 },
            tag: self.tag.unwrap_or(0.0),
        })
    }
}

fn add(
    console: &mut Console,
    swarm: Handle<Swarm>,
    x: f32,
    y: f32,
    vx: f32,
    vy: f32,
    options: Option<EmitOptions>,
) -> Result<()> {
    let burst = options.unwrap_or_default().burst(x, y, console.state.objects.get(swarm).life)?;
    console.state.objects.edit(swarm, |swarm| swarm.items.add([x, y], [vx, vy], &burst))
}

fn emit(console: &mut Console, swarm: Handle<Swarm>, x: f32, y: f32, options: Option<EmitOptions>) -> Result<()> {
    let burst = options.unwrap_or_default().burst(x, y, console.state.objects.get(swarm).life)?;
    console.state.objects.edit(swarm, |swarm| swarm.items.emit([x, y], &burst))
}

fn step(console: &mut Console, swarm: Handle<Swarm>, map: Option<Handle<Map>>) -> Result<()> {
    let map = map.map(|map| console.state.objects.shared(map).clone());
    console.state.objects.edit(swarm, |swarm| match map {
        Some(map) => swarm.items.step_through(&*map),
        None => swarm.items.step(),
    })
}

fn attract(console: &mut Console, swarm: Handle<Swarm>, x: f32, y: f32, pull: f32, range: Option<f32>) -> Result<()> {
    console.state.objects.edit(swarm, |swarm| swarm.items.attract([x, y], pull, range.unwrap_or(f32::INFINITY)))
}

options! {
    /// What a hit does to the items that it finds.
    struct HitOptions {
        /// Leaves them in the swarm.
        keep: bool,
        /// Leaves them, and passes over them in every later call with `once`. For grazing and piercing.
        once: bool,
        /// Finds no more than this many.
        limit: Whole<0, MOST_ITEMS>,
    }
}

fn query(options: Option<HitOptions>) -> Query {
    let HitOptions { keep, once, limit } = options.unwrap_or_default();
    Query {
        remove: keep != Some(true) && once != Some(true),
        once: once == Some(true),
        limit: limit.map_or(usize::MAX, |limit| limit.0 as usize),
    }
}

record! {
    /// A copy of one of a swarm's items.
    pub struct SwarmItem {
        /// Its middle.
        x: f32,
        /// Its middle.
        y: f32,
        /// In pixels a tick.
        vx: f32,
        /// In pixels a tick.
        vy: f32,
        /// As it was added.
        tag: f64,
        /// As it was added.
        frame: u32,
        /// How many steps it has taken.
        age: u32,
        /// From `hit_space`, the id of the box that it hit. Otherwise 0.
        target: Id,
    }
}

impl Swarm {
    pub fn copy_of(&self, Item { position: [x, y], velocity: [vx, vy], details }: Item, target: i64) -> SwarmItem {
        SwarmItem {
            x,
            y,
            vx,
            vy,
            tag: details.tag,
            frame: details.style.frame,
            age: self.items.clock() - details.born,
            target: Id(target),
        }
    }
}

fn hit(
    console: &mut Console,
    swarm: Handle<Swarm>,
    area: Area,
    radius: f32,
    options: Option<HitOptions>,
) -> Result<Vec<SwarmItem>> {
    console.state.objects.edit(swarm, |swarm| {
        swarm.items.touching(area, radius, query(options)).into_iter().map(|item| swarm.copy_of(item, 0)).collect()
    })
}

fn hit_circle(
    console: &mut Console,
    swarm: Handle<Swarm>,
    x: Finite,
    y: Finite,
    radius: Finite,
    options: Option<HitOptions>,
) -> Result<Vec<SwarmItem>> {
    hit(console, swarm, Area::new(x.0, y.0, 0.0, 0.0), radius.0.max(0.0) as f32, options)
}

fn hit_box(
    console: &mut Console,
    swarm: Handle<Swarm>,
    x: Finite,
    y: Finite,
    width: Finite,
    height: Finite,
    options: Option<HitOptions>,
) -> Result<Vec<SwarmItem>> {
    hit(console, swarm, area(x, y, width, height), 0.0, options)
}

fn hit_space(
    console: &mut Console,
    swarm: Handle<Swarm>,
    space: Handle<Space>,
    options: Option<HitOptions>,
) -> Result<Vec<SwarmItem>> {
    let space = console.state.objects.shared(space).clone();
    console.state.objects.edit(swarm, |swarm| {
        swarm
            .items
            .touching_any(&space.0, query(options))
            .into_iter()
            .map(|(item, target)| swarm.copy_of(item, target))
            .collect()
    })
}

fn items(console: &mut Console, swarm: Handle<Swarm>) -> Result<Vec<SwarmItem>> {
    let swarm = console.state.objects.get(swarm);
    Ok(swarm.items.items().map(|item| swarm.copy_of(item, 0)).collect())
}

fn count(console: &mut Console, swarm: Handle<Swarm>) -> Result<usize> {
    Ok(console.state.objects.get(swarm).items.len())
}

fn clear(console: &mut Console, swarm: Handle<Swarm>) -> Result<()> {
    console.state.objects.edit(swarm, |swarm| swarm.items.clear())
}
