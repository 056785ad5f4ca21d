//! Gathers events into each tick's input.

use std::collections::{BTreeMap, BTreeSet};

use machine::{Button, Buttons, Device, Input};
use winit::keyboard::KeyCode;

use crate::controller::Controller;
use crate::seats::Seats;
use crate::{Action, Bindings, Control, Event, Layout, Model, Source};

/// One tick's worth of input.
#[derive(Debug, Default)]
pub struct Poll {
    /// For the cart.
    pub input: Input,
    /// For the console's menus, which anyone may work.
    pub held: Buttons,
    pub pressed: Buttons,
    pub system_menu: bool,
    pub rewind: bool,
    pub fast_forward: bool,
    pub typed: String,
    /// The seat of a pad that has just been unplugged in play.
    pub unplugged: Option<usize>,
    /// The last control that went down, whatever it is bound to, with a layout of its device.
    pub heard: Option<(Layout, Control)>,
    /// Whether that was on a pad which can do nothing until it is set up.
    pub needs_setting_up: bool,
}

/// What one layout's player is holding.
pub struct Reading {
    pub layout: Layout,
    pub held: Vec<Action>,
    pub sticks: [[i8; 2]; 2],
}

#[derive(Default)]
pub struct Controls {
    controllers: BTreeMap<Source, Controller>,
    pub bindings: Bindings,
    /// While a menu waits for a control to bind, presses do nothing else.
    pub is_listening: bool,
    /// While a menu takes text, only the arrows and Enter are buttons.
    pub is_typing: bool,
    pads: BTreeMap<usize, (Model, Layout)>,
    /// Those of the console's own actions that are held.
    held_actions: BTreeSet<(Source, Action)>,
    /// `None` in a one-player cart, where everything drives player 1.
    seats: Option<Seats>,
    /// Buttons that a menu has used, which the cart does not see until they have come up.
    spent: BTreeMap<Source, Buttons>,
    last_used: Option<Source>,
    pointer: [i16; 2],
    /// What has happened since the last poll.
    news: Poll,
}

impl Controls {
    /// Empties the seats for a new cart. Whoever launched it is player 1.
    pub fn seat_for(&mut self, players: usize) {
        self.seats = (players > 1).then(|| Seats::new(players));
        if let Some((seats, launcher)) = self.seats.as_mut().zip(self.last_used) {
            seats.claim(launcher);
        }
    }

    pub fn players(&self) -> usize {
        self.seats.as_ref().map_or(1, |seats| seats.players)
    }

