//! Which screen the console is on, and what moves it to the next.

use std::path::PathBuf;
use std::sync::Arc;

use audio::{Conductor, Cue};
use canvas::{Canvas, Frame};
use cart::{Cart, Rgba};
use input::{Controls, Poll};
use machine::{Fault, Input, Launch, Rumble, TICKS_PER_SECOND};
use timeline::store::Store;
use timeline::{Feed, Library, Observer, Plan, Session, Shelved};
use video::Scaling;

use crate::chimes::Chime;
use crate::failure::Failure;
use crate::launcher::Launcher;
use crate::menu::{Intent, Menu};
use crate::theme::{self, Painter};
use crate::words::Words;

const NOTICE_TICKS: u32 = 8 * TICKS_PER_SECOND;

pub struct Options {
    pub library: Library,
    pub saves: PathBuf,
    pub language: String,
    /// Without one, each run gets its own.
    pub seed: Option<u64>,
    /// What to play before showing the launcher.
    pub cart: Option<Shelved>,
    /// For the first cart that is played, until it is left.
    pub plan: Plan,
    pub settings: Settings,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Settings {
    pub scaling: Scaling,
    pub full_screen: bool,
}

/// What the shell asks of the devices.
pub enum Effect {
    Sound(Cue),
    Rumble { pad: usize, rumble: Rumble },
}

enum Screen {
    Launcher(Launcher),
    /// Each choice is whether to copy the other cart's saves.
    RivalSaves(Arc<Cart>, Box<Store>, Menu<bool>),
    Playing(Box<Session>),
    Failed(Failure),
    Off,
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Resume,
    Restart,
    Quit,
    Scaling,
    FullScreen,
    TurnOff,
}

pub struct Shell<'a> {
    pub controls: Controls,
    pub settings: Settings,
    pub effects: Vec<Effect>,
    options: Options,
    observer: &'a mut dyn Observer,
    screen: Screen,
    system_menu: Option<Menu<Command>>,
    intent: Intent,
    /// With the tick when it goes.
    notice: Option<(String, u32)>,
    canvas: Canvas,
    conductor: Conductor,
    tick: u32,
}

impl<'a> Shell<'a> {
    pub fn new(options: Options, observer: &'a mut dyn Observer) -> Self {
        let mut shell = Self {
            controls: Controls::default(),
            settings: options.settings,
            effects: Vec::new(),
            options,
            observer,
            screen: Screen::Off,
            system_menu: None,
            intent: Intent::default(),
            notice: None,
            canvas: Canvas::new(theme::SIZE),
            tick: 0,
            conductor: Conductor::new(false),
        };
        if shell.options.cart.is_some() {
            shell.insert(true)
        } else {
            shell.show_launcher()
        }
        shell
    }

    pub fn is_off(&self) -> bool {
        matches!(self.screen, Screen::Off)
    }

    pub fn session(&self) -> Option<&Session> {
        if let Screen::Playing(session) = &self.screen { Some(session) } else { None }
    }

    /// Whether a cart has the player's input.
    pub fn is_playing(&self) -> bool {
        self.session().is_some() && self.system_menu.is_none()
    }

    pub fn warn(&mut self, warning: &str) {
        self.observer.warned(warning);
    }

    pub fn tick(&mut self) {
        let poll = self.controls.poll();
        self.tick += 1;
        self.intent.update(&poll);
        self.notice.take_if(|(_, until)| *until <= self.tick);
        if self.system_menu.is_some() {
            self.tick_system_menu(&poll);
        } else if poll.system_menu {
            self.open_system_menu();
        } else {
            self.tick_screen(poll.input);
        }
    }

    fn tick_screen(&mut self, input: Input) {
        let Intent { across, down, confirm, back, .. } = self.intent;
        match &mut self.screen {
            Screen::Launcher(launcher) => {
                let moved = launcher.update(if across == 0 { down } else { across });
                if let Some(shelved) = launcher.selected().filter(|_| confirm) {
                    self.options.cart = Some(shelved.clone());
                    self.chime(Chime::Insert);
                    self.insert(true);
                } else if moved {
                    self.chime(Chime::Move);
                }
            }
            Screen::RivalSaves(..) | Screen::Failed(_) if back => self.obey(Command::Quit),
            Screen::RivalSaves(cart, store, menu) => {
                if let Some(copy) = menu.update(&self.intent) {
                    let (cart, mut store) = (cart.clone(), (**store).clone());
                    match store.settle(copy) {
                        Ok(()) => self.start(cart, Some(store)),
                        Err(problem) => self.fail(Some(&cart), Fault::new(problem.to_string())),
                    }
                } else if down != 0 {
                    self.chime(Chime::Move);
                }
            }
            Screen::Failed(_) if confirm => self.obey(Command::Restart),
            Screen::Playing(_) => self.step(input),
            Screen::Failed(_) | Screen::Off => {}
        }
    }

