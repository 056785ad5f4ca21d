//! Spaces: indexes of boxes.

use luau::{Filled, Push, Slot, Value};
use world::Area;

use super::world::NoFields;
use crate::binding::{Argument, Finite, Library, Result, expected};
use crate::objects::{Handle, New, Object};
use crate::{Console, library, typed};

const MOST_PAIRS: usize = 1_000_000;

pub const METHODS: Library = library! {
    /// From `world.space`. Each box has an id, a whole number of your choosing such as its place in a list. Boxes that
    /// only touch do not overlap. Lists of ids come lowest first.
    Space {
        /// Adds a box, or moves the one with this id.
        put(space, id, x, y, width, height);
        /// Takes a box out, if it is there.
        remove(space, id);
        /// Takes every box out.
        clear(space);
        /// The ids of the boxes that overlap this one.
        overlapping(space, x, y, width, height);
        /// The ids of the boxes that reach within `radius` of a point.
        near(space, x, y, radius);
        /// The id of the nearest box within `radius`, and its distance, or nil. `except` is an id to pass over.
        nearest(space, x, y, radius, except);
        /// Every two boxes that overlap, as two lists of ids that go together.
        pairs(space);
    }
};

#[derive(Clone)]
pub struct Space(pub world::Space);

impl Object for Space {
    type Fields = NoFields;

    fn fields(&self) -> NoFields {
        NoFields {}
    }

    fn weight(&self) -> usize {
        self.0.len() * world::Space::BYTES_EACH
    }
}

#[derive(Clone, Copy)]
pub struct Id(pub i64);

typed! { "number": Id; }

impl Argument<'_> for Id {
    #[inline]
    fn read(value: Value) -> Result<Self> {
        match value {
            Value::Number(id) if id.abs() < 1e15 && id == id as i64 as f64 => Ok(Self(id as i64)),
            _ => Err(expected("a whole number", value)),
        }
    }
}

impl Push for Id {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        slot.number(self.0 as f64)
    }
}

pub fn area(x: Finite, y: Finite, width: Finite, height: Finite) -> Area {
    Area::new(x.0, y.0, width.0, height.0)
}

pub struct Ids(Vec<i64>);

typed! { "{ number }": Ids; }

impl Push for Ids {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        slot.numbers(self.0.iter().map(|&id| id as f64))
    }
}

pub fn space(console: &mut Console) -> Result<New<Space>> {
    console.state.objects.add(Space(world::Space::default()))
}

fn put(
    console: &mut Console,
    space: Handle<Space>,
    id: Id,
    x: Finite,
    y: Finite,
    width: Finite,
    height: Finite,
) -> Result<()> {
    console.state.objects.edit(space, |space| space.0.put(id.0, area(x, y, width, height)))
}

fn remove(console: &mut Console, space: Handle<Space>, id: Id) -> Result<()> {
    console.state.objects.edit(space, |space| space.0.remove(id.0))
}

fn clear(console: &mut Console, space: Handle<Space>) -> Result<()> {
    console.state.objects.edit(space, |space| space.0.clear())
}

fn overlapping(
    console: &mut Console,
    space: Handle<Space>,
    x: Finite,
    y: Finite,
    width: Finite,
    height: Finite,
) -> Result<Ids> {
    Ok(Ids(console.state.objects.get(space).0.overlapping(area(x, y, width, height))))
}

fn near(console: &mut Console, space: Handle<Space>, x: Finite, y: Finite, radius: Finite) -> Result<Ids> {
    Ok(Ids(console.state.objects.get(space).0.near([x.0, y.0], radius.0.max(0.0))))
}

fn nearest(
    console: &mut Console,
    space: Handle<Space>,
    x: Finite,
    y: Finite,
    radius: Finite,
    except: Option<Id>,
) -> Result<(Option<Id>, Option<f64>)> {
    let found = console.state.objects.get(space).0.nearest([x.0, y.0], radius.0.max(0.0), except.map(|id| id.0));
    Ok(found.map(|(id, distance)| (Id(id), distance)).unzip())
}

fn pairs(console: &mut Console, space: Handle<Space>) -> Result<(Ids, Ids)> {
    let pairs = console.state.objects.get(space).0.pairs(MOST_PAIRS).ok_or("one call is limited to a million pairs")?;
    let (firsts, seconds) = pairs.into_iter().map(<(i64, i64)>::from).unzip();
    Ok((Ids(firsts), Ids(seconds)))
}
