//! Effects and songs, measured from the rendered sound.

use crate::support::listening::*;
use crate::support::*;

const PURE: &str = "== instrument pure\nwave = sine\nsustain = 1\nrelease = 0\nvolume = 1\n";

fn scratch(file: &str, text: &str) -> Scratch {
    let function = if file.ends_with("song") { "music" } else { "play" };
    Scratch::new(&format!("audio.{function}(assets.sound('{file}')) return {{}}"))
        .with(file, text)
        .with("tone.wav", sine_wav(22_050, 300.0, 0.5, 2.0))
}

fn hear(file: &str, text: &str, seconds: f64) -> Vec<f64> {
    let [left, _] = listen(&scratch(file, text), (seconds * 60.0) as u32);
    left
}

fn hertz(semitones_from_a4: f64) -> f64 {
    440.0 * (semitones_from_a4 / 12.0).exp2()
}

/// When each sound starts after a silence.
fn onsets(samples: &[f64]) -> Vec<f64> {
    let sounding = |&at: &usize| samples[at].abs() > 2e-4 && peak(&samples[at.saturating_sub(100)..at]) <= 2e-4;
    (0..samples.len()).filter(sounding).map(|at| at as f64 / RATE).collect()
}

#[track_caller]
fn assert_onsets(samples: &[f64], expected: &[f64]) {
    let found = onsets(samples);
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 3e-4),
        "{found:?}"
    );
}

#[test]
fn notes_have_their_pitches_and_their_times() {
    let song = format!(
        "tempo = 120\n{PURE}== pattern p\nc8\n== channel\n@pure q8 o4 a4 > c#8. r16 l8 < b- ^ $p+2 k-12 $p | [e12]3 r2."
    );
    let heard = hear("a.song", &song, 4.0);
    let notes = [
        (0.0, 0.0),
        (0.5, 4.0),
        (1.0, 1.0),
        (1.5, -7.0),
        (1.75, -21.0),
        (2.0, -17.0),
        (2.0 + 1.0 / 6.0, -17.0),
        (2.0 + 1.0 / 3.0, -17.0),
    ];
    assert_onsets(&heard, &notes.map(|(time, _)| time));
    notes.iter().for_each(|&(time, pitch)| {
        assert_near(frequency(between(&heard, time + 0.01, time + 0.12)), hertz(pitch), 0.05)
    });
    assert!(peak(between(&heard, 1.38, 1.4)) > 0.39 && peak(between(&heard, 1.41, 1.49)) == 0.0);
}

#[test]
fn channels_and_chords_sound_together_with_their_own_volume_and_pan() {
    let song = format!("{PURE}== channel\n@pure p-10 (a > e)1\n== channel\n@pure p10 v5 o2 a1");
    let [left, right] = listen(&scratch("a.song", &song), 60);
    let levels =
        [&left, &right].map(|ear| [0.0, 7.0, -24.0].map(|pitch| (amplitude(ear, hertz(pitch)) * 100.0).round()));
    assert_eq!(levels, [[40.0, 40.0, 0.0], [0.0, 0.0, 13.0]]);
}

#[test]
fn drums_fall_on_their_steps_and_swing_delays_the_off_beats() {
    let drums = "== drum x\ndecay = 0.03\n== drums\n";
    let heard = hear("a.song", &format!("tempo 60\n{drums}x..X h.(xh). l8 .x.."), 3.9);
    assert_onsets(&heard, &[0.0, 0.75, 1.0, 1.5, 2.5]);
    assert_near(peak(between(&heard, 0.0, 0.1)) / peak(between(&heard, 0.75, 0.85)), 0.7, 0.02);
    assert_onsets(
        &hear("a.song", &format!("tempo 60\nswing 1\n{drums}l8 xxxx"), 1.9),
        &[0.0, 2.0 / 3.0, 1.0, 5.0 / 3.0],
    );
}

