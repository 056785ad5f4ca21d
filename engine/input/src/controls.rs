//! Gathers events into each tick's input.

use std::collections::BTreeMap;

use machine::{Button, Buttons, Device, Input};

use crate::controller::Controller;
use crate::seats::Seats;
use crate::{Event, Source};

/// One tick's worth of input.
#[derive(Debug, Default)]
pub struct Poll {
    /// For the cart.
    pub input: Input,
    /// For the console's menus, which anyone may work.
    pub held: Buttons,
    pub pressed: Buttons,
    pub system_menu: bool,
}

#[derive(Default)]
pub struct Controls {
    controllers: BTreeMap<Source, Controller>,
    pads: BTreeMap<usize, ([u8; 16], Device)>,
    /// `None` in a one-player cart, where everything drives player 1.
    seats: Option<Seats>,
    /// Buttons that a menu has used, which the cart does not see until they have come up.
    spent: BTreeMap<Source, Buttons>,
    last_used: Option<Source>,
    pointer: [i16; 2],
    system_menu: bool,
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
            Event::Button { source, button, down } => {
                let controller = self.controllers.entry(source).or_default();
                if controller.set_button(button, down) {
                    let chord = [Button::Start, Button::Select];
                    self.system_menu |=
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
            Event::Connected { pad, model, device } => {
                if self.pads.insert(pad, (model, device)).is_none() {
                    self.seats.iter_mut().for_each(|seats| seats.plug(pad, model));
                }
            }
            Event::Disconnected { pad } => {
                self.controllers.remove(&Source::Pad(pad));
                self.last_used.take_if(|source| *source == Source::Pad(pad));
                if let Some(((model, _), seats)) = self.pads.remove(&pad).zip(self.seats.as_mut()) {
                    seats.unplug(pad, model);
                }
            }
            Event::SystemMenu => self.system_menu = true,
            Event::FocusLost => self.controllers.clear(),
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

    pub fn poll(&mut self) -> Poll {
        let mut poll = Poll { system_menu: std::mem::take(&mut self.system_menu), ..Poll::default() };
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
    fn source_in(&self, seat: usize) -> Option<Source> {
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
            Source::Pad(pad) => self.pads.get(&pad).map_or(Device::Pad, |&(_, device)| device),
            Source::LeftKeys => Device::KeyboardLeft,
            Source::RightKeys if self.seats.as_ref().is_some_and(Seats::keyboard_is_split) => Device::KeyboardRight,
            _ => Device::Keyboard,
        }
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
