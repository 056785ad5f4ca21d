//! The mixer, measured from what it renders.

use std::sync::Arc;

use audio::{Conductor, Cue, Mixer};
use machine::{SoundCommand, Voice};

use crate::support::listening::*;
use crate::support::*;

/// `at[n]` runs on tick n. `tone` is a second of 500 Hz at half scale, and `high` is 2 kHz.
fn scene(at: &str) -> Scratch {
    let main = format!(
        "local tone, high, voice = assets.sound('tone.wav'), assets.sound('high.wav'), nil\nlocal at = {{ {at} }}\n\
         return {{ update = function() (at[console.tick()] or type)(0) end }}"
    );
    Scratch::new(&main)
        .with("tone.wav", sine_wav(48_000, 500.0, 0.5, 1.0))
        .with("high.wav", sine_wav(11_025, 2000.0, 0.5, 1.0))
}

#[test]
fn a_sound_starts_on_its_tick_and_keeps_its_own_samples_in_each_ear() {
    let [left, right] = listen(&scene("[6] = function() audio.play(tone) end"), 90);
    assert_eq!((left.len(), &left), (72_000, &right));
    for (frame, sample) in left.iter().enumerate() {
        let own = if (4800..52_800).contains(&frame) {
            0.5 * (std::f64::consts::TAU * 500.0 * frame as f64 / RATE).sin()
        } else {
            0.0
        };
        assert_near(*sample, own, 2e-5);
    }
}

#[test]
fn volume_pan_pitch_and_rate_do_what_they_say() {
    let [left, right] = listen(
        &scene(
            "[0] = function() audio.play(tone, { volume = 0.5, pan = 1, pitch = 1.5 }) audio.play(high, { pan = -1 }) end",
        ),
        70,
    );
    assert_near(frequency(between(&right, 0.1, 0.6)), 750.0, 0.05);
    assert_near(peak(&right), 0.25, 0.001);
    assert_eq!(peak(between(&right, 0.67, 1.1)), 0.0);
    assert_near(frequency(between(&left, 0.1, 0.9)), 2000.0, 0.1);
    assert_near(amplitude(between(&left, 0.1, 0.9), 2000.0), 0.5, 0.015);
}

#[test]
fn ogg_vorbis_keeps_its_channels_pitch_and_length() {
    let scratch = Scratch::new("local s = assets.sound('a.ogg') assert(s.seconds == 1) audio.play(s) return {}")
        .with("a.ogg", include_bytes!("fixtures/tones.ogg"));
    for (ear, hertz) in listen(&scratch, 60).iter().zip([440.0, 660.0]) {
        assert_near(frequency(between(ear, 0.1, 0.9)), hertz, 0.2);
        assert_near(amplitude(between(ear, 0.1, 0.9), hertz), 0.5, 0.03);
    }
}

#[test]
fn loops_stops_and_changes_do_not_click() {
    let at = "[0] = function() voice = audio.play(tone, { loop = true, pitch = 0.37 }) end, \
              [200] = function() audio.adjust(voice, { volume = 0.2, pan = 1 }) end, [301] = function() audio.stop(voice) end";
    let [left, right] = listen(&scene(at), 320);
    let natural = 0.5 * std::f64::consts::TAU * 185.0 / RATE;
    assert!(steepest(&left).max(steepest(&right)) < 1.15 * natural);
    assert_near(rms(between(&right, 2.6, 2.8)), 0.5 / 2f64.sqrt(), 0.005);
    assert_eq!((peak(between(&left, 3.4, 5.0)), peak(between(&right, 5.05, 5.3))), (0.0, 0.0));
}

#[test]
fn the_sixty_fifth_sound_takes_the_oldest_voice_without_a_click() {
    let at = "[0] = function() audio.play(high, { loop = true, volume = 0 }) voice = audio.play(tone, { pitch = 0.37 }) end, \
              [20] = function() for _ = 1, 62 do audio.play(high, { volume = 0 }) end assert(audio.playing(voice)) end, \
              [31] = function() audio.play(high, { volume = 0 }) assert(not audio.playing(voice) and audio.playing(1)) end";
    let [left, _] = listen(&scene(at), 50);
    assert!(
        steepest(&left) < 0.014 && peak(between(&left, 0.5, 0.51)) > 0.49 && peak(between(&left, 0.53, 0.8)) == 0.0
    );
}