#[test]
fn a_song_goes_back_to_its_loop_point_without_drifting_or_cutting_a_note() {
    // A bar at this tempo is not a whole number of samples.
    let bar = 60.0 / 437.0;
    let heard =
        hear("a.song", &format!("tempo 437\nmeter 1/4\nloop 2\n{PURE}== channel\n@pure q5 o6 c | a | e |"), 20.0);
    assert_onsets(&heard, &(0..(20.0 / bar) as u32 + 1).map(|index| f64::from(index) * bar).collect::<Vec<_>>());
    let pitches = [0, 3, 4, 141]
        .map(|index| frequency(between(&heard, f64::from(index) * bar + 0.005, f64::from(index) * bar + 0.06)).round());
    assert_eq!(pitches, [1047.0, 1760.0, 1319.0, 1760.0]);

    let ringing = hear("a.song", "== instrument i\nwave sine\nrelease 0.5\n== channel\n@i q10 r2. o2 a4", 2.5);
    assert!(peak(between(&ringing, 2.0, 2.1)) > 0.05 && steepest(between(&ringing, 1.6, 2.5)) < 0.004);
}

#[test]
fn oscillators_have_their_harmonics_and_do_not_alias() {
    let pi = std::f64::consts::PI;
    for (settings, [first, second, third]) in [
        ("wave saw", [2.0 / pi, 1.0 / pi, 2.0 / (3.0 * pi)]),
        ("wave pulse", [4.0 / pi, 0.0, 4.0 / (3.0 * pi)]),
        ("duty 0.25", [4.0 / pi * 0.5f64.sqrt(), 2.0 / pi, 4.0 / (3.0 * pi) * 0.5f64.sqrt()]),
        ("wave triangle", [8.0 / (pi * pi), 0.0, 8.0 / (9.0 * pi * pi)]),
        ("table 0 0 9 9", [4.0 / pi, 0.0, 4.0 / (3.0 * pi)]),
        // Bessel functions at 1: J0 - J2, J1 + J3 and J2 - J4, since the lower sidebands fold over.
        ("wave sine\nfm 1", [0.7652 - 0.1149, 0.4401 + 0.0196, 0.1149 - 0.0025]),
    ] {
        let heard = hear("a.sfx", &format!("{settings}\npitch 3517\nhold 1\nvolume 0.4"), 1.0);
        let steady = between(&heard, 0.3, 0.9);
        [first, second, third].iter().zip(1..).for_each(|(level, harmonic)| {
            assert_near(amplitude(steady, 3517.0 * f64::from(harmonic)), 0.4 * level, 0.003)
        });
        let loudest_alias =
            (7..14).map(|harmonic| amplitude(steady, RATE - 3517.0 * f64::from(harmonic))).fold(0.0, f64::max);
        assert!(loudest_alias < 1e-4, "{settings}: {loudest_alias}");
    }
}

#[test]
fn envelopes_slides_arpeggios_and_vibrato_follow_their_settings() {
    let level = |heard: &[f64], time: f64| peak(between(heard, time - 0.001, time + 0.001));
    let shaped = hear(
        "a.song",
        "== instrument i\nwave sine\nvolume 1\nattack 0.2\nhold 0.1\ndecay 0.2\nsustain 0.5\nrelease 0.4\n== channel\n@i q5 o7 a1",
        1.6,
    );
    for (time, expected) in [(0.1, 0.5), (0.25, 1.0), (0.4, 0.625), (0.8, 0.5), (1.2, 0.125), (1.45, 0.0)] {
        assert_near(level(&shaped, time), 0.4 * expected, 0.004);
    }
    let pitch_at = |settings: &str, time: f64| {
        frequency(between(
            &hear("a.sfx", &format!("wave sine\nhold 1\npitch a6\n{settings}"), 1.0),
            time - 0.005,
            time + 0.005,
        ))
    };
    assert_near(pitch_at("slide -12", 0.5), hertz(18.0), 1.0);
    assert_near(pitch_at("arpeggio 0 4 7\narpeggio_time 0.1", 0.15), hertz(28.0), 1.0);
    assert_near(pitch_at("slide 12\nrepeat 0.5", 0.75), hertz(27.0), 1.0);
    assert_near(pitch_at("vibrato 2\nvibrato_rate 1", 0.25), hertz(26.0), 1.0);
    assert_near(pitch_at("vibrato 2\nvibrato_rate 1", 0.75), hertz(22.0), 1.0);
}

