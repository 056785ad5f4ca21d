//! Pads, through gilrs.

use std::collections::BTreeMap;

use gilrs::ev::Code;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, Gamepad, Gilrs, GilrsBuilder};
use machine::{Device, Rumble, TICKS_PER_SECOND};

use crate::{Control, Event, Model};

const STICKS: [Axis; 4] = [Axis::LeftStickX, Axis::LeftStickY, Axis::RightStickX, Axis::RightStickY];
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub struct Pads {
    gilrs: Gilrs,
    /// Pads that were there at the start raise no event of their own.
    found_at_start: Vec<Event>,
    /// An effect stops when its handle is dropped.
    effects: BTreeMap<usize, Effect>,
    /// Which way each axis that is not a stick is pushed, by pad and code.
    pushed: BTreeMap<(usize, u32), Option<bool>>,
}

impl Pads {
    /// `mappings` are lines in SDL's format. Those in `SDL_GAMECONTROLLERCONFIG` count too.
    pub fn open(mappings: &str) -> Result<Self, String> {
        let gilrs = GilrsBuilder::new().add_mappings(mappings).build().map_err(|error| error.to_string())?;
        let found_at_start = gilrs.gamepads().map(|(_, pad)| connected(pad)).collect();
        Ok(Self { gilrs, found_at_start, effects: BTreeMap::new(), pushed: BTreeMap::new() })
    }

    /// Passes on everything that has happened since the last call.
    pub fn drain(&mut self, mut handle: impl FnMut(Event)) {
        self.found_at_start.drain(..).for_each(&mut handle);
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let pad = id.into();
            let press = |button, code: Code, down| {
                let control = if button == gilrs::Button::Unknown {
                    Control::Button(code.into_u32())
                } else {
                    Control::Named(button)
                };
                Event::Pad { pad, control, down }
            };
            match event {
                EventType::Connected => handle(connected(self.gilrs.gamepad(id))),
                EventType::Disconnected => handle(Event::Disconnected { pad }),
                EventType::ButtonPressed(button, code) => handle(press(button, code, true)),
                EventType::ButtonReleased(button, code) => handle(press(button, code, false)),
                EventType::AxisChanged(axis, lean, code) => match STICKS.iter().position(|&known| known == axis) {
                    Some(place) => {
                        let (stick, axis) = (place / 2, place % 2);
                        handle(Event::Stick { pad, stick, axis, lean: if axis == 0 { lean } else { -lean } });
                    }
                    None => {
                        let (code, now) = (code.into_u32(), (lean.abs() > 0.5).then_some(lean > 0.0));
                        // A trigger rests at one end, which is no press.
                        let before =
                            self.pushed.insert((pad, code), now).unwrap_or(now.filter(|_| lean > -1.0 && lean < 0.0));
                        for (way, down) in [(before, false), (now, true)].into_iter().filter(|_| before != now) {
                            way.into_iter()
                                .for_each(|way| handle(Event::Pad { pad, control: Control::Axis(code, way), down }));
                        }
                    }
                },
                _ => {}
            }
        }
    }

    /// Does nothing on a pad that cannot rumble.
    pub fn rumble(&mut self, pad: usize, rumble: Rumble) {
        self.effects.remove(&pad);
        let found = self.gilrs.gamepads().find(|(id, found)| usize::from(*id) == pad && found.is_ff_supported());
        let Some((id, _)) = found.filter(|_| rumble.ticks > 0) else { return };
        let time = Ticks::from_ms(rumble.ticks * 1000 / TICKS_PER_SECOND);
        let magnitude = (rumble.strength * f32::from(u16::MAX)) as u16;
        let mut builder = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            builder.add_effect(BaseEffect {
                kind,
                scheduling: Replay { play_for: time, ..Default::default() },
                ..Default::default()
            });
        }
        let effect = builder.repeat(Repeat::For(time)).gamepads(&[id]).finish(&mut self.gilrs);
        self.effects.extend(effect.ok().filter(|effect| effect.play().is_ok()).map(|effect| (pad, effect)));
    }
}

fn connected(pad: Gamepad) -> Event {
    let device = match pad.vendor_id() {
        Some(SONY) => Device::PlayStation,
        Some(NINTENDO) => Device::Nintendo,
        _ => Device::Pad,
    };
    let is_known = pad.button_code(gilrs::Button::South).is_some();
    Event::Connected {
        pad: pad.id().into(),
        model: Model { id: pad.uuid(), name: pad.name().trim().into(), device, is_known },
    }
}
