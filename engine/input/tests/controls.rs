use cartwheel_input::{Action, Control, Controls, Event, Layout, Model, Source};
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
    Event::Connected { pad, model: Model { id: [1; 16], name: "Pad".into(), device: Device::Pad, is_known: true } }
}

fn pad(pad: usize, button: Button, down: bool) -> Event {
    Event::Button { source: Source::Pad(pad), button, down }
}

fn key(key: KeyCode) -> Event {
    Event::Key { key, down: true }
}

/// Each seat's buttons after the events, with `-` for an empty seat.
fn after(controls: &mut Controls, events: &[Event]) -> String {
    events.iter().for_each(|event| controls.handle(event.clone()));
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
        for (pressed, action) in keys.into_iter().zip(Action::ALL) {
            let mut controls = Controls::default();
            controls.handle(key(pressed));
            let held = controls
                .readings()
                .into_iter()
                .flat_map(|reading| reading.held.into_iter().map(move |held| (reading.layout.source, held)));
            assert_eq!(held.collect::<Vec<_>>(), [(source, action)]);
        }
    }
}

#[test]
fn a_lone_player_who_chooses_a_halfs_key_for_its_own_action_takes_nothing_from_that_half() {
    let ([alone, _, right], mut controls) = (Layout::keyboard(), seated(1, None));
    assert_eq!(controls.bindings.bind(&alone, Action::Up, "ArrowUp"), None);
    assert_eq!(controls.bindings.controls(&right, Action::Up), ["ArrowUp"]);
    assert_eq!(after(&mut controls, &[key(ArrowUp)]), "up|-|-|-");
    controls.bindings.bind(&alone, Action::B, "m");
    assert_eq!(after(&mut controls, &[Event::FocusLost, key(KeyM)]), "b|-|-|-");
}

#[test]
fn binding_a_key_that_is_in_use_exchanges_the_two_and_a_reset_undoes_it() {
    let ([alone, left, _], mut controls) = (Layout::keyboard(), seated(1, None));
    assert_eq!(controls.bindings.bind(&alone, Action::A, "KeyK"), Some((left.clone(), Action::B)));
    assert_eq!(after(&mut controls, &[key(KeyK)]), "a|-|-|-");
    assert_eq!(after(&mut controls, &[Event::FocusLost, key(KeyZ)]), "b|-|-|-");
    controls.bindings.reset(&left);
    assert_eq!(after(&mut controls, &[Event::FocusLost, key(KeyZ)]), "a|-|-|-");
}

#[test]
fn identical_pads_are_bound_apart_and_by_raw_code() {
    let mut controls = seated(2, None);
    let second = controls.layouts().into_iter().find(|layout| layout.source == Source::Pad(1)).unwrap();
    controls.bindings.bind(&second, Action::X, "Button 288");
    let press = |pad| Event::Pad { pad, control: Control::Button(0x1_0120), down: true };
    assert_eq!(after(&mut controls, &[press(0)]), "|-|-|-");
    assert_eq!(after(&mut controls, &[press(1)]), "x|-|-|-");
}

#[test]
fn players_can_change_seats_and_only_a_seated_pad_is_missed() {
    let mut controls = seated(2, Some(pad(0, Button::A, true)));
    assert_eq!(after(&mut controls, &[pad(1, Button::B, true)]), "|b|-|-");
    assert!(controls.swap_seats(0, 1));
    assert_eq!(after(&mut controls, &[]), "b||-|-");
    let missed = [2, 0].map(|pad| {
        controls.handle(Event::Disconnected { pad });
        controls.poll().unplugged
    });
    assert_eq!(missed, [None, Some(1)]);
}

#[test]
fn a_press_or_a_release_shorter_than_a_tick_still_counts_and_losing_focus_releases_everything() {
    let (controls, [down, up]) = (&mut seated(1, None), [true, false].map(|down| pad(0, Button::A, down)));
    let seen = [
        &[down.clone(), up.clone()][..],
        &[],
        std::slice::from_ref(&down),
        &[up, down.clone()],
        &[],
        &[Event::FocusLost],
    ]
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
        events.iter().for_each(|event| controls.handle(event.clone()));
        controls.poll().system_menu
    };
    let (start, select) = (pad(0, Button::Start, true), |number| pad(number, Button::Select, true));
    assert_eq!(
        [opens(&[key(Escape)]), opens(&[select(0), start.clone()]), opens(&[select(1), start])],
        [true, true, false]
    );
}
