//! Plays the end of a cart's demo, silently and over and over, on another thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel};
use std::time::{Duration, Instant};

use canvas::Frame;
use machine::TICKS_PER_SECOND;
use timeline::{Plan, Replay, Session, Shelved};

const SHOWN_TICKS: u32 = 30 * TICKS_PER_SECOND;

pub struct Preview {
    /// It sends `None` while it runs up to the part that is shown, to learn whether it is still wanted.
    frames: Receiver<Option<Frame>>,
    pub frame: Option<Frame>,
}

/// Ends when nobody is watching. A demo that is broken leaves the cover.
fn play(shelved: &Shelved, frames: &SyncSender<Option<Frame>>) -> Option<()> {
    let cart = Arc::new(shelved.open().ok()?);
    let demo = Arc::new(Replay::demo(&cart)?.ok().filter(|demo| demo.ticks > 0)?);
    let mut session = Session::retracing(cart, demo.clone(), Plan::default(), None).ok()?;
    let first = demo.ticks.saturating_sub(SHOWN_TICKS);
    while !session.seek(first, Some(Instant::now() + Duration::from_millis(20))).ok()? {
        if let Err(TrySendError::Disconnected(_)) = frames.try_send(None) {
            return None;
        }
    }
    let start = session.bookmark();
    loop {
        for tick in first..demo.ticks {
            session.seek(tick + 1, None).ok()?;
            frames.send(Some(session.machine.frame().clone())).ok()?;
        }
        session.return_to(&start);
        session.follow(demo.clone());
    }
}

impl Preview {
    pub fn start(shelved: Shelved) -> Self {
        let (sender, frames) = sync_channel(2);
        std::thread::spawn(move || play(&shelved, &sender));
        Self { frames, frame: None }
    }

    pub fn update(&mut self) {
        if let Ok(Some(frame)) = self.frames.try_recv() {
            self.frame = Some(frame);
        }
    }
}
