//! What scripts hold handles to. Each is shared with snapshots until it changes.

use std::marker::PhantomData;
use std::rc::Rc;

use luau::{Filled, Push, Slot, Value};

use crate::api::{audio, image, map, space, swarm, text, world};
use crate::binding::{Argument, Record, Result, Typed, Types, expected};

const MOST_BYTES: usize = 512 << 20;
/// What the bookkeeping for one object costs.
const LEAST_WEIGHT: usize = 128;
/// A handle's number is its class, then this many bits of index.
const INDEX_BITS: u32 = 24;

pub trait Object: Class + Clone {
    /// What scripts can read from a handle.
    type Fields: Record;

    fn fields(&self) -> Self::Fields;

    /// The bytes that this object does not share with the cart's assets.
    fn weight(&self) -> usize {
        0
    }
}

pub trait Class: Sized {
    const INDEX: usize;
    const NAME: &'static str = CLASS_NAMES[Self::INDEX];

    fn pool(objects: &Objects) -> &Pool<Self>;
    fn pool_mut(objects: &mut Objects) -> &mut Pool<Self>;
}

#[derive(Clone)]
pub struct Pool<T> {
    slots: Vec<Option<(Rc<T>, usize)>>,
    free: Vec<u32>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new() }
    }
}

impl<T> Pool<T> {
    fn byte_share(&self) -> usize {
        self.slots.iter().flatten().map(|(object, weight)| weight / Rc::strong_count(object)).sum::<usize>()
            + size_of_val(&self.slots[..])
    }

    fn release(&mut self, index: u32) -> usize {
        self.free.push(index);
        self.slots[index as usize].take().map_or(0, |(_, weight)| weight)
    }
}

macro_rules! classes {
    ($($index:literal $field:ident: $module:ident::$class:ident,)*) => {
        pub const CLASS_NAMES: &[&str] = &[$(stringify!($class)),*];

        #[derive(Clone, Default)]
        pub struct Objects {
            $($field: Pool<$module::$class>,)*
            bytes: usize,
            /// Growth that the collector has not been told of.
            pub unreported_bytes: usize,
        }

        impl Objects {
            /// Each object's weight is split among all the copies that share it, so that their sum counts it once.
            pub fn byte_share(&self) -> usize {
                0 $(+ self.$field.byte_share())*
            }

            pub fn release(&mut self, handle: u32) {
                self.bytes -= match handle >> INDEX_BITS {
                    $($index => self.$field.release(handle & ((1 << INDEX_BITS) - 1)),)*
                    _ => 0,
                };
            }
        }

        $(impl Class for $module::$class {
            const INDEX: usize = $index;

            #[inline(always)]
            fn pool(objects: &Objects) -> &Pool<Self> {
                &objects.$field
            }

            fn pool_mut(objects: &mut Objects) -> &mut Pool<Self> {
                &mut objects.$field
            }
        })*
    };
}

classes! {
    0 images: image::Image,
    1 sounds: audio::Sound,
    2 fonts: text::Font,
    3 maps: map::Map,
    4 swarms: swarm::Swarm,
    5 spaces: space::Space,
    6 streams: world::Random,
}

pub fn class_name(handle: u32) -> &'static str {
    CLASS_NAMES.get((handle >> INDEX_BITS) as usize).unwrap_or(&"handle")
}

impl Objects {
    /// Refuses `bytes` more if they would pass the limit. Ask before building anything large.
    pub fn check_room(&self, bytes: usize) -> Result<()> {
        if self.bytes.saturating_add(bytes) > MOST_BYTES {
            return Err(format!(
                "the images, maps and swarms that a cart holds are limited to {} MiB",
                MOST_BYTES >> 20
            ));
        }
        Ok(())
    }

    pub fn add<T: Object>(&mut self, object: T) -> Result<New<T>> {
        let (weight, fields) = (object.weight() + LEAST_WEIGHT, object.fields());
        self.check_room(weight)?;
        self.bytes += weight;
        let pool = T::pool_mut(self);
        let index = pool.free.pop().unwrap_or_else(|| {
            pool.slots.push(None);
            pool.slots.len() as u32 - 1
        });
        pool.slots[index as usize] = Some((Rc::new(object), weight));
        Ok(New { index, weight, fields })
    }

    #[inline(always)]
    pub fn shared<T: Object>(&self, handle: Handle<T>) -> &Rc<T> {
        &T::pool(self).slots[handle.0 as usize].as_ref().expect("an object outlives its handle").0
    }

    #[inline(always)]
    pub fn get<T: Object>(&self, handle: Handle<T>) -> &T {
        self.shared(handle)
    }

    /// Changes an object, and then holds its new weight to the limit.
    #[inline]
    pub fn edit<T: Object, R>(&mut self, handle: Handle<T>, change: impl FnOnce(&mut T) -> R) -> Result<R> {
        let (object, weight) =
            T::pool_mut(self).slots[handle.0 as usize].as_mut().expect("an object outlives its handle");
        let result = change(Rc::make_mut(object));
        let (old, new) = (*weight, object.weight() + LEAST_WEIGHT);
        *weight = new;
        self.bytes = self.bytes - old + new;
        if new > old {
            self.unreported_bytes += new - old;
            self.check_room(0)?;
        }
        Ok(result)
    }
}

/// An argument that is one of the cart's objects.
pub struct Handle<T>(u32, PhantomData<T>);

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T: Object> Typed for Handle<T> {
    fn luau_type(_: &mut Types) -> String {
        T::NAME.into()
    }
}

impl<T: Object> Handle<T> {
    #[inline(always)]
    pub fn of(value: Value) -> Option<Self> {
        let Value::Table(table) = value else { return None };
        let handle = table.handle().filter(|handle| handle >> INDEX_BITS == T::INDEX as u32)?;
        Some(Self(handle & ((1 << INDEX_BITS) - 1), PhantomData))
    }
}

impl<T: Object> Argument<'_> for Handle<T> {
    #[inline(always)]
    fn read(value: Value) -> Result<Self> {
        Self::of(value).ok_or_else(|| expected(&crate::binding::with_article(T::NAME), value))
    }
}

/// An object on its way to the script that made it.
pub struct New<T: Object> {
    index: u32,
    weight: usize,
    fields: T::Fields,
}

impl<T: Object> Typed for New<T> {
    fn luau_type(_: &mut Types) -> String {
        T::NAME.into()
    }
}

impl<T: Object> Push for New<T> {
    fn put(self, slot: Slot<'_>) -> Filled<'_> {
        slot.handle(T::INDEX, (T::INDEX as u32) << INDEX_BITS | self.index, self.weight, |table| {
            self.fields.fill(table)
        })
    }
}