#[test]
fn samples_are_repitched_layers_wait_and_filters_cut() {
    let sampled = hear("a.song", "== instrument i\nsample tone.wav\npitch c4\n== channel\n@i o4 c g", 1.0);
    assert_near(frequency(between(&sampled, 0.05, 0.4)), 300.0, 0.1);
    assert_near(frequency(between(&sampled, 0.55, 0.9)), 300.0 * hertz(7.0) / 440.0, 0.1);
    assert_onsets(&hear("a.sfx", "decay 0.05\n== layer\ndelay 0.25", 1.0), &[0.0, 0.25]);
    // A two-pole filter is 3 dB down at its cutoff, and 24 dB down two octaves beyond.
    for (filter, gain) in [("lowpass 440", 0.707), ("lowpass 110", 0.062), ("highpass 1760", 0.062)] {
        assert_near(
            amplitude(between(&hear("a.sfx", &format!("wave sine\nhold 1\n{filter}"), 1.0), 0.2, 0.9), 440.0),
            0.5 * gain,
            0.002,
        );
    }
}

#[test]
fn every_preset_in_the_manual_sounds_and_ends_in_silence() {
    let manual = include_str!("../docs/sound.md");
    let rows = manual
        .lines()
        .filter(|line| ["| Effects", "| Drums", "| Instruments"].iter().any(|start| line.starts_with(start)));
    let presets: Vec<_> = rows.flat_map(|row| row.split('`').nth(1).unwrap().split(' ')).collect();
    assert_eq!(presets.len(), include_str!("../engine/synth/src/presets.sfx").matches("== preset").count());
    for preset in presets {
        let heard = hear("a.sfx", &format!("preset = {preset}"), 2.5);
        let last = heard.iter().rposition(|&sample| sample != 0.0).unwrap();
        assert!((0.05..0.96).contains(&peak(&heard)) && heard[last].abs() < 0.003, "{preset}: {}", peak(&heard));
    }
}

#[test]
fn a_mistake_has_its_file_and_line() {
    for (file, text, causes) in [
        ("a.sfx", "# a comment\nwave = wobble", &["a.sfx:2", "pulse, triangle"][..]),
        ("a.sfx", "preset = coin\r\ndecay = 99", &["a.sfx:2", "from 0 to 10"]),
        ("a.sfx", "preset = coins", &["a.sfx:1", "coin, laser"]),
        ("a.sfx", "sample = a.sfx", &["a.sfx:1", "cannot be read"]),
        ("a.song", "== channel\nc d e f |\nc d e |", &["a.song:3", "bar 2 is 4/16 too short"]),
        ("a.song", "== channel\nc\n[d e\nf", &["a.song:3", "no `]`"]),
        ("a.song", "== channel\n\nc x", &["a.song:3", "`x` is not a note"]),
        ("a.song", "== channel\n@violin c", &["a.song:2", "no instrument `violin`"]),
        ("a.song", "== pattern p\n$p\n== channel\n$p", &["a.song:2", "play itself"]),
        ("a.song", "== channel\n[[[[r]999]999]999]999", &["20 minutes"]),
        ("a.song", "== drums\nk.z.", &["a.song:2", "no drum `z`"]),
        ("a.song", "loop 9\n== channel\nc", &["a.song:1", "ends before bar 9"]),
    ] {
        scratch(file, text).ticks(0).refused(causes);
    }
}