#[test]
fn playing_is_counted_in_ticks() {
    let at = "[0] = function() voice = audio.play(tone, { pitch = 2 }) end, [29] = function() print(audio.playing(voice)) end, [30] = function() print(audio.playing(voice)) end";
    assert_eq!(scene(at).ticks(40).ok(), "true\nfalse\n");
}

#[test]
fn music_loops_cross_fades_and_is_not_restarted_by_asking_again() {
    let at = "[0] = function() voice = audio.music(tone) end, [45] = function() assert(audio.music(tone) == voice) end, \
              [90] = function() audio.music(high, { fade = 60 }) end, [180] = function() audio.stop_music(30) end";
    let [left, _] = listen(&scene(at), 220);
    for (time, old, new) in [
        (1.2, 0.5, 0.0),
        (1.75, 0.375, 0.125),
        (2.25, 0.125, 0.375),
        (2.8, 0.0, 0.5),
        (3.25, 0.0, 0.25),
        (3.6, 0.0, 0.0),
    ] {
        let moment = between(&left, time - 0.02, time + 0.02);
        assert_near(amplitude(moment, 500.0), old, 0.01);
        assert_near(amplitude(moment, 2000.0), new, 0.02);
    }
}

#[test]
fn the_limiter_holds_a_loud_mix_under_full_scale_without_distorting_it_and_lets_go() {
    let at = "[0] = function() for _ = 1, 12 do audio.play(tone) end end, [150] = function() audio.play(tone) end";
    let [left, _] = listen(&scene(at), 210);
    let loud = between(&left, 0.1, 0.9);
    assert!(peak(&left) < 0.991 && amplitude(loud, 500.0) > 0.97 && amplitude(loud, 1500.0) < 0.001);
    assert_near(peak(between(&left, 2.6, 3.4)), 0.5, 0.001);
}

#[test]
fn any_device_rate_gets_the_same_pitch_and_a_paused_cart_keeps_its_place() {
    let scratch = scene("").with("a.song", "== instrument i\nwave sine\n== channel\n@i o4 a1");
    let cart = cart::Cart::open(&scratch.path("cart")).unwrap();
    for (path, hertz) in [("tone.wav", 500.0), ("a.song", 440.0)] {
        let sound: Arc<_> = cart.sound(cart.files.find(path).unwrap()).unwrap();
        for rate in [8000, 44_100, 192_000] {
            let mut mixer = Mixer::default();
            let mut half_second = |cue| {
                let mut frames = vec![[0.0; 2]; rate as usize / 2];
                mixer.apply(cue, drop);
                mixer.render(&mut frames, rate, drop);
                frames[frames.len() / 4..frames.len() * 3 / 4]
                    .iter()
                    .map(|frame| f64::from(frame[0]))
                    .collect::<Vec<_>>()
            };
            let first = half_second(Conductor::new(true).cue(
                &SoundCommand { slot: 0, voice: Some(Voice::new(1, sound.clone())), fade_ticks: 0 },
                &Default::default(),
            ));
            assert_near(frequency(&first) * f64::from(rate) / RATE, hertz, 0.2);
            assert_eq!(peak(&half_second(Cue::pause_cart(true))), 0.0);
            assert!(peak(&half_second(Cue::pause_cart(false))) > 0.1);
        }
    }
}

#[test]
fn stereo_is_spread_over_any_format_and_channel_count() {
    let frames = [[0.5, -0.25]];
    let (mut mono, mut surround, mut unsigned) = ([0i16], [9.0f32; 6], [0u8; 3]);
    audio::spread(&frames, &mut mono, 1);
    audio::spread(&frames, &mut surround, 6);
    audio::spread(&frames, &mut unsigned, 3);
    assert_eq!((mono, surround, unsigned), ([4096], [0.5, -0.25, 0.0, 0.0, 0.0, 0.0], [192, 96, 128]));
}