    fn open_system_menu(&mut self) {
        use Command::*;
        let with_cart: &[_] =
            if matches!(self.screen, Screen::Launcher(_)) { &[Resume] } else { &[Resume, Restart, Quit] };
        self.system_menu = Some(Menu::new([with_cart, &[Scaling, FullScreen, TurnOff]].concat()));
        self.effects.push(Effect::Sound(Cue::pause_cart(true)));
        self.chime(Chime::Confirm);
    }

    fn tick_system_menu(&mut self, poll: &Poll) {
        let chosen = self.system_menu.as_mut().and_then(|menu| menu.update(&self.intent));
        match if poll.system_menu || self.intent.back { Some(Command::Resume) } else { chosen } {
            Some(command) => self.obey(command),
            None if self.intent.down != 0 => self.chime(Chime::Move),
            None => {}
        }
    }

    fn obey(&mut self, command: Command) {
        self.chime(if matches!(command, Command::Resume | Command::Quit) { Chime::Back } else { Chime::Confirm });
        match command {
            Command::Scaling => {
                self.settings.scaling =
                    if self.settings.scaling == Scaling::Integer { Scaling::SharpFit } else { Scaling::Integer };
                return;
            }
            Command::FullScreen => return self.settings.full_screen ^= true,
            Command::Resume => self.effects.push(Effect::Sound(Cue::pause_cart(false))),
            Command::Restart => self.insert(false),
            Command::Quit => {
                self.options.plan = Plan::default();
                self.show_launcher();
            }
            Command::TurnOff => self.turn_off(),
        }
        self.system_menu = None;
        self.controls.spend_held_buttons();
    }

    fn chime(&mut self, chime: Chime) {
        self.effects.push(Effect::Sound(Cue::chime(chime as usize, chime.sound())));
    }

    fn show_launcher(&mut self) {
        self.eject();
        self.controls.seat_for(1);
        self.screen = Screen::Launcher(Launcher::new(&self.options.library, self.options.cart.as_ref()));
    }

    /// Opens the cart afresh each time, so that trying again picks up an author's fix.
    fn insert(&mut self, new_seats: bool) {
        self.eject();
        let cart = match self.options.cart.as_ref().map(Shelved::open) {
            Some(Ok(cart)) => Arc::new(cart),
            Some(Err(problem)) => return self.fail(None, Fault::new(problem.to_string())),
            None => return self.show_launcher(),
        };
        if new_seats || self.controls.players() != cart.manifest.players {
            self.controls.seat_for(cart.manifest.players);
        }
        let is_replay = matches!(self.options.plan.feed, Feed::Replay(_));
        match (!is_replay).then(|| Store::find(&self.options.saves, cart.clone())) {
            Some(store) if store.rival().is_some() => {
                self.screen = Screen::RivalSaves(cart, Box::new(store), Menu::new([true, false]))
            }
            store => self.start(cart, store),
        }
    }

    fn start(&mut self, cart: Arc<Cart>, store: Option<Store>) {
        let mut launch = match &self.options.plan.feed {
            Feed::Replay(replay) => replay.launch.clone(),
            _ => Launch {
                seed: self.options.seed.unwrap_or_else(fresh_seed),
                language: self.options.language.clone(),
                ..Launch::default()
            },
        };
        let writer = match store.map(Store::open).transpose() {
            Err(problem) => return self.fail(Some(&cart), Fault::new(problem.to_string())),
            Ok(opened) => opened.map(|(slots, writer, warnings)| {
                warnings.into_iter().for_each(|warning| self.notify(warning));
                launch.saves = slots;
                writer
            }),
        };
        match Session::new(cart.clone(), launch, self.options.plan.clone(), writer) {
            Err(fault) => self.fail(Some(&cart), fault),
            Ok(session) => {
                self.screen = Screen::Playing(Box::new(session));
                self.controls.spend_held_buttons();
                self.step(Input::idle());
            }
        }
    }

