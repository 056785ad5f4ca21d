//! Which screen the console is on, what lies over it, and who gets the player's input.

use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

use audio::Cue;
use canvas::{Canvas, Frame, Rect};
use cart::Rgba;
use input::{Controls, Poll, Source};
use machine::{Button, Rumble, TICKS_PER_SECOND};
use timeline::{Observer, Plan, Session, Shelved, preferences};
use video::Statistics;
use xxhash_rust::xxh3::Xxh3;

use crate::capture::Darkroom;
use crate::chimes::Chime;
use crate::failure::Failure;
use crate::launcher::{Launcher, Records};
use crate::lobby::Lobby;
use crate::menu::Intent;
use crate::overlays::Overlay;
use crate::play::Play;
use crate::reload::Editing;
use crate::running::Purpose;
use crate::theme::{self, Painter};
use crate::words::{Words, fill};
use crate::{Options, Settings, Start, pages};

/// What the shell asks of the devices.
pub enum Effect {
    Sound(Cue),
    Rumble { pad: usize, rumble: Rumble },
}

/// What to show, from the back to the front, but for a preview, which lies on the console's own frame.
pub struct View<'a> {
    pub cart: Option<Cow<'a, Frame>>,
    pub own: Option<&'a Frame>,
    pub preview: Option<(&'a Frame, Rect)>,
}

pub(crate) enum Screen {
    Launcher(Box<Launcher>),
    Lobby(Box<Lobby>),
    Playing(Box<Play>),
    Failed(Failure),
    /// Behind a question that must be answered before a cart starts.
    Blank,
    Off,
}

fn dimming() -> Rgba {
    theme::INK.faded(0.55)
}

struct Notice {
    text: String,
    is_trouble: bool,
    ticks_left: u32,
}

pub struct Shell<'a> {
    pub controls: Controls,
    pub effects: Vec<Effect>,
    pub(crate) settings: Settings,
    pub(crate) options: Options,
    pub(crate) observer: &'a mut dyn Observer,
    pub(crate) screen: Screen,
    /// The last has the input.
    pub(crate) overlays: Vec<Overlay>,
    pub(crate) intent: Intent,
    /// The cart that is running, or that ran last.
    pub(crate) inserted: Option<Shelved>,
    pub(crate) plan: Plan,
    /// Whether what the command line started is still going on.
    pub(crate) is_first_run: bool,
    pub(crate) reports_departure: bool,
    pub(crate) editing: Option<Editing>,
    pub(crate) darkroom: Darkroom,
    /// Whether the window has lost the focus, or is hidden.
    is_asleep: bool,
    is_sound_paused: bool,
    notice: Option<Notice>,
    canvas: Canvas,
    /// It stands still while the screen does.
    animation: u32,
}

impl<'a> Shell<'a> {
    pub fn new(mut options: Options, observer: &'a mut dyn Observer) -> Self {
        let (start, stored) =
            (std::mem::replace(&mut options.start, Start::Launcher), preferences::load(&options.home.settings()));
        let mut settings: Settings = stored.clone().unwrap_or_default();
        settings.language = options.language.clone().or(settings.language);
        settings.scaling = options.scaling.unwrap_or(settings.scaling);
        settings.full_screen |= options.full_screen;
        settings.input_delay = options.input_delay.or(settings.input_delay);
        let mut shell = Self {
            controls: Controls::default(),
            effects: Vec::new(),
            settings,
            observer,
            screen: Screen::Blank,
            overlays: Vec::new(),
            intent: Intent::default(),
            inserted: None,
            plan: options.plan.clone(),
            is_first_run: !matches!(start, Start::Launcher) || options.plan.tick_limit.is_some(),
            reports_departure: false,
            editing: None,
            darkroom: Darkroom::default(),
            is_asleep: false,
            is_sound_paused: false,
            notice: None,
            canvas: Canvas::new(theme::SIZE),
            animation: 0,
            options,
        };
        shell.apply_settings();
        stored.err().into_iter().for_each(|unused| shell.warn(fill(shell.words().settings_unused, unused)));
        let (inserted, purpose) = match start {
            Start::Launcher => (None, Purpose::Play),
            Start::Cart(shelved) => (Some(shelved), Purpose::Play),
            Start::Host(shelved, players) => (Some(shelved), Purpose::Host(Some(players))),
            Start::Join { address, code, cart } => {
                shell.inserted.clone_from(&cart);
                shell.join(&address, code, cart);
                return shell;
            }
        };
        shell.inserted = inserted;
        shell.insert(purpose);
        shell
    }

