//! One run of one cart. A window and a headless run both drive this.

use std::sync::Arc;
use std::time::Instant;

use canvas::Frame;
use cart::Cart;
use machine::{Fault, Input, Launch, Machine, Output};

use crate::history::{History, Keyframe};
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
    /// Whether to keep keyframes too, for [`Session::seek`].
    pub rewind: bool,
}

/// Follows sessions, to print or to capture them.
pub trait Observer {
    /// After the start and after each tick that is played for good, even one that failed.
    /// `ticks` counts those that have run. In netplay, `frame` may be a later tick's.
    fn stepped(&mut self, ticks: u32, output: &Output, frame: &Frame);
    fn failed(&mut self, cart: Option<&Cart>, fault: &Fault);
    /// Whether it failed or not.
    fn ended(&mut self, session: &Session);
    /// Something that the player should know, which stops nothing.
    fn warned(&mut self, warning: &str);
    /// The run goes on after an edit, even if it had failed.
    fn reloaded(&mut self) {}
    /// A window has been given a frame.
    fn shown(&mut self) {}
    /// Guests can now join with this address and code.
    fn hosting(&mut self, _invitation: &str) {}
}

/// A moment to come back to, in the session that made it, whatever has been played since.
pub struct Bookmark {
    keyframe: Keyframe,
    log: Replay,
}

pub struct Session {
    pub machine: Machine,
    pub saves: Option<Writer>,
    pub(crate) plan: Plan,
    started: bool,
    pub(crate) checksum: u64,
    /// It may run past the machine, after a seek back.
    pub(crate) log: Replay,
    /// What a seek follows past the end of the log, and what departures are measured from.
    route: Option<Arc<Replay>>,
    departure: Option<u32>,
    pub(crate) history: History,
    sync_test: Option<SyncTest<Machine>>,
}

impl Session {
    /// Without `saves`, what the cart writes lasts only as long as the session.
    pub fn new(cart: Arc<Cart>, launch: Launch, mut plan: Plan, saves: Option<Writer>) -> Result<Self, Fault> {
        let route = if let Feed::Replay(replay) = &plan.feed { Some(replay.clone()) } else { None };
        plan.record |= plan.rewind || route.is_some();
        Ok(Self {
            machine: Machine::new(cart.clone(), &launch)?,
            saves,
            started: false,
            checksum: 0,
            log: Replay::new(&cart, launch),
            route,
            departure: None,
            history: History::default(),
            sync_test: plan.sync_test.then(SyncTest::default),
            plan,
        })
    }

    /// Starts where `route` started, ready to [`Self::seek`] along it. Those ticks are not observed, and write no saves.
    pub fn retracing(cart: Arc<Cart>, route: Arc<Replay>, plan: Plan, saves: Option<Writer>) -> Result<Self, Fault> {
        let mut session = Self::new(cart, route.launch.clone(), Plan { record: true, ..plan }, saves)?;
        session.start()?;
        session.follow(route);
        Ok(session)
    }

    fn start(&mut self) -> Result<(), Fault> {
        self.started = true;
        self.machine.start()?;
        self.checksum = self.machine.checksum(0);
        if self.plan.rewind {
            self.history.keep(Keyframe::of(&self.machine, self.checksum));
        }
        Ok(())
    }

    /// Starts the cart the first time, and runs a tick each time after that.
    pub fn step(&mut self, live: Input, observer: &mut dyn Observer) -> Result<(), Fault> {
        let input = match &self.plan.feed {
            Feed::Live => live,
            Feed::Script(script) => script.at(self.machine.ticks()),
            Feed::Replay(replay) => replay.input_at(self.machine.ticks()),
        };
        self.step_with(input, observer)
    }

    pub(crate) fn step_with(&mut self, input: Input, observer: &mut dyn Observer) -> Result<(), Fault> {
        if self.watched().is_none() {
            // A new tick takes the place of any that had followed this moment.
            self.route = None;
            self.forget_after(self.machine.ticks());
        }
        let outcome = if self.started { self.run(input) } else { self.start() };
        // A tick that fails may have written half of what belongs together.
        if let Some(saves) = self.saves.as_mut().filter(|_| outcome.is_ok()) {
            saves.write(&self.machine.output().saves);
        }
        observer.stepped(self.machine.ticks(), self.machine.output(), self.machine.frame());
        outcome
    }

    fn forget_after(&mut self, tick: u32) {
        if tick < self.log.ticks {
            self.log.truncate(tick, self.checksum);
            self.history.forget_after(tick);
        }
    }

