//! Pads, through gilrs.

use std::collections::BTreeMap;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, EventType, Gamepad, Gilrs};
use machine::{Button, Device, Rumble, TICKS_PER_SECOND};

use crate::{Event, Source};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

pub struct Pads {
    gilrs: Gilrs,
    /// Pads that were there at the start raise no event of their own.
    found_at_start: Vec<Event>,
    /// An effect stops when its handle is dropped.
    effects: BTreeMap<usize, Effect>,
}

impl Pads {
    pub fn open() -> Result<Self, String> {
        let gilrs = Gilrs::new().map_err(|error| error.to_string())?;
        let found_at_start = gilrs.gamepads().map(|(_, pad)| connected(pad)).collect();
        Ok(Self { gilrs, found_at_start, effects: BTreeMap::new() })
    }

    /// Passes on everything that has happened since the last call.
    pub fn drain(&mut self, mut handle: impl FnMut(Event)) {
        self.found_at_start.drain(..).for_each(&mut handle);
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let (pad, source) = (id.into(), Source::Pad(id.into()));
            let event = match event {
                EventType::Connected => Some(connected(self.gilrs.gamepad(id))),
                EventType::Disconnected => Some(Event::Disconnected { pad }),
                EventType::ButtonPressed(gilrs::Button::Mode, _) => Some(Event::SystemMenu),
                EventType::ButtonPressed(pressed, _) => {
                    button(pressed).map(|button| Event::Button { source, button, down: true })
                }
                EventType::ButtonReleased(released, _) => {
                    button(released).map(|button| Event::Button { source, button, down: false })
                }
                EventType::AxisChanged(Axis::LeftStickX, lean, _) => {
                    Some(Event::Stick { pad, stick: 0, axis: 0, lean })
                }
                EventType::AxisChanged(Axis::LeftStickY, lean, _) => {
                    Some(Event::Stick { pad, stick: 0, axis: 1, lean: -lean })
                }
                EventType::AxisChanged(Axis::RightStickX, lean, _) => {
                    Some(Event::Stick { pad, stick: 1, axis: 0, lean })
                }
                EventType::AxisChanged(Axis::RightStickY, lean, _) => {
                    Some(Event::Stick { pad, stick: 1, axis: 1, lean: -lean })
                }
                _ => None,
            };
            event.into_iter().for_each(&mut handle);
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
    Event::Connected { pad: pad.id().into(), model: pad.uuid(), device }
}

/// By position, so `a` is the bottom face button on every pad. The triggers are the console's.
fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match button {
        DPadUp => Button::Up,
        DPadDown => Button::Down,
        DPadLeft => Button::Left,
        DPadRight => Button::Right,
        South => Button::A,
        East => Button::B,
        West => Button::X,
        North => Button::Y,
        LeftTrigger => Button::L,
        RightTrigger => Button::R,
        Start => Button::Start,
        Select => Button::Select,
        _ => return None,
    })
}
