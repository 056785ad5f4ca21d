//! Consoles in separate processes, on loopback.

use std::sync::Arc;

use cart::Cart;
use machine::Launch;
use timeline::net::{Host, Match};
use timeline::{Plan, Replay, Session};

use crate::support::desktop::{Process, wait_for};
use crate::support::relay::{Relay, Weather};
use crate::support::visit::{Log, Visit, shelve};
use crate::support::*;

/// Each press shows in the picture, is heard, rumbles, is saved and is printed.
const DUET: &str = "local counts, beep = save.read('s') or { 0, 0, 0, 0 }, assets.sound('a.sfx')
    print(counts[1], console.language(), math.random(1000))
    return {
        update = function()
            for player = 1, 4 do
                if input.pressed('a', player) then
                    counts[player] += 1
                    save.write('s', counts) audio.play(beep) input.rumble(1, 5, player) print('press', player)
                end
            end
        end,
        draw = function() for player = 1, 4 do gfx.fill_rect(player, 0, 1, 1, counts[player] + (if input.connected(player) then 999 else 0)) end end,
    }";

fn duet() -> Scratch {
    Scratch::new(DUET).manifest("players = 4\nlanguages = ['en', 'zh']").with("a.sfx", "preset coin")
}

fn start(scratch: &Scratch, arguments: &str) -> Process {
    Process::start(scratch.command(CARTWHEEL).args(arguments.split_whitespace()))
}

/// Also gives its address and its code.
fn host(scratch: &Scratch, arguments: &str) -> (Process, String, String) {
    let mut host = start(scratch, &format!("host {arguments} --headless --listen 127.0.0.1:0"));
    let line = host.line();
    let (address, code) = line.split_once(' ').unwrap();
    (host, address.into(), code.into())
}

/// Every console ends with the checksum of the same input played offline.
fn assert_agreement(scratch: &Scratch, cart: &str, players: usize, ticks: u32, weather: Weather) {
    (0..players).for_each(|player| scratch.write(&format!("{player}.txt"), mashing(player as u64, 1, ticks)));
    let flags = |player: usize| format!("--ticks {ticks} --checksum --input {player}.txt --record {player}.replay");
    let (host, address, code) = host(scratch, &format!("{cart} --players {players} --seed 5 {}", flags(0)));
    let relays: Vec<_> = (1..players).map(|_| Relay::new(&address, weather)).collect();
    let guests = relays.iter().zip(1..).map(|(relay, player)| {
        let guest =
            start(scratch, &format!("join {} {code} --headless --cart {cart} {}", relay.address, flags(player)));
        // Seats go in the order of arrival, and the host has answered once both sides have spoken a few times.
        wait_for("the host's answer", || (relay.seen.lock().unwrap().len() > 20).then_some(()));
        guest
    });
    let consoles: Vec<Process> = [host].into_iter().chain(guests).collect();
    scratch.write("all.txt", (0..players).map(|player| mashing(player as u64, player + 1, ticks)).collect::<String>());
    let offline =
        scratch.run(&format!("run {cart} --headless --seed 5 --ticks {ticks} --checksum --input all.txt")).ok();
    for (console, player) in consoles.into_iter().zip(0..) {
        let ran = console.finish();
        assert_eq!((ran.err.as_str(), &ran.out), ("", &offline));
        ran.ok();
        assert_eq!(scratch.run(&format!("replay {player}.replay --headless --checksum")).ok(), offline);
    }
}

#[test]
fn two_games_agree_with_offline_runs_after_ten_thousand_ticks_and_so_do_four_players_on_a_bad_network() {
    let party = format!("{ROOT}/carts/examples/party");
    std::thread::scope(|scope| {
        for (cart, players, ticks) in [("rooftop-rivals", 2, 10_000), ("sky-lancer", 2, 10_000), (&party, 4, 10_000)] {
            scope.spawn(move || assert_agreement(&Scratch::new(""), cart, players, ticks, Weather::BAD));
        }
    });
}

#[test]
fn repeated_reflected_altered_and_oversized_datagrams_change_nothing() {
    assert_agreement(&duet(), "cart", 2, 600, Weather { delay: 5, jitter: 20, loss_percent: 0, meddles: true });
}

