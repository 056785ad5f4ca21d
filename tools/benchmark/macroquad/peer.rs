//! The sprite workload in plain Rust on macroquad. usage: macroquad-peer sprites COUNT FRAMES

use std::time::Instant;

use macroquad::prelude::*;
use macroquad::rand::gen_range;

fn settings() -> macroquad::conf::Conf {
    let mut window = Conf { window_width: 480, window_height: 270, ..Conf::default() };
    window.platform.swap_interval = Some(0);
    // The largest batches that its 16-bit indexes allow.
    macroquad::conf::Conf {
        miniquad_conf: window,
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    }
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

#[macroquad::main(settings)]
async fn main() {
    let [count, frames] =
        [2, 3].map(|place| std::env::args().nth(place).and_then(|word| word.parse().ok()).unwrap_or(1));
    let pixel = |at: i32| {
        [
            16 * (at % 16) as u8,
            16 * (at / 16) as u8,
            255,
            255 * u8::from((2 * (at % 16) - 15).pow(2) + (2 * (at / 16) - 15).pow(2) < 256),
        ]
    };
    let texture = Texture2D::from_rgba8(16, 16, &(0..256).flat_map(pixel).collect::<Vec<_>>());
    texture.set_filter(FilterMode::Nearest);
    let new_ball =
        |_| (vec2(gen_range(0.0, 460.0), gen_range(0.0, 250.0)), vec2(gen_range(-2.0, 2.0), gen_range(-2.0, 2.0)));
    let mut balls: Vec<(Vec2, Vec2)> = (0..count).map(new_ball).collect();
    let (mut cpu_times, mut frame_times) = (Vec::new(), Vec::new());
    for _ in 0..frames {
        let start = Instant::now();
        for (place, speed) in &mut balls {
            *place += *speed;
            *speed = Vec2::select(place.cmplt(Vec2::ZERO) | place.cmpgt(vec2(464.0, 254.0)), -*speed, *speed);
            draw_texture(&texture, place.x, place.y, WHITE);
        }
        cpu_times.push(start.elapsed().as_secs_f64());
        next_frame().await;
        frame_times.push(start.elapsed().as_secs_f64());
    }
    println!("{} {}", median(cpu_times), median(frame_times));
}
