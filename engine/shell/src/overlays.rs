//! What lies over the screen and takes the player's input: menus, and the dialogs that they open.

use input::Poll;

use crate::binder::Binder;
use crate::chimes::Chime;
use crate::entry::{Entry, Outcome};
use crate::menu::{Menu, Page};
use crate::play::Play;
use crate::tester::Tester;
use crate::theme::Painter;
use crate::words::fill;
use crate::{Shell, pages};

pub enum Overlay {
    Menu(Menu),
    Binder(Binder),
    Tester(Tester),
    Entry(Entry),
}

impl Overlay {
    pub fn draw(&self, painter: &mut Painter) {
        match self {
            Self::Menu(menu) => menu.draw(painter),
            Self::Binder(binder) => binder.draw(painter),
            Self::Tester(tester) => tester.draw(painter),
            Self::Entry(entry) => entry.draw(painter),
        }
    }
}

impl Shell<'_> {
    pub(crate) fn open(&mut self, page: impl Fn(&Shell) -> Page + 'static) {
        self.overlays.push(Overlay::Menu(Menu::new(self, page)));
    }

    pub(crate) fn close_menus(&mut self) {
        self.overlays.clear();
        self.controls.spend_held_buttons();
    }

    /// Opens and closes overlays, and gives the top one its turn.
    pub(crate) fn route(&mut self, poll: &Poll) {
        let is_binding = matches!(self.overlays.last(), Some(Overlay::Binder(_)));
        let unplugged = poll.unplugged.filter(|_| self.is_playing() && self.play().is_some_and(Play::is_live));
        match (&poll.heard, self.overlays.last()) {
            (Some((layout, _)), _) if poll.needs_setting_up && !is_binding && !self.is_playing() => {
                let layout = layout.clone();
                let binder = Binder::new(layout.clone(), layout.actions());
                self.open(move |shell| pages::remap(shell, &layout));
                self.overlays.push(Overlay::Binder(binder));
            }
            (_, None) if poll.system_menu || unplugged.is_some() => {
                self.chime(Chime::Confirm);
                self.open(move |shell| pages::system(shell, unplugged));
            }
            (_, Some(Overlay::Menu(_))) if poll.system_menu => {
                self.chime(Chime::Back);
                self.close_menus();
            }
            (_, Some(Overlay::Menu(_))) if self.intent.back => self.go_back(),
            (_, Some(_)) if poll.system_menu => self.go_back(),
            _ => self.tick_overlay(poll),
        }
    }

    fn go_back(&mut self) {
        self.chime(Chime::Back);
        self.overlays.pop();
        self.controls.spend_held_buttons();
        self.refresh_menu();
    }

    pub(crate) fn refresh_menu(&mut self) {
        if let Some(Overlay::Menu(mut menu)) = self.overlays.pop_if(|top| matches!(top, Overlay::Menu(_))) {
            menu.refresh(self);
            self.overlays.push(Overlay::Menu(menu));
        }
    }

    fn tick_overlay(&mut self, poll: &Poll) {
        match self.overlays.last_mut() {
            None => {}
            Some(Overlay::Menu(menu)) => {
                let Some((chime, act)) = menu.update(self.intent) else { return };
                act.into_iter().for_each(|(act, step)| act(self, step));
                self.chime(chime);
                self.refresh_menu();
            }
            Some(Overlay::Tester(tester)) => {
                let has_left = tester.update(poll);
                if has_left {
                    self.go_back();
                }
            }
            Some(Overlay::Entry(entry)) => match entry.update(poll, self.intent) {
                Some(Outcome::Cancelled) => self.go_back(),
                Some(Outcome::Done) => {
                    let (done, text) = (entry.done.clone(), entry.text.clone());
                    self.chime(Chime::Confirm);
                    done(self, &text);
                }
                None if poll.pressed.0 != 0 || !poll.typed.is_empty() => self.chime(Chime::Move),
                None => {}
            },
            Some(Overlay::Binder(binder)) => {
                let (bound, layout, is_done) = (binder.update(poll), binder.layout.clone(), binder.is_done());
                if let Some((action, control)) = bound {
                    let (words, control) = (self.words(), control.to_string());
                    let had_control = !self.settings.controls.controls(&layout, action).is_empty();
                    let displaced = self.settings.controls.clone().bind(&layout, action, &control);
                    self.change_settings(|settings| drop(settings.controls.bind(&layout, action, &control)));
                    self.chime(Chime::Confirm);
                    if let Some((other_layout, other)) = displaced {
                        self.inform(fill(
                            if had_control { words.exchanged } else { words.taken },
                            format!("{} ({})", words.action(other), words.layout(&other_layout)),
                        ));
                    }
                }
                if is_done {
                    self.overlays.pop();
                    self.refresh_menu();
                }
            }
        }
    }
}