#[test]
fn the_hosts_launch_applies_to_all_and_only_the_host_saves_and_nothing_is_sent_in_the_clear() {
    let (scratch, guest_home) = (duet(), Scratch::new(""));
    scratch.write("input.txt", "5 p1 a");
    scratch.run("cart --headless --ticks 9 --input input.txt --saves saves").ok();
    let (host, address, code) = host(&scratch, "cart --seed 7 --lang zh --saves saves --ticks 60 --input input.txt");
    let relay = Relay::new(&address, Weather { loss_percent: 10, ..Weather::default() });
    let join = format!("join {} {} --headless --ticks 60", relay.address, code.to_lowercase().replace('-', ""));
    guest_home.run(&join).refused(&["Scratch", "--accept-cart"]);
    assert!(guest_home.names("home").is_empty());

    let relay = Relay::new(&address, Weather { loss_percent: 10, ..Weather::default() });
    // The seat that the first caller took is free again once its goodbye has come, or it has been silent for long.
    let printed = wait_for("a free seat", || {
        let ran = guest_home.run(&format!("join {} {code} --headless --ticks 60 --accept-cart", relay.address));
        (!ran.err.contains("full")).then(|| ran.ok())
    });
    assert!(printed.starts_with("1\tzh\t") && printed.ends_with("press\t1\n"), "{printed}");
    assert_eq!(host.finish().ok(), printed);
    assert_eq!(
        (guest_home.names("home"), guest_home.names("home/carts")),
        (vec!["carts".to_string()], vec!["scratch.cart".to_string()])
    );
    assert!(scratch.run("cart --headless --ticks 0 --saves saves").ok().starts_with("2\t"));
    assert!(!relay.seen.lock().unwrap().concat().windows(7).any(|bytes| bytes == b"scratch"));
}

#[test]
fn a_wrong_code_another_cart_and_a_cart_for_one_each_get_their_message() {
    let scratch = duet();
    let (_host, address, code) = host(&scratch, "cart");
    let wrong = start(&scratch, &format!("join {address} 0000-0000-0000-0000 --headless"));
    scratch.run(&format!("join {address} {} --headless", &code[1..])).refused(&["the code is wrong"]);
    scratch
        .run(&format!("join {address} {code} --headless --cart sky-lancer"))
        .refused(&["the cart differs", "Scratch"]);
    scratch.run("host kingsblade --headless --listen 127.0.0.1:0").refused(&["for one player"]);
    scratch.run("host sky-lancer --players 3 --headless --listen 127.0.0.1:0").refused(&["at most 2"]);
    wrong.finish().refused(&["no answer", "address", "code"]);
}

/// The host is a mock, built from `docs/netplay.md`.
#[test]
fn a_host_with_another_engine_is_named() {
    use chacha20poly1305::aead::{Aead, KeyInit};
    let (scratch, socket) = (Scratch::new(""), std::net::UdpSocket::bind("127.0.0.1:0").unwrap());
    let guest = start(&scratch, &format!("join {} 0123-4567-89ab-cdef --headless", socket.local_addr().unwrap()));
    let (cipher, mut datagram) =
        (chacha20poly1305::XChaCha20Poly1305::new(b"Cartwheel match 0123456789ABCDEF".into()), [0; 1232]);
    let (size, from) = socket.recv_from(&mut datagram).unwrap();
    let mut nonce: [u8; 24] = datagram[..24].try_into().unwrap();
    assert!(
        cipher
            .decrypt(&nonce.into(), &datagram[24..size])
            .unwrap()
            .starts_with(format!("{}\n", timeline::ENGINE).as_bytes())
    );
    nonce[15] = 1;
    socket
        .send_to(&[&nonce[..], &cipher.encrypt(&nonce.into(), &b"9.9.9\nanything"[..]).unwrap()].concat(), from)
        .unwrap();
    guest.finish().refused(&["version differs", "9.9.9"]);
}

#[test]
fn a_player_who_vanishes_is_reported_and_the_others_carry_on_in_agreement() {
    let scratch = duet();
    scratch.write("input.txt", mashing(1, 1, 2000));
    let flags = "--ticks 2000 --checksum --input input.txt";
    let (mut host, address, code) = host(&scratch, &format!("cart --players 3 {flags} --record host.replay"));
    let relays =
        [(); 2].map(|()| Relay::new(&address, Weather { delay: 15, jitter: 10, loss_percent: 10, meddles: false }));
    let [stayer, leaver] = [0, 1]
        .map(|guest| start(&scratch, &format!("join {} {code} --headless --cart cart {flags}", relays[guest].address)));
    (0..30).for_each(|_| drop(host.line()));
    relays[1].cut();
    let [host, stayer, leaver] = [host, stayer, leaver].map(Process::finish);
    assert!(
        [&host, &stayer].iter().all(|ran| ran.err.matches("has left or dropped out").count() == 1),
        "{}{}",
        host.err,
        stayer.err
    );
    assert!(leaver.err.contains("player 1 has left") && leaver.status == Some(0), "{}", leaver.err);
    assert_eq!(host.ok().lines().last(), stayer.ok().lines().last());
    let replay = Replay::load(&scratch.path("host.replay")).unwrap();
    assert_eq!(
        [0, 1999].map(|tick| replay.input_at(tick).pads.iter().filter(|pad| pad.device.is_some()).count()),
        [3, 2]
    );
    scratch.run("replay host.replay --headless").ok();
}

