//! Long sounds, which are decoded as they play.

use cart::Cart;
use cart::sound::Sound;

use crate::support::listening::{between, frequency, read_wav, rms};
use crate::support::*;

/// Sixteen seconds of a tone that starts at 220 Hz and rises by 20 Hz each second.
fn long_sounds() -> Scratch {
    let scratch = ["ogg", "mp3", "flac"].into_iter().fold(Scratch::new("return {}"), |scratch, kind| {
        scratch.with(&format!("long.{kind}"), std::fs::read(format!("{ROOT}/tests/forms/sounds/long.{kind}")).unwrap())
    });
    scratch.write("cart/main.luau", "audio.play(assets.sound('long.flac')) return {}");
    scratch.run("cart --headless --ticks 960 --wav cart/long.wav").ok();
    scratch
}

#[test]
fn each_format_plays_in_tune_and_loops_with_no_gap_from_a_folder_and_from_a_zip() {
    let scratch = long_sounds();
    for (kind, cart) in [("ogg", "cart"), ("mp3", "a.cart"), ("flac", "a.cart"), ("wav", "cart"), ("wav", "a.cart")] {
        scratch
            .write("cart/main.luau", format!("audio.music(assets.sound('long.{kind}'), {{ pitch = 2 }}) return {{}}"));
        cart::packing::pack(&Cart::open(&scratch.path("cart")).unwrap(), &scratch.path("a.cart"), &mut |_| ()).unwrap();
        scratch.run(&format!("{cart} --headless --ticks 600 --wav out.wav")).ok();
        let [left, _] = read_wav(&scratch.path("out.wav"));
        for half in 0..20 {
            let (start, expected) = (f64::from(half) / 2.0, 2.0 * (220.0 + 20.0 * f64::from(half % 16)));
            assert!((frequency(between(&left, start + 0.1, start + 0.4)) - expected).abs() < 1.0, "{kind} at {start}");
        }
        assert!(left[480..].chunks(240).all(|moment| rms(moment) > 0.25), "{kind}");
    }
}

#[test]
fn a_long_sound_is_not_decoded_when_it_loads_and_starts_exactly_at_any_frame() {
    let scratch = long_sounds();
    let cart = Cart::open(&scratch.path("cart")).unwrap();
    for kind in ["ogg", "mp3", "flac", "wav"] {
        let sound = cart.sound(cart.files.find(&format!("long.{kind}")).unwrap()).unwrap();
        let Sound::Stream(stream) = &*sound else { panic!("{kind} was decoded") };
        let (whole, mut part) = (stream.decode_whole().unwrap().data, Vec::new());
        stream
            .play(400_001, &mut |samples| {
                part.extend_from_slice(samples);
                true
            })
            .unwrap();
        assert!(part == whole[2 * 400_001..] && sound.seconds() == 16.0, "{kind}");
    }
}

#[test]
fn check_finds_damage_in_the_middle_of_a_long_sound_and_playing_survives_it() {
    let mut bytes = std::fs::read(format!("{ROOT}/tests/forms/sounds/long.flac")).unwrap();
    bytes[90_000..110_000].fill(0x55);
    let scratch = Scratch::new("audio.music(assets.sound('a.flac')) return {}").with("a.flac", bytes);
    scratch.run("check cart").refused(&["a.flac"]);
    scratch.run("cart --headless --ticks 1200 --wav out.wav").ok();
}
