//! Runs of frames, each shown for a time.

use cart::sheet::{Layout, Tag};
use luau::Value;

use crate::binding::{Argument, Result, Typed, Types, Whole};
use crate::{TICKS_PER_SECOND, options};

const DEFAULT_FRAME_TICKS: u32 = 6;
/// Times are in thousandths of a tick, in which both ticks and milliseconds are whole.
const TICK: u64 = 1000;

#[derive(Clone)]
pub struct Animation {
    /// Each frame's number, and the time at which it ends. There is at least one.
    pub steps: Vec<(i32, u64)>,
    /// How many times it plays. With 0 it loops.
    passes: u32,
}

impl Animation {
    fn new(frames: impl Iterator<Item = (i32, u64)>, passes: u32) -> Self {
        let steps = frames.scan(0, |end, (frame, time)| {
            *end += time.max(1);
            Some((frame, *end))
        });
        Self { steps: steps.collect(), passes }
    }

    pub fn of_tag(tag: &Tag, layout: &Layout) -> Self {
        let time = |frame: u32| u64::from(layout.frames[frame as usize].milliseconds) * u64::from(TICKS_PER_SECOND);
        Self::new(tag.frames.iter().map(|&frame| (frame as i32 + 1, time(frame))), tag.passes)
    }

    #[inline]
    pub fn frame_at(&self, ticks: u32) -> i32 {
        let ((last, period), time) = (self.steps[self.steps.len() - 1], u64::from(ticks) * TICK);
        if self.passes > 0 && time / period >= self.passes.into() {
            return last;
        }
        let moment = time % period;
        self.steps[self.steps.partition_point(|&(_, end)| end <= moment)].0
    }

    pub fn ticks(&self) -> u64 {
        self.steps[self.steps.len() - 1].1.saturating_mul(self.passes.max(1).into()).div_ceil(TICK)
    }
}

options! {
    /// A named run of a sheet's frames.
    struct AnimationOptions {
        /// The frames' numbers, in order. Repeat one to hold it.
        frames: Vec<Whole<1, { 1 << 26 }>>,
        /// How long each frame shows. 6 by default.
        ticks: Whole<1, 3600>,
        /// With `false`, it stays on its last frame.
        r#loop: bool,
    }
}

impl Typed for Animation {
    fn luau_type(types: &mut Types) -> String {
        AnimationOptions::luau_type(types)
    }
}

impl Argument<'_> for Animation {
    fn read(value: Value) -> Result<Self> {
        let AnimationOptions { frames, ticks, r#loop } = AnimationOptions::read(value)?;
        let frames =
            frames.filter(|frames| !frames.is_empty()).ok_or("needs `frames`, such as `{ frames = { 1, 2, 3 } }`")?;
        let time = u64::from(ticks.map_or(DEFAULT_FRAME_TICKS, |ticks| ticks.0)) * TICK;
        Ok(Self::new(frames.into_iter().map(|frame| (frame.0 as i32, time)), (r#loop == Some(false)).into()))
    }
}