#[test]
fn a_desync_stops_the_match_and_each_console_keeps_its_replay() {
    let from_tick =
        |tick: u32| format!("return {{ draw = function() gfx.clear(if console.tick() >= {tick} then 1 else 0) end }}");
    let [scratch, other] = [9999, 100].map(|tick| Scratch::new(&from_tick(tick)).manifest("players = 2"));
    // This host offers one cart and runs another, as a console with a fault might.
    let [offered, run] = [&scratch, &other].map(|scratch| Arc::new(Cart::open(&scratch.path("cart")).unwrap()));
    let host = Host::listen(Some("127.0.0.1:0"), offered, Launch::default(), 2).unwrap();
    let guest = start(&scratch, &format!("join {} {} --headless --cart cart", host.address, host.code));
    let (link, log) = (host.into_link(), &mut Log::default());
    let round = wait_for("the guest", || link.round());
    let mut session =
        Session::new(run, round.log.launch.clone(), Plan { rewind: true, ..Plan::default() }, None).unwrap();
    let mut online = Match::new(link, &round);
    session.step(Default::default(), log).unwrap();
    let news = wait_for("the desync", || {
        (0..20).find_map(|_| online.advance(&mut session, Default::default(), false, log).unwrap().news.pop())
    });
    assert!(matches!(news, timeline::net::News::Desync(101..)), "{news:?}");
    let replay = guest.finish().refused(&["out of sync", "replay is kept as"]).err;
    assert!(replay.contains(&scratch.names("home/replays")[0]) && session.recording().unwrap().ticks > 100);
}

#[test]
fn two_consoles_meet_by_pad_and_a_rollback_repeats_no_sound_or_rumble() {
    let (host_home, guest_home) = (duet(), Scratch::new(""));
    shelve(&host_home, "a", DUET);
    ["cart.toml", "a.sfx"]
        .into_iter()
        .for_each(|file| host_home.write(&format!("home/carts/a/{file}"), host_home.read(&format!("cart/{file}"))));
    host_home.write("home/carts/a/a.sfx", "wave sine\nhold 10");
    let (mut host, mut guest) = (Visit::launcher(&host_home), Visit::launcher(&guest_home));
    host.press("x down a");
    let invitation = host.log.warnings.take();
    let (address, code) = invitation.split_once(' ').unwrap();
    let relay = Relay::new(address, Weather { delay: 50, ..Weather::default() });

    guest.press("menu down a");
    for (text, keys) in
        [(relay.address.to_string(), "1234567890.:"), (code.replace('-', ""), timeline::net::Code::ALPHABET)]
    {
        let mut at = 0;
        for place in text.chars().map(|character| keys.find(character).unwrap()) {
            let steps = [("left ", at % 14), ("up ", at / 14), ("down ", place / 14), ("right ", place % 14)];
            guest.press(&(steps.map(|(step, count)| step.repeat(count)).concat() + "a"));
            at = place;
        }
        guest.press("start");
    }
    guest.until("the game to begin", |guest| {
        for visit in [&mut *guest, &mut host].into_iter().filter(|visit| visit.shell.session().is_none()) {
            visit.press("a");
        }
        guest.shell.session().is_some() && host.shell.session().is_some()
    });
    let play = |frames: u32, visits: [&mut Visit; 2]| {
        let [host, guest] = visits;
        for _ in 0..frames {
            host.tick(1);
            guest.tick(1);
            std::thread::sleep(std::time::Duration::from_millis(16));
        }
    };
    wait_for("the first ticks", || {
        play(10, [&mut host, &mut guest]);
        (host.ticks() > 120).then_some(())
    });
    host.printed();
    host.shell.effects.clear();
    // The guest's d-pad makes the host's guesses wrong again and again, around the host's own presses.
    for step in 0..40 {
        guest.hold(input::Action::Left, step % 2 == 0);
        host.hold(input::Action::A, step % 10 == 0);
        play(3, [&mut host, &mut guest]);
    }
    play(60, [&mut host, &mut guest]);
    let rumbles = host.shell.effects.iter().filter(|effect| matches!(effect, shell::Effect::Rumble { .. })).count();
    assert_eq!((host.printed(), rumbles, host.shell.effects.len() - rumbles), ("press\t1\n".repeat(4), 4, 4));
    assert!(!guest_home.path("home/saves").exists());
}
