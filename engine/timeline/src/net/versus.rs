//! A game among several consoles, through dropouts to its end.

use std::time::{Duration, Instant};

use machine::{Device, Fault, Input, Pad, Rumble};

use super::link::Standing;
use super::packet::Progress;
use super::rollback::{Guess, Rollback};
use super::{Link, MOST_DELAY, PATIENCE, Round, lock};
use crate::{Feed, Observer, Session};

/// A console that has finished waits this long for the others to.
const LINGER: Duration = PATIENCE;

pub struct Match {
    /// `None` once this console is alone.
    link: Option<Link>,
    rollback: Option<Rollback>,
    /// The last round that was begun.
    round: u32,
    seats: Vec<usize>,
    own: usize,
    chosen_delay: Option<u32>,
    finished_at: Option<Instant>,
    calls: u32,
    /// In milliseconds.
    pub ping: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum News {
    /// With the seat, from 0.
    Left(usize),
    /// The consoles' checksums differed by this tick. The match is over.
    Desync(u32),
}

impl std::fmt::Display for News {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Left(seat) => {
                write!(f, "player {} has left or dropped out, and the game goes on without them", seat + 1)
            }
            Self::Desync(tick) => write!(f, "the match was stopped: the consoles went out of sync by tick {tick}"),
        }
    }
}

#[derive(Default)]
pub struct Advanced {
    /// Whether the machine's output is that of a tick which has never run before.
    pub ran_new_tick: bool,
    pub rollback_depth: u32,
    /// Whether the machine has moved in some other way, so that its voices may have changed.
    pub jumped: bool,
    /// For this console's player. Only confirmed ticks rumble.
    pub rumble: Option<Rumble>,
    pub news: Vec<News>,
}

impl Match {
    /// The session must be from the round's launch, with `rewind` in its plan.
    pub fn new(link: Link, round: &Round) -> Self {
        let (seats, own) = (round.seating.seats.clone(), round.seating.own);
        Self {
            link: Some(link),
            rollback: None,
            round: 0,
            seats,
            own,
            chosen_delay: None,
            finished_at: None,
            calls: 0,
            ping: 0,
        }
    }

    /// From 0.
    pub fn seat(&self) -> usize {
        self.own
    }

    pub fn is_alone(&self) -> bool {
        self.link.is_none()
    }

    /// Whether the consoles are still finding each other, for the first round or a new one.
    pub fn is_connecting(&self) -> bool {
        !self.is_alone() && !self.rollback.as_ref().is_some_and(Rollback::is_running)
    }

    /// In ticks.
    pub fn delay(&self) -> u32 {
        self.rollback.as_ref().map_or(0, |rollback| rollback.delay)
    }

    /// For this console's player. Without one, it is the delay that the ping suggested.
    pub fn choose_delay(&mut self, delay: Option<u32>) {
        self.chosen_delay = delay.map(|delay| delay.min(MOST_DELAY));
    }

    /// Whether the plan has run its course, and no other console still needs this one.
    pub fn is_finished(&self, session: &Session) -> bool {
        self.is_alone() && session.is_finished()
    }

    /// In real time, call it 60 times a second with `paced`, which lets a console that is ahead wait for the rest.
    /// `live` has this console's player in its first pad.
    pub fn advance(
        &mut self,
        session: &mut Session,
        live: Input,
        paced: bool,
        observer: &mut dyn Observer,
    ) -> Result<Advanced, Fault> {
        let mut advanced = Advanced::default();
        self.calls += 1;
        match self.link.clone() {
            None => self.play_alone(session, live, observer, &mut advanced)?,
            Some(link) => {
                let standing = lock(&link.0).standing();
                self.ping = standing.ping;
                if self.keep_up(&link, standing, session, &mut advanced)? {
                    self.play(&link, session, live, paced, observer, &mut advanced)?;
                }
            }
        }
        Ok(advanced)
    }

    /// Leaves the machine at the last confirmed tick, and this console alone.
    pub fn leave(&mut self, session: &mut Session) {
        self.end_round(session);
        self.link = None;
    }

    fn end_round(&mut self, session: &mut Session) {
        self.rollback.take().into_iter().for_each(|mut rollback| rollback.go_back(session, 0));
    }

