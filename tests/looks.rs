//! The CRT look, the colour filters and reduced flashing, by measuring their pixels.

use canvas::{Canvas, Rect};
use cart::{Picture, Rgba};
use video::{ColorFilter, Filter, Renderer, Scaler, Scaling, Screen, TextureFormat, Viewport};

use crate::support::*;

fn screen(draw: impl FnOnce(&mut Canvas)) -> Screen {
    let (mut canvas, mut screen) = (Canvas::new([240, 135]), Screen::new(&GPU, [1, 1]));
    canvas.begin(Rgba::BLACK);
    draw(&mut canvas);
    Renderer::new(&GPU).draw(canvas.finish(), &mut screen).unwrap();
    screen
}

fn on_tube(screen: &Screen, scaling: Scaling) -> Picture {
    let target = Screen::new(&GPU, [960, 540]);
    Scaler::new(&GPU, TextureFormat::Rgba8Unorm).draw(&[screen.into()], scaling, &target);
    target.read(&GPU).unwrap()
}

#[test]
fn the_crt_has_scanlines_a_mask_and_a_glow_and_keeps_its_brightness() {
    let picture =
        on_tube(&screen(|canvas| canvas.fill_rect(Rect::new(0, 0, 120, 135), Rgba::rgb(0xa0a0a0))), Scaling::Crt);
    let level = |x, y, channel: usize| f64::from(picture.get(x, y).unwrap().0[channel]);
    assert!(level(300, 269, 0) > 1.4 * level(300, 271, 0));
    assert!(
        (0..3)
            .all(|channel| level(300 + channel as i32, 269, channel) > 1.1 * level(301 + channel as i32, 269, channel))
    );
    assert!(level(485, 269, 0) > 10.0 && level(500, 269, 0) == 0.0);
    let mean = (0..48).map(|at| level(300 + at % 12, 268 + at / 12, 1)).sum::<f64>() / 48.0;
    assert!((mean - 160.0).abs() < 12.0, "{mean}");
}

#[test]
fn the_curved_crt_hides_no_corner_and_the_pointer_follows_its_bend() {
    for [x, y] in [[0, 0], [20, 120], [237, 132]] {
        let picture =
            on_tube(&screen(|canvas| canvas.fill_rect(Rect::new(x, y, 3, 3), Rgba::WHITE)), Scaling::CurvedCrt);
        let lit: Vec<_> = (0..960 * 540)
            .map(|at| [at % 960, at / 960])
            .filter(|&[x, y]| picture.get(x, y).unwrap().0[1] > 128)
            .collect();
        let middle = [0, 1].map(|axis| lit.iter().map(|point| f64::from(point[axis])).sum::<f64>() / lit.len() as f64);
        assert_eq!(
            Viewport::new([240, 135], [960, 540], Scaling::CurvedCrt).to_screen(middle),
            [x as i16 + 1, y as i16 + 1]
        );
    }
}

#[test]
fn each_colour_filter_parts_two_colours_that_its_player_confuses_and_leaves_grey_alone() {
    for (filter, pair) in [
        (ColorFilter::Protanopia, [0xd04040, 0x406040]),
        (ColorFilter::Deuteranopia, [0xc05050, 0x509050]),
        (ColorFilter::Tritanopia, [0x4080e0, 0x309890]),
    ] {
        let filtered = |color: u32| {
            Filter::new(&GPU)
                .apply(&screen(|canvas| canvas.clear(Rgba::rgb(color))), filter, false)
                .read(&GPU)
                .unwrap()
                .get(9, 9)
                .unwrap()
        };
        let seen = |color: Rgba| {
            filter
                .sight()
                .map(|row| (0..3).map(|i| row[i] * f32::from(color.0[i]).powi(2)).sum::<f32>().max(0.0).sqrt())
        };
        let apart = |[a, b]: [Rgba; 2]| (0..3).map(|i| (seen(a)[i] - seen(b)[i]).powi(2)).sum::<f32>().sqrt();
        let (before, after) = (apart(pair.map(Rgba::rgb)), apart(pair.map(filtered)));
        assert!(after > 1.5 * before && after > 40.0, "{filter:?}: {before} to {after}");
        assert_eq!(filtered(0x808080), Rgba::rgb(0x808080));
    }
}

#[test]
fn reduced_flashing_flattens_a_strobe_and_leaves_a_moving_sprite_sharp() {
    let (mut filter, [dark, bright]) =
        (Filter::new(&GPU), [Rgba::BLACK, Rgba::WHITE].map(|color| screen(|canvas| canvas.clear(color))));
    let mut show = |screen: &Screen| filter.apply(screen, ColorFilter::Off, true).read(&GPU).unwrap();
    let strobe: Vec<u8> = (0..60)
        .map(|frame| show(if frame / 3 % 2 == 0 { &bright } else { &dark }).get(100, 60).unwrap().0[0])
        .collect();
    assert!(
        strobe.windows(6).all(|cycle| cycle.iter().max().unwrap() - cycle.iter().min().unwrap() < 25),
        "{strobe:?}"
    );
    assert_eq!((0..60).map(|_| show(&bright)).last().unwrap().get(100, 60), Some(Rgba::WHITE));

    let moving = |x: i32| {
        screen(|canvas| {
            canvas.clear(Rgba::WHITE);
            canvas.fill_rect(Rect::new(x, 60, 4, 4), Rgba::BLACK);
        })
    };
    let last = (0..40).map(|frame| show(&moving(2 * frame))).last().unwrap();
    assert_pixels(&last, 0, |x, y| inside(x, y, [78, 60, 4, 4]).map_or(Rgba::WHITE, |_| Rgba::BLACK));
}
