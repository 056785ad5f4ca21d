//! One run of one cart. A window and a headless run both drive this.

use std::sync::Arc;

use cart::Cart;
use machine::{Fault, Input, Launch, Machine};

use crate::store::Writer;
use crate::{Replay, Script, SyncTest};

/// Where the input comes from.
#[derive(Clone, Default)]
pub enum Feed {
    #[default]
    Live,
    Script(Arc<Script>),
    Replay(Arc<Replay>),
}

#[derive(Clone, Default)]
pub struct Plan {
    pub feed: Feed,
    pub tick_limit: Option<u32>,
    pub sync_test: bool,
    /// Whether to keep the checksum and a recording.
    pub record: bool,
}

/// Follows sessions, to print or to capture them.
pub trait Observer {
    /// After the start and after each tick, even one that failed.
    fn stepped(&mut self, session: &Session);
    fn failed(&mut self, cart: Option<&Cart>, fault: &Fault);
    /// Whether it failed or not.
    fn ended(&mut self, session: &Session);
    /// Something that the player should know, which stops nothing.
    fn warned(&mut self, warning: &str);
}

pub struct Session {
    pub machine: Machine,
    pub saves: Option<Writer>,
    plan: Plan,
    started: bool,
    checksum: u64,
    recording: Option<Replay>,
    departure: Option<u32>,
    sync_test: Option<SyncTest<Machine>>,
}

impl Session {
    /// Without `saves`, what the cart writes lasts only as long as the session.
    pub fn new(cart: Arc<Cart>, launch: Launch, plan: Plan, saves: Option<Writer>) -> Result<Self, Fault> {
        let machine = Machine::new(cart.clone(), &launch)?;
        let checks = plan.record || matches!(plan.feed, Feed::Replay(_));
        let recording = checks
            .then(|| Replay::new(&cart, launch))
            .transpose()
            .map_err(|problem| Fault::new(problem.to_string()))?;
        let sync_test = plan.sync_test.then(SyncTest::default);
        Ok(Self { machine, saves, plan, started: false, checksum: 0, recording, departure: None, sync_test })
    }

    /// Starts the cart the first time, and runs a tick each time after that.
    pub fn step(&mut self, live: Input, observer: &mut dyn Observer) -> Result<(), Fault> {
        let (tick, is_tick) = (self.machine.ticks(), std::mem::replace(&mut self.started, true));
        let input = match &self.plan.feed {
            Feed::Live => live,
            Feed::Script(script) => script.at(tick),
            Feed::Replay(replay) => replay.input_at(tick),
        };
        let outcome = match &mut self.sync_test {
            _ if !is_tick => self.machine.start(),
            Some(test) => test.tick(&mut self.machine, input),
            None => self.machine.tick(input),
        };
        if let Some(recording) = &mut self.recording {
            // Where a tick that runs out of time stops depends on the clock, so a failed one is left out.
            if outcome.is_ok() {
                self.checksum = self.machine.checksum(self.checksum);
            }
            if is_tick {
                recording.record(input.limited_to(&self.machine.cart().manifest), self.checksum);
                if matches!(&self.plan.feed, Feed::Replay(replay) if !replay.agrees(tick, self.checksum)) {
                    self.departure.get_or_insert(tick);
                }
            }
        }
        // A tick that fails may have written half of what belongs together.
        if let Some(saves) = self.saves.as_mut().filter(|_| outcome.is_ok()) {
            saves.write(&self.machine.output().saves);
        }
        observer.stepped(self);
        outcome
    }

    /// Whether the plan has run its course.
    pub fn is_finished(&self) -> bool {
        let recorded = if let Feed::Replay(replay) = &self.plan.feed { Some(replay.ticks) } else { None };
        self.started && self.plan.tick_limit.into_iter().chain(recorded).any(|limit| self.machine.ticks() >= limit)
    }

    /// Over every tick so far, if the plan records.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    pub fn recording(&self) -> Option<&Replay> {
        self.recording.as_ref()
    }

    /// The first tick that was seen to differ from the replay being played.
    pub fn departure(&self) -> Option<u32> {
        self.departure
    }
}
