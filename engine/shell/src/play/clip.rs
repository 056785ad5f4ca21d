//! The last ten seconds of frames, for a GIF. They are draw lists, so keeping them takes no GPU time.

use std::collections::VecDeque;
use std::sync::Arc;

use canvas::Frame;

const TICKS_A_FRAME: u32 = video::GIF_TICKS_A_FRAME;
const MOST_FRAMES: usize = (10 * machine::TICKS_PER_SECOND / TICKS_A_FRAME) as usize;
/// A very busy cart gets a shorter clip.
const MOST_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Clip {
    /// Each with the memory that it is charged for.
    frames: VecDeque<(Arc<Frame>, usize)>,
    bytes: usize,
    offered: u32,
}

impl Clip {
    /// Call it for every frame that is shown.
    pub fn is_due(&mut self) -> bool {
        self.offered += 1;
        self.offered % TICKS_A_FRAME == 1
    }

    pub fn add(&mut self, frame: Frame) {
        // A picture that only the last frame still holds was painted over, and lives on for the clip alone.
        if let Some((last, charged)) = self.frames.back_mut() {
            let orphans = last.pictures.iter().filter(|picture| Arc::strong_count(picture) == 1);
            let bytes = orphans.map(|picture| picture.byte_size() as usize).sum::<usize>();
            *charged += bytes;
            self.bytes += bytes;
        }
        let bytes = size_of_val(&frame.quads[..]);
        self.frames.push_back((Arc::new(frame), bytes));
        self.bytes += bytes;
        while self.frames.len() > MOST_FRAMES || self.frames.len() > 1 && self.bytes > MOST_BYTES {
            self.bytes -= self.frames.pop_front().map_or(0, |(_, charged)| charged);
        }
    }

    pub fn frames(&self) -> Vec<Arc<Frame>> {
        self.frames.iter().map(|(frame, _)| frame.clone()).collect()
    }
}
