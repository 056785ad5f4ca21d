//! Hosting and joining, up to the first tick.

use std::rc::Rc;
use std::sync::Arc;

use canvas::Rect;
use canvas::text::Style;
use cart::Cart;
use machine::{Fault, Launch};
use timeline::net::{Code, Guest, Host, Link, Match, Round, Stage, Trouble};
use timeline::store::Writer;
use timeline::{Plan, Session, Shelved};

use crate::Shell;
use crate::entry::Entry;
use crate::overlays::Overlay;
use crate::play::Play;
use crate::shell::Screen;
use crate::theme::*;
use crate::words::{Words, fill};

pub enum Lobby {
    Hosting { host: Host, cart: Arc<Cart>, saves: Option<Writer> },
    Joining { guest: Guest, stage: Stage },
}

impl Shell<'_> {
    /// Without `players`, it waits for as many as the cart takes, and the host may start sooner.
    pub(crate) fn host(&mut self, cart: Arc<Cart>, launch: Launch, saves: Option<Writer>, players: Option<usize>) {
        let address = self.options.listen.as_deref().or(self.settings.listen.as_deref());
        match Host::listen(address, cart.clone(), launch, players.unwrap_or(cart.manifest.players)) {
            Ok(host) => {
                self.observer.hosting(&format!("{} {}", host.address, host.code));
                self.screen = Screen::Lobby(Box::new(Lobby::Hosting { host, cart, saves }));
            }
            Err(message) => self.leave_lobby(&message.clone(), message),
        }
    }

    pub(crate) fn ask_where_to_join(&mut self) {
        let ask_for_code = |shell: &mut Shell, address: &str| {
            let address = address.to_string();
            shell.change_settings(|settings| settings.last_address = Some(address.clone()));
            let join = move |shell: &mut Shell, typed: &str| match typed.parse() {
                Ok(code) => shell.join(&address, code, shell.inserted.clone().filter(|_| shell.options.is_dedicated)),
                Err(_) => shell.warn(shell.words().bad_code.into()),
            };
            let title = shell.words().code;
            shell.overlays.push(Overlay::Entry(Entry {
                title,
                example: "",
                text: String::new(),
                keys: Code::ALPHABET,
                selected: 0,
                done: Rc::new(join),
            }));
        };
        self.overlays.push(Overlay::Entry(Entry {
            title: self.words().address,
            example: self.words().address_example,
            text: self.settings.last_address.clone().unwrap_or_default(),
            keys: "1234567890.:-_abcdefghijklmnopqrstuvwxyz[]",
            selected: 0,
            done: Rc::new(ask_for_code),
        }));
    }

    pub(crate) fn join(&mut self, address: &str, code: Code, cart: Option<Shelved>) {
        self.eject();
        self.close_menus();
        let cart = cart.map(|shelved| shelved.open().map(|cart| (shelved, Arc::new(cart))));
        let cart = cart.transpose().map_err(|problem| Trouble::Broken(problem.to_string()));
        match cart.and_then(|cart| Guest::knock(address, code, self.options.library.clone(), cart)) {
            Ok(guest) => self.screen = Screen::Lobby(Box::new(Lobby::Joining { guest, stage: Stage::Knocking })),
            Err(trouble) => self.leave_lobby(&trouble.to_string(), describe(&trouble, self.words())),
        }
    }

    /// A game that was asked for on the command line ends the program, which says why there.
    fn leave_lobby(&mut self, for_terminal: &str, for_player: String) {
        if self.is_first_run {
            self.observer.failed(None, &Fault::new(for_terminal));
            return self.turn_off();
        }
        self.quit();
        self.warn(for_player);
    }

    pub(crate) fn tick_lobby(&mut self) {
        let (Screen::Lobby(lobby), intent) = (&mut self.screen, self.intent) else { return };
        if intent.back {
            return self.quit();
        }
        match &mut **lobby {
            Lobby::Hosting { host, cart, saves } => match host.link().round() {
                Some(round) => {
                    let (link, cart, saves) = (host.link(), cart.clone(), saves.take());
                    self.begin_match(cart, link, &round, saves);
                }
                None if intent.confirm && host.present()[0] > 1 => host.stop_waiting(),
                None => {}
            },
            Lobby::Joining { guest, stage } => match guest.stage() {
                Ok(Stage::Ready(shelved, cart, round)) => {
                    let link = guest.link();
                    self.inserted = Some(shelved);
                    self.begin_match(cart, link, &round, None);
                }
                Ok(Stage::Offered(_)) if intent.confirm || self.options.accepts_cart => guest.accept_cart(),
                Ok(next) => *stage = next,
                Err(trouble) => self.leave_lobby(&trouble.to_string(), describe(&trouble, self.words())),
            },
        }
    }

    fn begin_match(&mut self, cart: Arc<Cart>, link: Link, round: &Round, saves: Option<Writer>) {
        self.controls.seat_for(1);
        match Session::new(cart.clone(), round.log.launch.clone(), Plan { rewind: true, ..self.plan.clone() }, saves) {
            Ok(session) => self.begin(Play::new(session, Some(Match::new(link, round)))),
            Err(fault) => self.fail(Some(&cart), fault),
        }
    }
}

