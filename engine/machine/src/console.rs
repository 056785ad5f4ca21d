//! What the API's functions work on.

use std::any::Any;
use std::sync::Arc;

use canvas::Canvas;
use cart::{Cart, FileId};
use luau::{Host, Watchdog};

use crate::binding::Result;
use crate::input::History;
use crate::objects::Objects;
use crate::saves::Slots;
use crate::voices::Voices;
use crate::{Output, modules};

/// All that lasts from tick to tick outside the VM. A snapshot clones it.
#[derive(Clone, Default)]
pub(crate) struct State {
    /// How many ticks have finished.
    pub tick: u32,
    pub input: History,
    pub voices: Voices,
    pub saves: Arc<Slots>,
    pub objects: Objects,
    /// Where swarms and unseeded streams get their seeds.
    pub seeds: world::Random,
}

impl State {
    pub fn byte_share(&self) -> usize {
        let saves = self.saves.values().map(|table| table.len() / Arc::strong_count(table));
        size_of::<Self>() + self.objects.byte_share() + saves.sum::<usize>()
    }
}

pub struct Console {
    pub cart: Arc<Cart>,
    /// What a [`crate::Program`]'s own libraries keep.
    pub extension: Box<dyn Any>,
    pub watchdog: Watchdog,
    pub(crate) language: String,
    pub(crate) modules: modules::Index,
    pub(crate) state: State,
    pub(crate) canvas: Canvas,
    pub(crate) output: Output,
}

impl Console {
    /// Finds and decodes an asset. Whether that takes time depends on the past, so the script is not charged.
    pub(crate) fn load<T>(&self, path: &str, decode: impl FnOnce(&Cart, FileId) -> cart::Result<T>) -> Result<T> {
        let file = self.cart.files.find(path).map_err(|problem| problem.to_string())?;
        self.watchdog.excuse(|| decode(&self.cart, file)).map_err(|problem| problem.to_string())
    }

    /// Ends a drawing function.
    #[inline(always)]
    pub(crate) fn drawn(&self) -> Result<()> {
        self.canvas.check_limits().map_err(String::from)
    }
}

impl Host for Console {
    fn resolve(&self, from: &str, name: &str) -> Result<usize> {
        self.modules.resolve(from, name)
    }

    fn release(&mut self, handle: u32) {
        self.state.objects.release(handle);
    }

    fn take_growth(&mut self) -> usize {
        std::mem::take(&mut self.state.objects.unreported_bytes)
    }
}