    /// Hides from the cart the buttons that are down now, other than directions.
    pub fn spend_held_buttons(&mut self) {
        self.spent = self
            .controllers
            .iter()
            .map(|(&source, controller)| (source, controller.held().without(Buttons::DIRECTIONS)))
            .collect();
    }

    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key { key: KeyCode::Escape, down } => self.news.system_menu |= down,
            Event::Key { key, down: true } if self.is_typing => {
                use KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};
                if [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter].contains(&key) {
                    self.press(&Layout::keyboard()[0], Control::Key(key), true);
                }
            }
            Event::Key { key, down } => self.press(&Layout::keyboard()[0], Control::Key(key), down),
            Event::Typed(character) => self.news.typed.push(character),
            Event::Pad { pad, control, down } => {
                if let Some((model, layout)) = self.pads.get(&pad).cloned() {
                    self.news.needs_setting_up |= down && !model.is_known && !self.bindings.is_changed(&layout);
                    self.press(&layout, control, down);
                }
            }
            Event::Button { source, button, down } => {
                let controller = self.controllers.entry(source).or_default();
                if controller.set_button(button, down) {
                    let chord = [Button::Start, Button::Select];
                    self.news.system_menu |=
                        chord.contains(&button) && chord.iter().all(|&button| controller.held().has(button));
                    self.last_used = Some(source);
                }
            }
            Event::Stick { pad, stick, axis, lean } => {
                if self.controllers.entry(Source::Pad(pad)).or_default().set_stick(stick, axis, lean) {
                    self.last_used = Some(Source::Pad(pad));
                }
            }
            Event::Pointer(position) => self.pointer = position,
            Event::Connected { pad, ref model } if !self.pads.contains_key(&pad) => {
                // Identical pads each have their own layout, in the order of plugging in.
                let mut names = (1..).map(|number| format!("{} #{number}", model.name));
                let name =
                    names.find(|name| self.pads.values().all(|(_, layout)| layout.name != *name)).unwrap_or_default();
                self.pads.insert(pad, (model.clone(), Layout { source: Source::Pad(pad), name }));
                self.seats.iter_mut().for_each(|seats| seats.plug(pad, model.id));
            }
            Event::Connected { .. } => {}
            Event::Disconnected { pad } => {
                let source = Source::Pad(pad);
                self.controllers.remove(&source);
                self.held_actions.retain(|(holder, _)| *holder != source);
                let was_in_use = self.last_used.take_if(|used| *used == source).map(|_| 0);
                self.news.unplugged =
                    self.seats.as_ref().map_or(was_in_use, |seats| seats.of(source)).or(self.news.unplugged);
                if let Some(((model, _), seats)) = self.pads.remove(&pad).zip(self.seats.as_mut()) {
                    seats.unplug(pad, model.id);
                }
            }
            Event::FocusLost => self.release_all(),
        }
        // Seats go in the order of presses, even within one tick.
        let pressed = match event {
            Event::Button { source, down: true, .. } => Some(source).filter(|&source| source != Source::Mouse),
            Event::Stick { pad, .. } => self.last_used.filter(|&source| source == Source::Pad(pad)),
            _ => None,
        };
        if let Some((seats, source)) = self.seats.as_mut().zip(pressed) {
            seats.claim(source);
        }
    }

    fn press(&mut self, layout: &Layout, control: Control, down: bool) {
        if down {
            self.news.heard = Some((layout.clone(), control));
        }
        if down && self.is_listening {
            return;
        }
        for (Layout { source, .. }, action) in self.bindings.uses(layout, &control.to_string()) {
            match (action.button(), down) {
                (Some(button), _) => self.handle(Event::Button { source, button, down }),
                (None, true) => {
                    self.news.system_menu |= self.held_actions.insert((source, action)) && action == Action::Menu
                }
                (None, false) => _ = self.held_actions.remove(&(source, action)),
            }
        }
    }

    pub fn release_all(&mut self) {
        self.controllers.clear();
        self.held_actions.clear();
    }

    pub fn poll(&mut self) -> Poll {
        let holds = |wanted: Action| self.held_actions.iter().any(|(_, action)| *action == wanted);
        let (rewind, fast_forward) = (holds(Action::Rewind), holds(Action::FastForward));
        let mut poll = Poll { rewind, fast_forward, ..std::mem::take(&mut self.news) };
        poll.input.pointer = self.pointer;
        for (&source, controller) in &mut self.controllers {
            let (held, pressed) = controller.advance();
            poll.held |= held;
            poll.pressed |= pressed;
            let spent = self.spent.entry(source).or_default();
            spent.0 &= held.0;
            if let Some(seat) = self.seats.as_ref().map_or(Some(0), |seats| seats.of(source)) {
                let pad = &mut poll.input.pads[seat];
                pad.buttons |= held.without(*spent);
                for (stick, lean) in pad.sticks.iter_mut().zip(controller.sticks()).filter(|(_, lean)| *lean != [0; 2])
                {
                    *stick = lean;
                }
            }
        }
        for (seat, pad) in poll.input.pads.iter_mut().enumerate() {
            pad.device = self.source_in(seat).map(|source| self.device_of(source));
        }
        poll
    }

    /// Until someone presses something, player 1 is whatever they are most likely to pick up.
    pub fn source_in(&self, seat: usize) -> Option<Source> {
        match &self.seats {
            Some(seats) if !seats.is_empty() => seats.occupant(seat),
            _ => (seat == 0).then(|| self.likeliest_source()),
        }
    }

    fn likeliest_source(&self) -> Source {
        self.last_used.or(self.pads.keys().next().map(|&pad| Source::Pad(pad))).unwrap_or(Source::SharedKeys)
    }

    fn device_of(&self, source: Source) -> Device {
        match source {
            Source::Pad(pad) => self.pads.get(&pad).map_or(Device::Pad, |(model, _)| model.device),
            Source::LeftKeys => Device::KeyboardLeft,
            Source::RightKeys if self.seats.as_ref().is_some_and(Seats::keyboard_is_split) => Device::KeyboardRight,
            _ => Device::Keyboard,
        }
    }

    /// The keyboard's, then each pad's.
    pub fn layouts(&self) -> Vec<Layout> {
        Layout::keyboard().into_iter().chain(self.pads.values().map(|(_, layout)| layout.clone())).collect()
    }

    pub fn readings(&self) -> Vec<Reading> {
        let read = |layout: Layout| {
            let controller = self.controllers.get(&layout.source);
            let is_held = |action: &Action| match action.button() {
                Some(button) => controller.is_some_and(|controller| controller.held().has(button)),
                None => self.held_actions.contains(&(layout.source, *action)),
            };
            let sticks = controller.map(Controller::sticks).unwrap_or_default();
            Reading { held: Action::ALL.into_iter().filter(is_held).collect(), sticks, layout }
        };
        self.layouts().into_iter().map(read).collect()
    }

    /// Says whether both were taken.
    pub fn swap_seats(&mut self, first: usize, second: usize) -> bool {
        self.seats.as_mut().is_some_and(|seats| seats.swap(first, second))
    }

    /// What the player has put in place of a button's usual control, on the device that menus name buttons for.
    pub fn rebound(&self, button: Button) -> Option<String> {
        let source = match self.menu_device() {
            Device::Keyboard => Source::SharedKeys,
            _ => self.likeliest_source(),
        };
        let layout = self
            .layouts()
            .into_iter()
            .find(|layout| layout.source == source)
            .filter(|layout| self.bindings.is_changed(layout))?;
        let [own, usual] = [&self.bindings, &Bindings::default()]
            .map(|bindings| bindings.controls(&layout, Action::ALL[button as usize]));
        let [_, left_half, _] = Layout::keyboard();
        let lent = self.bindings.controls(&left_half, Action::ALL[button as usize]);
        own.first().or(lent.first().filter(|_| source == Source::SharedKeys)).filter(|_| own != usual).cloned()
    }

    /// The device that menus should name buttons for.
    pub fn menu_device(&self) -> Device {
        self.device_of(self.likeliest_source())
    }

    /// The pad that a player is holding, to rumble.
    pub fn pad_in(&self, seat: usize) -> Option<usize> {
        if let Source::Pad(pad) = self.source_in(seat)? { Some(pad) } else { None }
    }
}
