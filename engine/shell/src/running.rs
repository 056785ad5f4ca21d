//! Putting a cart in, running it, and taking it out.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use cart::Cart;
use input::Poll;
use machine::{Fault, Input, Launch, TICKS_PER_SECOND};
use timeline::net::News;
use timeline::store::Store;
use timeline::{Feed, Plan, Replay, Session, Shelved, preferences};

use crate::chimes::Chime;
use crate::failure::Failure;
use crate::launcher::{Launcher, Records};
use crate::play::{Play, Surroundings};
use crate::shell::Screen;
use crate::words::fill;
use crate::{Effect, Shell, pages};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Play,
    /// With how many players to wait for.
    Host(Option<usize>),
}

impl Shell<'_> {
    pub(crate) fn show_launcher(&mut self) {
        self.eject();
        self.close_menus();
        self.controls.seat_for(1);
        let records = preferences::load(&self.options.home.shelf()).unwrap_or_else(|unused| {
            self.warn(unused.to_string());
            Records::default()
        });
        self.editing = None;
        self.screen = Screen::Launcher(Box::new(Launcher::new(&self.options.library, records, self.inserted.as_ref())));
    }

    /// Leaves whatever is going on. An exported game has no launcher, and starts again.
    pub(crate) fn quit(&mut self) {
        self.eject();
        (self.plan, self.is_first_run) = (Plan::default(), false);
        if self.options.is_dedicated { self.insert(Purpose::Play) } else { self.show_launcher() }
    }

    pub(crate) fn choose(&mut self, shelved: Shelved, purpose: Purpose) {
        self.eject();
        self.inserted = Some(shelved);
        self.controls.seat_for(1);
        self.chime(Chime::Insert);
        self.insert(purpose);
    }

    pub(crate) fn restart(&mut self) {
        self.insert(Purpose::Play);
    }

    pub(crate) fn watch(&mut self, file: &Path) {
        let replay = match Replay::load(file) {
            Ok(replay) => replay,
            Err(problem) => return self.warn(problem.to_string()),
        };
        let own = self.inserted.clone().zip(self.play()).filter(|(_, play)| play.cart().manifest.id == replay.cart_id);
        let found = own
            .map(|(shelved, _)| shelved)
            .or_else(|| self.options.library.cart_of(&replay).map(|(shelved, _)| shelved));
        let Some(shelved) = found else { return self.warn(fill(self.words().no_cart, &replay.cart_id)) };
        if replay.engine != timeline::ENGINE || shelved.open().is_ok_and(|cart| cart.hash() != Ok(&replay.cart_hash)) {
            self.inform(self.words().other_version.into());
        }
        self.eject();
        (self.plan, self.is_first_run) = (Plan { feed: Feed::Replay(Arc::new(replay)), ..Plan::default() }, false);
        self.choose(shelved, Purpose::Play);
    }

    /// Opens the cart afresh each time, so that trying again picks up an author's fix.
    pub(crate) fn insert(&mut self, purpose: Purpose) {
        self.eject();
        self.close_menus();
        self.watch_for_edits();
        let cart = match self.inserted.as_ref().map(Shelved::open) {
            Some(Ok(cart)) => Arc::new(cart),
            Some(Err(problem)) => return self.fail(None, Fault::new(problem.to_string())),
            None => return self.show_launcher(),
        };
        if self.controls.players() != cart.manifest.players {
            self.controls.seat_for(cart.manifest.players);
        }
        let is_replay = matches!(self.plan.feed, Feed::Replay(_));
        match (!is_replay).then(|| Store::find(&self.options.saves, cart.clone())) {
            Some(store) if store.rival().is_some() => {
                let store = Rc::new(store);
                self.open(move |shell| pages::rival_saves(shell, &cart, &store, purpose));
            }
            store => self.start(cart, store, purpose),
        }
    }

    pub(crate) fn start(&mut self, cart: Arc<Cart>, store: Option<Store>, purpose: Purpose) {
        self.close_menus();
        let mut launch = match &self.plan.feed {
            Feed::Replay(replay) => replay.launch.clone(),
            _ => Launch {
                seed: self.options.seed.unwrap_or_else(fresh_seed),
                language: self.language().into(),
                ..Launch::default()
            },
        };
        let writer = match store.map(Store::open).transpose() {
            Err(problem) => return self.fail(Some(&cart), Fault::new(problem.to_string())),
            Ok(opened) => opened.map(|(slots, writer, warnings)| {
                warnings.into_iter().for_each(|warning| self.warn(warning));
                launch.saves = slots;
                writer
            }),
        };
        if let Purpose::Host(players) = purpose {
            return self.host(cart, launch, writer, players);
        }
        match Session::new(cart.clone(), launch, Plan { rewind: true, ..self.plan.clone() }, writer) {
            Err(fault) => self.fail(Some(&cart), fault),
            Ok(session) => self.begin(Play::new(session, None)),
        }
    }

    pub(crate) fn begin(&mut self, play: Play) {
        (self.screen, self.reports_departure) = (Screen::Playing(Box::new(play)), true);
        self.controls.spend_held_buttons();
        self.drive(|play, around| play.step(Input::idle(), around));
    }

    /// A fault stops the cart.
    fn drive<T>(&mut self, act: impl FnOnce(&mut Play, &mut Surroundings) -> Result<T, Fault>) -> Option<T> {
        let Self { screen: Screen::Playing(play), controls, settings, effects, observer, .. } = self else {
            return None;
        };
        let outcome = act(play, &mut Surroundings { controls, settings, effects, observer: *observer });
        outcome.map_err(|fault| self.stop_cart(fault)).ok()
    }

    /// Without a `poll`, the player is in a menu, which only a match goes on through.
    pub(crate) fn tick_cart(&mut self, poll: Option<&Poll>) {
        let (Some(play), intent) = (self.play(), self.intent) else { return };
        match poll {
            _ if play.online.is_some() => {
                let mut input = poll.map_or(Input::idle(), |poll| poll.input);
                input.pads[0].device = Some(self.controls.menu_device());
                self.drive(|play, around| play.tick_online(input, around))
                    .into_iter()
                    .flatten()
                    .for_each(|news| self.report(news));
            }
            Some(_) if intent.back && !play.is_live() => return self.quit(),
            Some(poll) => drop(self.drive(|play, around| play.tick(poll, intent, around))),
            None => drop(self.catch_up(std::time::Duration::from_millis(12))),
        }
        let Screen::Playing(play) = &mut self.screen else { return };
        let is_finished = match &play.online {
            Some(online) => online.is_finished(&play.session),
            // A viewer who has taken the controls may want to go back.
            None => {
                play.session.is_finished() && self.is_first_run && !(play.was_steered && self.plan.tick_limit.is_none())
            }
        };
        let departure = play.session.departure().filter(|_| std::mem::take(&mut self.reports_departure));
        let unsaved = play.session.saves.as_mut().and_then(|saves| saves.take_failure());
        if is_finished {
            return self.turn_off();
        }
        departure.into_iter().for_each(|tick| self.show_notice(fill(self.words().departs, tick), true));
        unsaved.into_iter().for_each(|failure| self.warn(failure));
    }

    fn report(&mut self, news: News) {
        match news {
            News::Left(seat) => {
                self.observer.warned(&news.to_string());
                self.show_notice(fill(self.words().player_left, seat + 1), true);
            }
            News::Desync(tick) => self.stop_cart(Fault::new(fill(self.words().desync, tick))),
        }
    }

    /// Shows the error screen for the running cart, and keeps a replay that leads to the error.
    pub fn stop_cart(&mut self, fault: Fault) {
        let Screen::Playing(play) = &mut self.screen else { return };
        play.online.iter_mut().for_each(|online| online.leave(&mut play.session));
        let cart = play.cart().clone();
        // An edit that fails while it catches up has shown nothing new to keep.
        let replay = (play.session.watched().is_none() && !play.is_seeking()).then(|| play.session.recording());
        if let Some(editing) = self.editing.as_mut().filter(|_| play.is_live() && !play.is_seeking()) {
            editing.unreached = Some(Arc::new(play.session.log_until_now()));
        }
        let kept = replay.map(|replay| self.shelve_replay(replay, "error"));
        self.fail(Some(&cart), fault);
        match (kept, &mut self.screen) {
            (Some(Ok(file)), screen) => {
                self.observer.warned(&format!("a replay of this run is kept as {}", file.display()));
                if let Screen::Failed(failure) = screen {
                    failure.replay = Some(file);
                }
            }
            (Some(Err(cause)), _) => self.report_kept(Err(cause)),
            (None, _) => {}
        }
    }

    pub(crate) fn fail(&mut self, cart: Option<&Cart>, fault: Fault) {
        self.observer.failed(cart, &fault);
        self.put_down().into_iter().for_each(|play| self.observer.ended(&play.session));
        self.close_menus();
        // A run with a set length has nobody waiting to read the screen.
        if self.plan.tick_limit.is_some() {
            self.screen = Screen::Off;
        } else {
            self.chime(Chime::Refuse);
            self.screen = Screen::Failed(Failure::new(cart, fault, self.editing.is_some()));
        }
    }

    /// Stops the running cart, and waits for its saves.
    pub(crate) fn put_down(&mut self) -> Option<Box<Play>> {
        let Screen::Playing(mut play) = std::mem::replace(&mut self.screen, Screen::Blank) else { return None };
        self.effects.push(Effect::Sound(play.stop_sound()));
        play.online.iter_mut().for_each(|online| online.leave(&mut play.session));
        play.session.saves.as_mut().and_then(|saves| saves.finish()).into_iter().for_each(|failure| self.warn(failure));
        if let Some(key) = self.inserted.as_ref().filter(|_| play.live_ticks > 0).map(Shelved::key) {
            self.change_records(|records| records.add_play(&key, (play.live_ticks / TICKS_PER_SECOND).into()));
        }
        Some(play)
    }

    pub(crate) fn eject(&mut self) {
        if self.plan.record {
            self.settle_swaps();
        }
        self.put_down().into_iter().for_each(|play| self.observer.ended(&play.session));
    }

    /// Ends the running cart, and waits for its saves.
    pub fn turn_off(&mut self) {
        self.eject();
        self.screen = Screen::Off;
    }
}

/// The recording keeps it, so the run can still be repeated.
pub fn fresh_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(()) & u64::from(u32::MAX)
}
