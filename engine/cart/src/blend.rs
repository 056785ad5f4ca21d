//! Lays one pixel over another. The modes are Aseprite's, by their numbers in its files.

use crate::Rgba;

type Color = [f64; 3];

/// The product of two fractions of 255.
pub fn times(a: u8, b: u8) -> u8 {
    scaled(a.into(), b.into()) as u8
}

/// Rounds as Aseprite does, negative numbers included.
fn scaled(value: i32, fraction: i32) -> i32 {
    let product = value * fraction + 128;
    ((product >> 8) + product) >> 8
}

pub fn blend(mode: u16, under: Rgba, over: Rgba, opacity: u8) -> Rgba {
    let plain = normal(under, over, opacity);
    if mode == 0 || under.alpha() == 0 {
        return plain;
    }
    // A mode applies only as far as there is something under it.
    let mixed = normal(under, mix(mode, under, over), opacity);
    let coverage = times(under.alpha(), times(over.alpha(), opacity));
    between(between(plain, mixed, under.alpha()), mixed, coverage)
}

pub fn normal(under: Rgba, over: Rgba, opacity: u8) -> Rgba {
    let cover = times(over.alpha(), opacity);
    match (under.alpha(), cover) {
        (0, _) | (_, 255) => over.with_alpha(cover),
        (_, 0) => under,
        (backing, _) => {
            let alpha = cover + (backing - times(backing, cover));
            let channel = |i: usize| {
                let (from, to) = (i32::from(under.0[i]), i32::from(over.0[i]));
                (from + (to - from) * i32::from(cover) / i32::from(alpha)) as u8
            };
            Rgba([channel(0), channel(1), channel(2), alpha])
        }
    }
}

fn between(from: Rgba, to: Rgba, amount: u8) -> Rgba {
    Rgba(std::array::from_fn(|i| {
        let (from, to) = (i32::from(from.0[i]), i32::from(to.0[i]));
        (from + scaled(to - from, amount.into())) as u8
    }))
}

fn mix(mode: u16, under: Rgba, over: Rgba) -> Rgba {
    let [base, top] = [under, over].map(|pixel| [0, 1, 2].map(|i| f64::from(pixel.0[i]) / 255.0));
    let color = match mode {
        12 => with_lightness(with_saturation(top, saturation(base)), lightness(base)),
        13 => with_lightness(with_saturation(base, saturation(top)), lightness(base)),
        14 => with_lightness(top, lightness(base)),
        15 => with_lightness(base, lightness(top)),
        _ => [0, 1, 2].map(|i| mix_channel(mode, base[i], top[i])),
    };
    let [red, green, blue] = color.map(|channel| (channel * 255.0 + 0.5) as u8);
    Rgba([red, green, blue, over.alpha()])
}

/// The results are clamped afterwards, which also deals with dividing by nothing.
fn mix_channel(mode: u16, base: f64, top: f64) -> f64 {
    let screen = |a: f64, b: f64| a + b - a * b;
    let hard_light = |a: f64, b: f64| if b < 0.5 { 2.0 * a * b } else { screen(a, 2.0 * b - 1.0) };
    match mode {
        1 => base * top,
        2 => screen(base, top),
        3 => hard_light(top, base),
        4 => base.min(top),
        5 => base.max(top),
        6 => base / (1.0 - top),
        7 if base == 1.0 => 1.0,
        7 => 1.0 - (1.0 - base) / top,
        8 => hard_light(base, top),
        9 if top <= 0.5 => base - (1.0 - 2.0 * top) * base * (1.0 - base),
        9 => {
            let lifted = if base <= 0.25 { ((16.0 * base - 12.0) * base + 4.0) * base } else { base.sqrt() };
            base + (2.0 * top - 1.0) * (lifted - base)
        }
        10 => (base - top).abs(),
        11 => base + top - 2.0 * base * top,
        16 => base + top,
        17 => base - top,
        18 => base / top,
        _ => top,
    }
}

fn lightness([red, green, blue]: Color) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn extremes([red, green, blue]: Color) -> (f64, f64) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn saturation(color: Color) -> f64 {
    let (least, most) = extremes(color);
    most - least
}

fn with_saturation(color: Color, wanted: f64) -> Color {
    let (least, most) = extremes(color);
    color.map(|channel| if most > least { (channel - least) * wanted / (most - least) } else { 0.0 })
}

fn with_lightness(color: Color, wanted: f64) -> Color {
    let moved = color.map(|channel| channel + wanted - lightness(color));
    let squeeze = match extremes(moved) {
        (least, _) if least < 0.0 => wanted / (wanted - least),
        (_, most) if most > 1.0 => (1.0 - wanted) / (most - wanted),
        _ => 1.0,
    };
    moved.map(|channel| wanted + (channel - wanted) * squeeze)
}