    fn step(&mut self, input: Input) {
        let Screen::Playing(session) = &mut self.screen else { return };
        if let Err(fault) = session.step(input, self.observer) {
            let cart = session.machine.cart().clone();
            return self.fail(Some(&cart), fault);
        }
        let output = session.machine.output();
        self.effects.extend(
            output.sounds.iter().map(|command| Effect::Sound(self.conductor.cue(command, &Default::default()))),
        );
        let rumbles =
            output.rumble.iter().enumerate().filter_map(|(seat, rumble)| self.controls.pad_in(seat).zip(*rumble));
        self.effects.extend(rumbles.map(|(pad, rumble)| Effect::Rumble { pad, rumble }));
        if session.is_finished() {
            self.turn_off();
        } else if let Some(failure) = session.saves.as_mut().and_then(|saves| saves.take_failure()) {
            self.notify(failure);
        }
    }

    /// Shows the error screen for something that the running cart did to a device.
    pub fn stop_cart(&mut self, reason: String) {
        let cart = self.session().map(|session| session.machine.cart().clone());
        self.fail(cart.as_deref(), Fault::new(reason));
    }

    fn fail(&mut self, cart: Option<&Cart>, fault: Fault) {
        self.observer.failed(cart, &fault);
        self.eject();
        // A run with a set length has nobody waiting to read the screen.
        if self.options.plan.tick_limit.is_none() {
            self.chime(Chime::Refuse);
            self.screen = Screen::Failed(Failure::new(cart, fault));
        }
    }

    fn eject(&mut self) {
        self.effects.push(Effect::Sound(self.conductor.stop()));
        if let Screen::Playing(mut session) = std::mem::replace(&mut self.screen, Screen::Off) {
            if let Some(failure) = session.saves.as_mut().and_then(|saves| saves.finish()) {
                self.notify(failure);
            }
            self.observer.ended(&session);
        }
    }

    /// Ends the running cart, and waits for its saves.
    pub fn turn_off(&mut self) {
        self.eject();
    }

    fn notify(&mut self, notice: String) {
        self.observer.warned(&notice);
        self.notice = Some((notice, self.tick + NOTICE_TICKS));
    }

    /// The console's own drawing, which lies over the cart's if there is one.
    pub fn draw(&mut self) -> Option<&Frame> {
        if self.is_playing() && self.notice.is_none() {
            return None;
        }
        let words = Words::of(&self.options.language);
        let behind = if self.session().is_some() { Rgba::CLEAR } else { theme::NIGHT };
        self.canvas.begin(behind);
        let painter =
            &mut Painter { canvas: &mut self.canvas, words, device: self.controls.menu_device(), tick: self.tick };
        match &self.screen {
            Screen::Launcher(launcher) => launcher.draw(painter),
            Screen::Failed(failure) => failure.draw(painter),
            Screen::RivalSaves(_, store, menu) => {
                let owner =
                    store.rival().map(|rival| format!("{} ({})", rival.title, rival.origin)).unwrap_or_default();
                menu.draw(painter, words.saves_found, &[words.saves_belong, &owner], |copy| {
                    if copy { words.copy_saves } else { words.fresh_saves }
                });
            }
            Screen::Playing(_) | Screen::Off => {}
        }
        if let Some(menu) = &self.system_menu {
            painter.canvas.fade(theme::INK.faded(0.6));
            let heading = if behind == Rgba::CLEAR { words.paused } else { "Cartwheel" };
            menu.draw(painter, heading, &[], |command| label(command, words, self.settings));
        }
        if let Some((notice, _)) = &self.notice {
            painter.notice(notice);
        }
        Some(self.canvas.finish())
    }
}

fn label(command: Command, words: &Words, settings: Settings) -> &'static str {
    match command {
        Command::Resume => words.resume,
        Command::Restart => words.restart,
        Command::Quit => words.quit,
        Command::Scaling if settings.scaling == Scaling::Integer => words.integer,
        Command::Scaling => words.sharp_fit,
        Command::FullScreen if settings.full_screen => words.leave_full_screen,
        Command::FullScreen => words.full_screen,
        Command::TurnOff => words.exit,
    }
}

/// The recording keeps it, so the run can still be repeated.
fn fresh_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(()) & u64::from(u32::MAX)
}