fn describe(trouble: &Trouble, words: &Words) -> String {
    match trouble {
        Trouble::NoAnswer(address) => fill(words.no_answer, address),
        Trouble::OtherEngine(version) => fill(words.other_engine, version),
        Trouble::OtherCart(offer) => fill(words.other_cart, &offer.title),
        Trouble::Full => words.full.into(),
        Trouble::HostLeft => words.host_left.into(),
        Trouble::Broken(cause) => cause.clone(),
    }
}

impl Lobby {
    pub fn draw(&self, painter: &mut Painter) {
        let words = painter.words;
        painter.room(0.0);
        let line = |painter: &mut Painter, inside: Rect, y: i32, text: &str, style: Style| {
            painter.fitted(text, [inside.left, inside.top + y, inside.width()], 2, style);
        };
        let count = |[ready, wanted]: [usize; 2]| fill(words.present, format!("{ready} / {wanted}"));
        match self {
            Self::Hosting { host, cart, .. } => {
                let present = host.present();
                let inside = painter.dialog(
                    &cart.manifest.title,
                    [360, 128],
                    if present[0] > 1 { words.start_hints } else { words.cancel_hints },
                );
                line(painter, inside, 0, words.tell_guests, centered(MIST));
                for (y, label, text) in
                    [(18, words.address, host.address.to_string()), (62, words.code, host.code.to_string())]
                {
                    line(painter, inside, y, label, centered(TEAL));
                    line(
                        painter,
                        inside,
                        y + 13,
                        &text,
                        Style { scale: if text.len() > 24 { 1 } else { 2 }, ..centered(GOLD) },
                    );
                }
                line(painter, inside, 111, &count(present), centered(PAPER));
            }
            Self::Joining { stage, .. } => {
                let hints = if matches!(stage, Stage::Offered(_)) { words.fetch_hints } else { words.cancel_hints };
                let inside = painter.dialog(words.join, [330, 62], hints);
                let status = match stage {
                    Stage::Offered(offer) => {
                        let size = (offer.bytes as f64 / f64::from(1 << 20)).max(0.1);
                        line(
                            painter,
                            inside,
                            4,
                            &format!("{} ({size:.1} MiB)", offer.title),
                            Style { lines: 1, ..centered(GOLD) },
                        );
                        words.offered.into()
                    }
                    Stage::Fetching(part) => {
                        painter.bar(Rect::new(inside.left + 30, inside.top + 46, inside.width() - 60, 4), *part, TEAL);
                        words.fetching.into()
                    }
                    Stage::Waiting(present) => count(*present),
                    Stage::Knocking | Stage::Ready(..) => words.knocking.into(),
                };
                line(painter, inside, 24, &status, centered(PAPER));
            }
        }
    }
}
