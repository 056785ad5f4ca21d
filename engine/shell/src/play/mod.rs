//! A cart in the console, with the player's hold on its time: speed, rewind, fast-forward and seeking.

mod badges;
mod clip;
mod inspector;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use audio::{Conductor, Cue};
use canvas::Frame;
use cart::{Cart, Swaps};
use clip::Clip;
use input::{Controls, Poll};
pub use inspector::Inspector;
use machine::{Fault, Input, Rumble, TICKS_PER_SECOND};
use timeline::net::{Match, News};
use timeline::{Bookmark, Observer, Session};

use crate::menu::Intent;
use crate::{Effect, Settings};

/// How much of a frame may go on ticks that are not shown.
const BUDGET: Duration = Duration::from_millis(9);
const FAST_FORWARD: f32 = 4.0;
const SLOWEST: f32 = 0.25;
const FASTEST: f32 = 16.0;

/// What the rest of the shell lends a tick.
pub struct Surroundings<'a> {
    pub controls: &'a Controls,
    pub settings: &'a Settings,
    pub effects: &'a mut Vec<Effect>,
    pub observer: &'a mut dyn Observer,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Playing,
    Paused,
    /// With how many frames it has gone on.
    Rewinding(u32),
    Hurrying,
}

pub struct Play {
    pub session: Session,
    pub online: Option<Match>,
    pub swaps: Swaps,
    pub inspector: Option<Inspector>,
    pub clip: Clip,
    /// The quick states that were made in this session, by slot.
    pub bookmarks: BTreeMap<usize, Bookmark>,
    pub is_paused: bool,
    /// Chosen by the inspector, or while watching a replay.
    pub rate: f32,
    /// Ticks owed. The inspector's step adds one.
    pub credit: f32,
    /// Whether a replay's viewer has used its controls.
    pub was_steered: bool,
    /// How many have been played by the player.
    pub live_ticks: u32,
    /// Changes whenever the picture does.
    pub version: u64,
    motion: Motion,
    /// Where a seek is going, and what is shown until it is there.
    seeking: Option<(u32, Frame)>,
    /// What was pressed on frames that ran no tick.
    unused: Input,
    conductor: Conductor,
    is_audible: bool,
    /// The deepest of the last second, and the frames that it has left.
    rollback: (u32, u32),
    /// For how many more frames a replay's controls show.
    hints_left: u32,
}

impl Play {
    pub fn new(session: Session, online: Option<Match>) -> Self {
        Self {
            session,
            online,
            swaps: Swaps::default(),
            inspector: None,
            clip: Clip::default(),
            bookmarks: BTreeMap::new(),
            is_paused: false,
            rate: 1.0,
            credit: 0.0,
            was_steered: false,
            live_ticks: 0,
            version: crate::running::fresh_seed() << 32,
            motion: Motion::Playing,
            seeking: None,
            unused: Input::default(),
            conductor: Conductor::new(false),
            is_audible: true,
            rollback: (0, 0),
            hints_left: 4 * TICKS_PER_SECOND,
        }
    }

    pub fn cart(&self) -> &Arc<Cart> {
        self.session.machine.cart()
    }