    /// Follows changes in who is playing, and says whether there is a round to play.
    fn keep_up(
        &mut self,
        link: &Link,
        standing: Standing,
        session: &mut Session,
        advanced: &mut Advanced,
    ) -> Result<bool, Fault> {
        if let Some(tick) = standing.desync {
            advanced.news.push(News::Desync(tick));
            self.leave(session);
            return Ok(false);
        }
        if session.plan.tick_limit.is_some_and(|limit| session.log.ticks >= limit) {
            let has_lingered = self.finished_at.get_or_insert_with(Instant::now).elapsed() > LINGER;
            self.rollback.iter_mut().for_each(Rollback::listen);
            if has_lingered || standing.slowest >= session.log.ticks || standing.seats.len() < 2 {
                self.leave(session);
            }
            return Ok(false);
        }
        // A guest leaves the other guests' stalls to the host.
        let stalled = self.rollback.as_ref().map_or(Vec::new(), |rollback| rollback.stalled.clone());
        let is_there = |seat: &usize| standing.seats.contains(seat) && (self.own != 0 || !stalled.contains(seat));
        let (staying, gone): (Vec<usize>, Vec<usize>) = self.seats.iter().partition(|seat| is_there(seat));
        if !gone.is_empty() || stalled.contains(&0) {
            self.end_round(session);
            lock(&link.0).reseat(session.log_until_now(), &stalled);
            advanced.news.extend(gone.into_iter().map(News::Left));
            (self.seats, advanced.jumped) = (staying, true);
            self.link.take_if(|_| self.seats.len() < 2);
            return Ok(false);
        }
        if let Some(Round { seating, log }) =
            standing.round.filter(|round| round.seating.number > self.round && round.seating.seats == self.seats)
        {
            self.end_round(session);
            if log.ticks_shared_with(&session.log) < log.ticks.max(session.log.ticks) {
                session.follow(log.clone());
                session.seek(log.ticks, None)?;
            }
            (self.round, advanced.jumped) = (seating.number, true);
            self.rollback =
                Some(Rollback::new(link, seating, log.ticks).map_err(|error| Fault::new(error.to_string()))?);
            lock(&link.0).note_progress(Progress { round: self.round, ticks: log.ticks, checksum: session.checksum });
        }
        Ok(true)
    }

    /// A script's `p1` is this console's player, with the device that it would have in its seat in a run offline.
    fn local_input(&self, session: &Session, live: Input, tick: u32) -> Input {
        let Feed::Script(script) = &session.plan.feed else { return live };
        let mut input = script.at(tick);
        input.pads[0].device = Some(if self.own == 0 { Device::Keyboard } else { Device::Pad });
        input
    }

    fn play(
        &mut self,
        link: &Link,
        session: &mut Session,
        live: Input,
        paced: bool,
        observer: &mut dyn Observer,
        advanced: &mut Advanced,
    ) -> Result<(), Fault> {
        let Some(tick) = self.rollback.as_ref().map(Rollback::input_tick) else { return Ok(()) };
        let local = self.local_input(session, live, tick);
        let Some(rollback) = &mut self.rollback else { return Ok(()) };
        if paced && rollback.lead() >= 2 && self.calls.is_multiple_of(12) {
            rollback.listen();
            return Ok(());
        }
        let moves = rollback.advance(session, local);
        rollback.set_delay(self.chosen_delay.unwrap_or(rollback.seating.delay));
        (advanced.ran_new_tick, advanced.rollback_depth) = (moves.ran_new_tick, moves.ticks_run_again);
        advanced.jumped |= moves.ticks_run_again > 0;
        for Guess { before, input, output, checksum, fault } in rollback.guesses.drain(..moves.confirmed) {
            if session.history.wants(&session.machine, session.log.ticks) {
                session.history.keep(before);
            } else {
                rollback.spare.push(before);
            }
            session.log.record(input, checksum);
            session.checksum = checksum;
            observer.stepped(session.log.ticks, &output, session.machine.frame());
            lock(&link.0).note_progress(Progress { round: self.round, ticks: session.log.ticks, checksum });
            fault.map_or(Ok(()), Err)?;
            session.saves.iter_mut().for_each(|saves| saves.write(&output.saves));
            advanced.rumble = output.rumble[self.own].or(advanced.rumble);
        }
        Ok(())
    }

    fn play_alone(
        &mut self,
        session: &mut Session,
        live: Input,
        observer: &mut dyn Observer,
        advanced: &mut Advanced,
    ) -> Result<(), Fault> {
        if session.is_finished() {
            return Ok(());
        }
        let mut input = self.local_input(session, live, session.machine.ticks());
        input.pads = std::array::from_fn(|seat| if seat == self.own { input.pads[0] } else { Pad::default() });
        session.step_with(input, observer)?;
        (advanced.ran_new_tick, advanced.rumble) = (true, session.machine.output().rumble[self.own]);
        Ok(())
    }
}
