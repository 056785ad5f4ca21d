use cartwheel_input::{Controls, Event, Source, key_event};
use machine::{Button, Device};
use winit::keyboard::KeyCode::{self, *};

fn seated(players: usize, launcher: Option<Event>) -> Controls {
    let mut controls = Controls::default();
    (0..3).for_each(|pad| controls.handle(plug(pad)));
    launcher.into_iter().chain([Event::FocusLost]).for_each(|event| controls.handle(event));
    controls.seat_for(players);
    controls
}

fn plug(pad: usize) -> Event {
    Event::Connected { pad, model: [1; 16], device: Device::Pad }
}

fn pad(pad: usize, button: Button, down: bool) -> Event {
    Event::Button { source: Source::Pad(pad), button, down }
}

fn key(key: KeyCode) -> Event {
    key_event(key, true).unwrap()
}

/// Each seat's buttons after the events, with `-` for an empty seat.
fn after(controls: &mut Controls, events: &[Event]) -> String {
    events.iter().for_each(|&event| controls.handle(event));
    let seats = controls.poll().input.pads.map(|pad| {
        let held = Button::ALL.iter().zip(Button::NAMES).filter(|(button, _)| pad.buttons.has(**button));
        pad.device.map_or("-".into(), |_| held.map(|(_, name)| *name).collect::<Vec<_>>().join("+"))
    });
    seats.join("|")
}

#[test]
fn in_a_one_player_cart_everything_drives_player_one() {
    assert_eq!(
        after(
            &mut seated(1, None),
            &[pad(0, Button::A, true), pad(1, Button::B, true), key(KeyW), key(ArrowLeft), key(KeyC)]
        ),
        "up+left+a+b+x|-|-|-"
    );
}

#[test]
fn the_launcher_is_first_and_others_sit_in_the_order_of_presses_that_reach_the_cart() {
    let controls = &mut seated(3, Some(pad(1, Button::A, true)));
    assert_eq!(after(controls, &[]), "|-|-|-");
    assert_eq!(
        after(controls, &[pad(2, Button::X, true), key(KeyJ), pad(0, Button::Y, true), pad(1, Button::B, true)]),
        "b|x|a|-"
    );
}

#[test]
fn a_seat_waits_for_its_pad_even_under_a_new_number() {
    let controls = &mut seated(4, Some(pad(0, Button::A, true)));
    after(controls, &[pad(1, Button::A, true), pad(2, Button::A, true)]);
    assert_eq!(after(controls, &[Event::Disconnected { pad: 0 }, Event::Disconnected { pad: 1 }]), "-|-|a|-");
    assert_eq!(after(controls, &[plug(1), pad(1, Button::B, true)]), "-|b|a|-");
    assert_eq!(after(controls, &[plug(7), pad(7, Button::Y, true)]), "y|b|a|-");
}

#[test]
fn the_shared_keys_serve_one_keyboard_player_and_the_left_layout_has_the_lower_seat() {
    let controls = &mut seated(2, Some(key(Enter)));
    assert_eq!(after(controls, &[key(ArrowUp), key(KeyZ)]), "up+a|-|-|-");
    assert_eq!(after(controls, &[key(KeyD), key(Period)]), "right|up+b|-|-");
    assert_eq!(
        controls.poll().input.pads.map(|pad| pad.device)[..2],
        [Some(Device::KeyboardLeft), Some(Device::KeyboardRight)]
    );
}

#[test]
fn each_layout_has_all_twelve_buttons() {
    let arrows = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight];
    for (source, keys) in [
        (Source::LeftKeys, [KeyW, KeyS, KeyA, KeyD, KeyJ, KeyK, KeyL, KeyI, KeyU, KeyO, Space, KeyQ].to_vec()),
        (
            Source::RightKeys,
            [&arrows[..], &[Numpad1, Numpad2, Numpad3, Numpad5, Numpad4, Numpad6, NumpadEnter, Numpad0]].concat(),
        ),
        (
            Source::RightKeys,
            [&arrows[..], &[Comma, Period, Slash, Semicolon, BracketLeft, BracketRight, ShiftRight, Quote]].concat(),
        ),
    ] {
        assert!(keys.into_iter().map(key).eq(Button::ALL[..12].iter().map(|&button| Event::Button {
            source,
            button,
            down: true
        })));
    }
}

#[test]
fn a_press_or_a_release_shorter_than_a_tick_still_counts_and_losing_focus_releases_everything() {
    let (controls, [down, up]) = (&mut seated(1, None), [true, false].map(|down| pad(0, Button::A, down)));
    let seen = [&[down, up][..], &[], &[down], &[up, down], &[], &[Event::FocusLost]]
        .map(|events| after(controls, events).starts_with('a'));
    assert_eq!(seen, [true, false, true, false, true, false]);
}

#[test]
fn the_stick_has_a_dead_zone_and_works_the_d_pad_without_flicker() {
    let controls = &mut seated(1, None);
    let seen = [0.15, 0.45, 0.6, 0.4, 0.3, -1.0].map(|lean| {
        controls.handle(Event::Stick { pad: 0, stick: 0, axis: 0, lean });
        let pad = controls.poll().input.pads[0];
        (pad.sticks[0][0], pad.buttons.has(Button::Right), pad.buttons.has(Button::Left))
    });
    assert_eq!(
        seen,
        [
            (0, false, false),
            (40, false, false),
            (64, true, false),
            (32, true, false),
            (16, false, false),
            (-127, false, true)
        ]
    );
}

#[test]
fn escape_or_start_with_select_on_one_device_opens_the_system_menu() {
    let opens = |events: &[Event]| {
        let mut controls = seated(2, None);
        events.iter().for_each(|&event| controls.handle(event));
        controls.poll().system_menu
    };
    let (start, select) = (pad(0, Button::Start, true), |number| pad(number, Button::Select, true));
    assert_eq!([opens(&[key(Escape)]), opens(&[select(0), start]), opens(&[select(1), start])], [true, true, false]);
}