    /// Whether the player has it to themselves, and may go back in it.
    pub fn is_live(&self) -> bool {
        self.online.is_none() && self.session.watched().is_none()
    }

    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    pub fn frame(&self) -> Cow<'_, Frame> {
        let held = self.seeking.as_ref().map(|(_, held)| held);
        let mut frame = Cow::Borrowed(held.unwrap_or(self.session.machine.frame()));
        if !self.swaps.is_empty() {
            frame.to_mut().pictures.iter_mut().for_each(|picture| *picture = self.swaps.picture(picture).clone());
        }
        frame
    }

    /// `shown` stays on the screen until the seek is there. Without one, the present frame does.
    pub fn seek(&mut self, goal: u32, shown: Option<Frame>) {
        let shown = shown.or(self.seeking.take().map(|(_, held)| held));
        self.seeking = Some((goal, shown.unwrap_or_else(|| self.session.machine.frame().clone())));
    }

    /// Goes on with a seek for a while, and says whether there was one.
    pub fn pursue(&mut self, budget: Duration, effects: &mut Vec<Effect>) -> Result<bool, Fault> {
        let Some((goal, _)) = self.seeking else { return Ok(false) };
        self.fall_silent(effects);
        if self.session.seek(goal, Some(Instant::now() + budget))? {
            self.seeking = None;
            self.note_frame();
        }
        Ok(true)
    }

    /// The cart is heard again, from where it has got to, when it next plays on.
    pub fn fall_silent(&mut self, effects: &mut Vec<Effect>) {
        if std::mem::take(&mut self.is_audible) {
            effects.push(Effect::Sound(self.conductor.stop()));
        }
    }

    pub fn follow_voices(&mut self, effects: &mut Vec<Effect>) {
        self.is_audible = true;
        effects
            .extend(self.conductor.follow(self.session.machine.voices(), &self.swaps).into_iter().map(Effect::Sound));
    }

    fn note_frame(&mut self) {
        self.version += 1;
        if self.clip.is_due() {
            let frame = self.frame().into_owned();
            self.clip.add(frame);
        }
    }

    fn sound_output(&mut self, effects: &mut Vec<Effect>) {
        let commands = self.session.machine.output().sounds.iter().filter(|_| self.is_audible);
        effects.extend(commands.map(|command| Effect::Sound(self.conductor.cue(command, &self.swaps))));
    }

    /// Runs the cart's start, or one tick.
    pub fn step(&mut self, input: Input, around: &mut Surroundings) -> Result<(), Fault> {
        let began = Instant::now();
        let outcome = self.session.step(input, around.observer);
        self.inspector.iter_mut().for_each(|inspector| inspector.note_tick(&self.session.machine, began.elapsed()));
        outcome?;
        self.sound_output(around.effects);
        if self.is_audible && self.is_live() {
            self.session
                .machine
                .output()
                .rumble
                .into_iter()
                .enumerate()
                .for_each(|(seat, rumble)| around.rumble(seat, rumble));
        }
        Ok(())
    }

    /// One sixtieth of a second of the player's time.
    pub fn tick(&mut self, poll: &Poll, intent: Intent, around: &mut Surroundings) -> Result<(), Fault> {
        self.live_ticks += u32::from(self.is_live() && !self.is_paused);
        if let Some(length) = self.session.watched().map(|replay| replay.ticks) {
            self.steer_replay(length, poll, intent);
        }
        let now = self.session.machine.ticks();
        if poll.rewind && !self.is_seeking() {
            let frames = if let Motion::Rewinding(frames) = self.motion { frames + 1 } else { 0 };
            self.motion = Motion::Rewinding(frames);
            // It doubles its pace every second and a half.
            self.seek(now.saturating_sub(1 << (frames / 90).min(4)).max(1).min(now), None);
        }
        if self.pursue(BUDGET, around.effects)? {
            self.unused = Input::default();
            return Ok(());
        }

        let rate = match (poll.fast_forward, self.is_paused) {
            (true, _) => FAST_FORWARD * self.rate.max(1.0),
            (_, true) => 0.0,
            _ => self.rate * if self.is_live() { around.settings.speed() } else { 1.0 },
        };
        let motion = match rate {
            0.0 => Motion::Paused,
            ..=1.0 => Motion::Playing,
            _ => Motion::Hurrying,
        };
        if std::mem::replace(&mut self.motion, motion) != motion {
            self.unused = Input::default();
        }
        match motion {
            Motion::Playing if !self.is_audible => self.follow_voices(around.effects),
            Motion::Playing => {}
            _ => self.fall_silent(around.effects),
        }

        let (began, mut input) = (Instant::now(), poll.input);
        input
            .pads
            .iter_mut()
            .zip(std::mem::take(&mut self.unused).pads)
            .for_each(|(pad, unused)| pad.buttons |= unused.buttons);
        self.credit += rate;
        if self.credit < 1.0 || self.session.is_finished() {
            (self.unused, self.credit) = (input, self.credit.min(1.0));
            return Ok(());
        }
        while self.credit >= 1.0 && !self.session.is_finished() && began.elapsed() < BUDGET {
            self.credit -= 1.0;
            self.step(input, around)?;
        }
        self.credit = self.credit.fract();
        self.note_frame();
        Ok(())
    }

    fn steer_replay(&mut self, length: u32, poll: &Poll, intent: Intent) {
        self.hints_left = self.hints_left.saturating_sub(1);
        if poll.held.0 != 0 || poll.rewind || poll.fast_forward {
            (self.was_steered, self.hints_left) = (true, 3 * TICKS_PER_SECOND);
        }
        self.rate = (self.rate * 2f32.powi(-intent.down as i32)).clamp(SLOWEST, FASTEST);
        let now = self.seeking.as_ref().map_or(self.session.machine.ticks(), |(goal, _)| *goal);
        let seconds = 5 * intent.across + 60 * intent.leap;
        if seconds != 0 {
            self.seek(now.saturating_add_signed(seconds as i32 * TICKS_PER_SECOND as i32).max(1).min(length), None);
        } else if intent.confirm && now >= length {
            self.is_paused = false;
            self.seek(length.min(1), None);
        } else {
            self.is_paused ^= intent.confirm;
        }
    }

    /// As [`Self::tick`], for a match.
    pub fn tick_online(&mut self, input: Input, around: &mut Surroundings) -> Result<Vec<News>, Fault> {
        let Some(online) = &mut self.online else { return Ok(Vec::new()) };
        online.choose_delay(around.settings.input_delay);
        let began = Instant::now();
        let advanced = online.advance(&mut self.session, input, true, around.observer)?;
        self.live_ticks += 1;
        if advanced.ran_new_tick {
            self.inspector.iter_mut().for_each(|inspector| inspector.note_tick(&self.session.machine, began.elapsed()));
            self.sound_output(around.effects);
        }
        if advanced.jumped {
            self.follow_voices(around.effects);
        }
        around.rumble(0, advanced.rumble);
        self.rollback = match self.rollback {
            (deepest, left @ 1..) if deepest > advanced.rollback_depth => (deepest, left - 1),
            _ => (advanced.rollback_depth, TICKS_PER_SECOND),
        };
        self.note_frame();
        Ok(advanced.news)
    }

    pub fn swap(&mut self, swaps: Swaps, effects: &mut Vec<Effect>) {
        (self.swaps, self.version) = (swaps, self.version + 1);
        if self.is_audible && self.swaps.has_sounds() {
            self.follow_voices(effects);
        }
    }

    pub fn return_to(&mut self, bookmark: &Bookmark, effects: &mut Vec<Effect>) {
        self.fall_silent(effects);
        self.session.return_to(bookmark);
        // One tick brings the picture up to date, even in a pause.
        (self.seeking, self.credit) = (None, self.is_paused.into());
    }

    pub fn stop_sound(&mut self) -> Cue {
        self.conductor.stop()
    }
}

impl Surroundings<'_> {
    fn rumble(&mut self, seat: usize, rumble: Option<Rumble>) {
        self.effects
            .extend(rumble.and_then(|rumble| Some(Effect::Rumble { pad: self.controls.pad_in(seat)?, rumble })));
    }
}