    fn run(&mut self, input: Input) -> Result<(), Fault> {
        let tick = self.machine.ticks();
        if self.plan.rewind && self.history.wants(&self.machine, tick) {
            self.history.keep(Keyframe::of(&self.machine, self.checksum));
        }
        let outcome = match &mut self.sync_test {
            Some(test) => test.tick(&mut self.machine, input),
            None => self.machine.tick(input),
        };
        if self.plan.record {
            // Where a tick that runs out of time stops depends on the clock, so a failed one is left out.
            if outcome.is_ok() {
                self.checksum = self.machine.checksum(self.checksum);
            }
            if tick == self.log.ticks {
                self.log.record(input.limited_to(&self.machine.cart().manifest), self.checksum);
            }
            if self.route.as_ref().is_some_and(|route| !route.agrees(tick, self.checksum)) {
                self.departure.get_or_insert(tick);
            }
        }
        outcome
    }

    fn restore(&mut self, tick: u32) {
        if let Some(keyframe) = self.history.latest(tick) {
            self.machine.restore(&keyframe.snapshot);
            self.checksum = keyframe.checksum;
            self.note_jump();
        }
    }

    fn note_jump(&mut self) {
        self.saves.iter_mut().for_each(Writer::note_jump);
        self.sync_test = self.sync_test.take().map(|_| SyncTest::default());
    }

    /// Moves towards the moment when `goal` ticks have run, with that tick's frame, and says whether it is there.
    /// It stops at `deadline`, to be called again. Going back needs a plan with `rewind`.
    pub fn seek(&mut self, goal: u32, deadline: Option<Instant>) -> Result<bool, Fault> {
        let (now, before) = (self.machine.ticks(), goal.saturating_sub(1));
        if goal < now || self.history.latest(before).is_some_and(|keyframe| keyframe.snapshot.ticks() > now) {
            self.restore(before);
        }
        while self.machine.ticks() < goal {
            let tick = self.machine.ticks();
            if goal < self.log.ticks {
                self.history.pass(&self.machine, self.checksum, goal);
            }
            let source = self.route.as_deref().filter(|_| tick >= self.log.ticks).unwrap_or(&self.log);
            self.run(source.input_at(tick))?;
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        Ok(self.machine.ticks() >= goal)
    }

    /// Goes back to where another run from the same launch parts from this one, ready to [`Self::seek`] along it.
    pub fn follow(&mut self, route: Arc<Replay>) {
        let shared = self.log.ticks_shared_with(&route);
        if shared < self.machine.ticks() {
            self.restore(shared);
        }
        self.forget_after(self.machine.ticks());
        (self.route, self.departure) = (Some(route), None);
        self.note_jump();
    }

    pub fn bookmark(&self) -> Bookmark {
        let mut keyframe = Keyframe::of(&self.machine, self.checksum);
        keyframe.snapshot.compress();
        Bookmark { keyframe, log: self.log_until_now() }
    }

    /// The frame stays as it is until the next tick.
    pub fn return_to(&mut self, bookmark: &Bookmark) {
        self.history.forget_after(self.log.ticks_shared_with(&bookmark.log));
        self.machine.restore(&bookmark.keyframe.snapshot);
        (self.checksum, self.log, self.route) = (bookmark.keyframe.checksum, bookmark.log.clone(), None);
        self.note_jump();
    }

    /// Whether the plan has run its course.
    pub fn is_finished(&self) -> bool {
        let recorded = self.watched().map(|replay| replay.ticks);
        self.started && self.plan.tick_limit.into_iter().chain(recorded).any(|limit| self.machine.ticks() >= limit)
    }

    /// The replay that is being played.
    pub fn watched(&self) -> Option<&Arc<Replay>> {
        if let Feed::Replay(replay) = &self.plan.feed { Some(replay) } else { None }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Over every tick so far, if the plan records.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    /// The run so far, with a tick that has just failed. It does not yet have the cart's hash, which takes time.
    pub fn log_until_now(&self) -> Replay {
        let (mut log, now) = (self.log.clone(), self.machine.ticks());
        if now + u32::from(self.machine.has_failed()) < log.ticks {
            log.truncate(now, self.checksum);
        }
        log
    }

    /// The run so far, to be kept.
    pub fn recording(&self) -> cart::Result<Replay> {
        Ok(Replay { cart_hash: self.machine.cart().hash()?.into(), ..self.log_until_now() })
    }

    /// The first tick that was seen to differ from the replay being followed.
    pub fn departure(&self) -> Option<u32> {
        self.departure
    }

    pub fn history_bytes(&self) -> usize {
        self.history.byte_size()
    }
}