    pub fn is_off(&self) -> bool {
        matches!(self.screen, Screen::Off)
    }

    pub(crate) fn play(&self) -> Option<&Play> {
        if let Screen::Playing(play) = &self.screen { Some(play) } else { None }
    }

    pub(crate) fn play_mut(&mut self) -> Option<&mut Play> {
        if let Screen::Playing(play) = &mut self.screen { Some(play) } else { None }
    }

    pub fn session(&self) -> Option<&Session> {
        self.play().map(|play| &play.session)
    }

    /// Whether a cart has the player's input.
    pub fn is_playing(&self) -> bool {
        self.play().is_some() && self.overlays.is_empty()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn language(&self) -> &str {
        self.settings.language.as_deref().unwrap_or(&self.options.locale)
    }

    pub(crate) fn words(&self) -> &'static Words {
        Words::of(self.language())
    }

    /// Makes the change here, and in the file.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.apply_settings();
        preferences::change(&self.options.home.settings(), change).unwrap_or_else(|cause| self.warn(cause));
    }

    fn apply_settings(&mut self) {
        if self.controls.bindings != self.settings.controls {
            self.controls.bindings = self.settings.controls.clone();
            self.controls.release_all();
        }
        self.effects.push(Effect::Sound(Cue::volumes(self.settings.volumes())));
    }

    pub(crate) fn change_records(&mut self, change: impl Fn(&mut Records)) {
        if let Screen::Launcher(launcher) = &mut self.screen {
            change(&mut launcher.records);
        }
        preferences::change(&self.options.home.shelf(), change).unwrap_or_else(|cause| self.warn(cause));
    }

    pub(crate) fn toggle_favourite(&mut self) {
        if let Screen::Launcher(launcher) = &self.screen
            && let (Some(key), favourite) = (launcher.key(), !launcher.is_favourite())
        {
            self.change_records(|records| records.set_favourite(&key, favourite));
        }
    }

    pub(crate) fn chime(&mut self, chime: Chime) {
        self.effects.push(Effect::Sound(Cue::chime(chime as usize, chime.sound())));
    }

    pub(crate) fn show_notice(&mut self, text: String, is_trouble: bool) {
        self.notice = Some(Notice { text, is_trouble, ticks_left: TICKS_PER_SECOND * if is_trouble { 8 } else { 3 } });
    }

    pub(crate) fn inform(&mut self, text: String) {
        self.show_notice(text, false);
    }

    /// On the screen and on the terminal.
    pub fn warn(&mut self, text: String) {
        self.observer.warned(&text);
        self.show_notice(text, true);
    }

    /// Losing the focus pauses, unless other consoles or a script are waiting on this one.
    pub fn set_asleep(&mut self, is_asleep: bool) {
        self.is_asleep = is_asleep;
    }

    fn is_dozing(&self) -> bool {
        let is_attended = matches!(self.plan.feed, timeline::Feed::Live | timeline::Feed::Replay(_))
            && self.plan.tick_limit.is_none();
        self.is_asleep
            && is_attended
            && !matches!(self.screen, Screen::Lobby(_))
            && self.play().is_none_or(|play| play.online.is_none())
    }

    /// A cart is added to the library, and a replay is shown.
    pub fn take_dropped(&mut self, file: &Path) {
        if self.options.is_dedicated {
            return;
        }
        if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay")) && self.play().is_none() {
            return self.watch(file);
        }
        match self.options.library.add(file) {
            Err(problem) => self.warn(fill(self.words().not_added, problem)),
            Ok(shelved) => {
                let title = shelved.open().map(|cart| cart.manifest.title).unwrap_or_default();
                if let Screen::Launcher(_) = self.screen {
                    self.inserted = Some(shelved);
                    self.show_launcher();
                }
                self.inform(fill(self.words().added, title));
            }
        }
    }

    pub fn tick(&mut self) {
        let poll = self.controls.poll();
        self.intent.update(&poll);
        // From the sofa, a pad is the only way to wake it.
        self.is_asleep &= !matches!(&poll.heard, Some((layout, _)) if matches!(layout.source, Source::Pad(_)));
        self.notice.take_if(|notice| {
            notice.ticks_left -= 1;
            notice.ticks_left == 0
        });
        if let Some(outcome) = self.darkroom.take_finished() {
            outcome.transpose().into_iter().for_each(|outcome| self.report_kept(outcome));
            self.refresh_menu();
        }
        self.follow_edits();

        let had_overlay = !self.overlays.is_empty();
        self.route(&poll);
        if had_overlay || !self.overlays.is_empty() || self.is_dozing() {
            self.tick_cart(None);
        } else {
            self.animation += u32::from(matches!(self.screen, Screen::Launcher(_) | Screen::Lobby(_)));
            self.tick_screen(&poll);
        }

        self.controls.is_listening = matches!(self.overlays.last(), Some(Overlay::Binder(_)));
        self.controls.is_typing = matches!(self.overlays.last(), Some(Overlay::Entry(_)));
        let is_paused =
            (!self.overlays.is_empty() || self.is_dozing()) && self.play().is_some_and(|play| play.online.is_none());
        // Stopping the cart's sounds ends a pause in the mixer, so one that goes on is repeated.
        if std::mem::replace(&mut self.is_sound_paused, is_paused) != is_paused || is_paused && !self.effects.is_empty()
        {
            self.effects.push(Effect::Sound(Cue::pause_cart(is_paused)));
        }
    }

    fn tick_screen(&mut self, poll: &Poll) {
        let intent = self.intent;
        match &mut self.screen {
            Screen::Launcher(launcher) => {
                let has_moved = launcher.update(intent);
                match launcher.selected().cloned() {
                    Some(shelved) if intent.confirm => self.choose(shelved, Purpose::Play),
                    Some(shelved) if intent.other => {
                        let Ok(manifest) = shelved.open().map(|cart| cart.manifest) else {
                            return self.chime(Chime::Refuse);
                        };
                        self.chime(Chime::Confirm);
                        self.open(move |shell| pages::cart_options(shell, &shelved, &manifest));
                    }
                    Some(_) if poll.pressed.has(Button::Y) => {
                        self.chime(Chime::Confirm);
                        self.toggle_favourite();
                    }
                    _ if has_moved => self.chime(Chime::Move),
                    _ => {}
                }
            }
            Screen::Lobby(_) => self.tick_lobby(),
            Screen::Playing(_) => self.tick_cart(Some(poll)),
            Screen::Failed(_) if intent.confirm => self.restart(),
            Screen::Failed(_) if !intent.back => {}
            Screen::Failed(_) | Screen::Blank if self.options.is_dedicated => self.turn_off(),
            Screen::Failed(_) | Screen::Blank => self.quit(),
            Screen::Off => {}
        }
    }

    /// Tells the inspector what the cart's last frame took.
    pub fn note_drawing(&mut self, statistics: Statistics, time: Duration) {
        if let Some(inspector) = self.play_mut().and_then(|play| play.inspector.as_mut()) {
            inspector.note_drawing(statistics, time);
        }
    }

    /// Draws the console's own frame, and gives a number that changes whenever [`Self::view`] does.
    pub fn compose(&mut self) -> u64 {
        let (words, is_dozing) = (self.words(), self.is_dozing());
        self.canvas.begin(if self.play().is_some() { Rgba::CLEAR } else { theme::NIGHT });
        let painter = &mut Painter { canvas: &mut self.canvas, words, controls: &self.controls, tick: self.animation };
        match &self.screen {
            Screen::Launcher(launcher) => launcher.draw(painter),
            Screen::Playing(play) if self.overlays.is_empty() => play.draw(painter, is_dozing),
            Screen::Playing(_) => {}
            Screen::Lobby(lobby) => lobby.draw(painter),
            Screen::Failed(failure) => failure.draw(painter),
            Screen::Blank | Screen::Off => painter.room(0.0),
        }
        if let Some(overlay) = self.overlays.last() {
            if !matches!(self.screen, Screen::Playing(_)) {
                painter.canvas.fade(dimming());
            }
            overlay.draw(painter);
        }
        self.notice.iter().for_each(|notice| painter.notice(&notice.text, notice.is_trouble));
        let mut hasher = Xxh3::with_seed(self.play().map_or(self.animation.into(), |play| play.version));
        self.canvas.finish().feed(&mut hasher);
        hasher.digest()
    }

    /// As it was last composed.
    pub fn view(&self) -> View<'_> {
        let own = self.canvas.frame();
        let preview = match &self.screen {
            Screen::Launcher(launcher) if self.overlays.is_empty() && self.notice.is_none() => {
                launcher.shown_preview(self.animation)
            }
            _ => None,
        };
        // A cart may fill more of the window than the console's own frame does, so it is dimmed by itself.
        let mut cart = self.play().map(Play::frame);
        cart.iter_mut().filter(|_| !self.overlays.is_empty()).for_each(|frame| frame.to_mut().fade(dimming()));
        View { cart, own: Some(own).filter(|own| !own.quads.is_empty()), preview }
    }
}
