use std::time::Duration;

use cartwheel_timeline::Clock;

/// The ticks of each frame of ten minutes on a display whose frames are seen up to `jitter` seconds early or late.
fn ticks_each_frame(hertz: f64, jitter: f64) -> Vec<u32> {
    let (mut clock, mut seen, mut noise) = (Clock::default(), 0.0, 1u32);
    let frames = (1..=(600.0 * hertz) as u32).map(|frame| {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let now = f64::from(frame) / hertz + jitter * (2.0 * f64::from(noise) / f64::from(u32::MAX) - 1.0);
        clock.advance(Duration::from_secs_f64(now - std::mem::replace(&mut seen, now)))
    });
    frames.collect()
}

#[test]
fn every_display_gets_sixty_ticks_a_second() {
    for hertz in [30.0, 50.0, 59.0, 59.94, 60.0, 61.0, 75.0, 120.0, 144.0] {
        for jitter in [0.0, 0.001, 0.003] {
            let rate = f64::from(ticks_each_frame(hertz, jitter).iter().sum::<u32>()) / 600.0;
            assert!((rate / 60.0 - 1.0).abs() < 0.002, "{hertz} Hz with {jitter} s of jitter ran at {rate}");
        }
    }
}

#[test]
fn a_display_near_sixty_never_skips_or_doubles_a_tick() {
    for hertz in [59.94, 60.0] {
        for jitter in [0.0, 0.001, 0.004] {
            assert_eq!(
                ticks_each_frame(hertz, jitter).iter().position(|&ticks| ticks != 1),
                None,
                "{hertz} Hz, {jitter} s"
            );
        }
    }
}

#[test]
fn a_stall_is_caught_up_by_a_fifth_of_a_second_at_most() {
    let mut clock = Clock::default();
    assert_eq!([100_000, 9_000_000, 16_667].map(|micros| clock.advance(Duration::from_micros(micros))), [6, 12, 1]);
}

#[test]
fn with_no_display_to_follow_its_own_waits_give_sixty_a_second() {
    let (mut clock, mut elapsed) = (Clock::default(), Duration::ZERO);
    for _ in 0..36_000 {
        let slept = clock.wait() + Duration::from_micros(700);
        elapsed += slept;
        assert_eq!(clock.advance(slept), 1);
    }
    assert!((elapsed.as_secs_f64() - 600.0).abs() < 0.02);
}
