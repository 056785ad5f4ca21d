//! The scaler, against the area that each cart pixel covers in the window.

use canvas::{Canvas, whole};
use cart::{Picture, Rgba};
use video::{Renderer, Scaler, Scaling, Screen, TextureFormat, Viewport};

use crate::support::*;

const SIZE: [u16; 2] = [80, 64];

/// Every byte value appears, and neighbours differ sharply.
fn source(x: i32, y: i32) -> Rgba {
    Rgba([(x + 80 * y) as u8, (x * 97 + y * 31) as u8, 255 * ((x + y) % 2) as u8, 255])
}

fn scaled(window: [u16; 2], scaling: Scaling, format: TextureFormat) -> Picture {
    let (mut canvas, mut screen, picture) = (Canvas::new(SIZE), Screen::new(&GPU, SIZE), paint(80, 64, source).into());
    canvas.begin(Rgba::BLACK);
    canvas.sprite(&picture, whole(&picture), 0, 0);
    Renderer::new(&GPU).draw(canvas.finish(), &mut screen).unwrap();
    let target = Screen::with_format(&GPU, window, format);
    Scaler::new(&GPU, format).draw(&[(&screen).into()], scaling, &target);
    target.read(&GPU).unwrap()
}

#[test]
fn integer_scaling_is_byte_exact_and_letterboxed_on_plain_and_srgb_surfaces() {
    for format in [TextureFormat::Rgba8Unorm, TextureFormat::Rgba8UnormSrgb] {
        assert_pixels(&scaled([311, 250], Scaling::Integer, format), 0, |x, y| {
            inside(x, y, [35, 29, 240, 192]).map_or(Rgba::BLACK, |(x, y)| source(x / 3, y / 3))
        });
    }
}

#[test]
fn sharp_fit_weighs_each_pixel_by_the_area_that_it_covers() {
    // 216 / 80 is 2.7, and 64 rows of that make 173.
    let shares = |at: i32, pixels: f64, texels: f64| {
        let (from, to) = (f64::from(at) * texels / pixels, f64::from(at + 1) * texels / pixels);
        (from.floor() as i32, ((to - from.floor() - 1.0) / (to - from)).max(0.0))
    };
    assert_pixels(&scaled([216, 300], Scaling::SharpFit, TextureFormat::Rgba8Unorm), 2, |x, y| {
        let Some((x, y)) = inside(x, y, [0, 63, 216, 173]) else { return Rgba::BLACK };
        let ((column, right), (row, below)) = (shares(x, 216.0, 80.0), shares(y, 173.0, 64.0));
        let across = |row| mixed(source(column, row), source(column + 1, row), right);
        mixed(across(row), across(row + 1), below)
    });
}

#[test]
fn the_pointer_maps_to_the_cart_pixel_under_it() {
    let viewport = Viewport::new([480, 270], [1000, 1000], Scaling::Integer);
    assert_eq!(
        [[20.0, 230.0], [23.9, 232.0], [0.0, 999.0]].map(|point| viewport.to_screen(point)),
        [[0, 0], [1, 1], [0, 269]]
    );
}
