//! Pictures through the GPU, against pixels worked out here.

use cart::{Picture, Rgba};
use machine::Input;

use crate::support::*;

const BLACK: Rgba = Rgba::BLACK;
const WHITE: Rgba = Rgba::WHITE;
const RED: Rgba = Rgba::rgb(0xff0000);

/// `image` is 6x4 pixels of `coded`, and `sheet` is the same cut into 2x2 frames.
fn scene(body: &str) -> Scratch {
    let setup = "local image = assets.image('a.png')\nlocal sheet = assets.sheet('a.png', 2, 2, \
                 { spin = { frames = { 2, 6 }, ticks = 3 }, once = { frames = { 1, 5 }, loop = false } })";
    Scratch::drawing(setup, body).with("a.png", paint(6, 4, coded).to_png())
}

fn draw(body: &str) -> Picture {
    scene(body).picture()
}

#[test]
fn sprites_shapes_and_their_edges_land_on_exact_pixels_in_painters_order() {
    let body = "gfx.clear(0x181820) gfx.sprite(image, 10.9, 5.2) gfx.fill_rect(13, 7, 10, 3, 0xff0000) gfx.sprite(image, -2.5, 62) gfx.sprite(image, 20, 8)";
    assert_pixels(&scene(body).screenshot(1), 0, |x, y| {
        let sprite = |left, top| inside(x, y, [left, top, 6, 4]).map(|(x, y)| coded(x, y));
        let layers = sprite(20, 8).or(sprite(-3, 62)).or(inside(x, y, [13, 7, 10, 3]).map(|_| RED)).or(sprite(10, 5));
        layers.unwrap_or(Rgba::rgb(0x181820))
    });
}

#[test]
fn sprites_shapes_and_text_together_are_one_draw_call() {
    let mut machine = scene("for i = 1, 20 do gfx.sprite(image, i, i, { blend = 'add' }) gfx.fill_circle(i, 9, 4, 255) gfx.order(-i) gfx.text('好a' .. i, 0, i) end").boot();
    machine.tick(Input::idle()).unwrap();
    let statistics = render(machine.frame()).1;
    assert!(statistics.draw_calls == 1 && statistics.quads > 100, "{statistics:?}");
}

#[test]
fn poses_move_each_pixel_where_it_belongs() {
    type Source = fn(i32, i32) -> (i32, i32);
    let cases: [(&str, [i32; 4], Source); 12] = [
        ("image, 20, 30, { flip_x = true }", [20, 30, 6, 4], |x, y| (5 - x, y)),
        ("image, 20, 30, { flip_y = true, scale = 3 }", [20, 30, 18, 12], |x, y| (x / 3, 3 - y / 3)),
        ("image, 20, 30, { scale = 0.5 }", [20, 30, 3, 2], |x, y| (2 * x + 1, 2 * y + 1)),
        ("image, 20, 30, { centered = true, scale_x = 2 }", [14, 28, 12, 4], |x, y| (x / 2, y)),
        ("image, 20, 30, { origin_x = 1, origin_y = 4, flip_x = true }", [15, 26, 6, 4], |x, y| (5 - x, y)),
        ("image, 20, 30, { rotation = math.pi / 2 }", [21, 29, 4, 6], |x, y| (y, 3 - x)),
        ("image, 20, 30, { rotation = 41 * math.pi, origin_x = 0 }", [14, 26, 6, 4], |x, y| (5 - x, 3 - y)),
        ("image, 20, 30, { part = { 4, 1, 9, 2 } }", [20, 30, 2, 2], |x, y| (4 + x, 1 + y)),
        ("sheet, 20, 30", [20, 30, 2, 2], |x, y| (x, y)),
        ("sheet, 20, 30, { frame = 11 }", [20, 30, 2, 2], |x, y| (2 + x, 2 + y)),
        ("sheet, 20, 30, { animation = 'spin', time = 9 }", [20, 30, 2, 2], |x, y| (4 + x, 2 + y)),
        ("sheet, 20, 30, { animation = 'once', time = 12 }", [20, 30, 2, 2], |x, y| (2 + x, 2 + y)),
    ];
    for (arguments, area, source) in cases {
        println!("{arguments}");
        assert_pixels(&draw(&format!("gfx.sprite({arguments})")), 0, |x, y| {
            inside(x, y, area).map(|(x, y)| source(x, y)).map_or(BLACK, |(x, y)| coded(x, y))
        });
    }
}

#[test]
fn a_turned_sprite_shows_the_texel_under_each_pixels_centre() {
    let picture = draw("gfx.sprite(image, 32, 32, { centered = true, scale = 7, rotation = 0.6 })");
    assert_pixels(&picture, 0, |x, y| {
        let ((sine, cosine), (dx, dy)) = (0.6f64.sin_cos(), (f64::from(x) - 31.5, f64::from(y) - 31.5));
        let (u, v) = ((dx * cosine + dy * sine) / 7.0 + 3.0, (dy * cosine - dx * sine) / 7.0 + 2.0);
        let on_an_edge = [u, v].iter().any(|place| (place - place.round()).abs() < 0.02);
        let texel = inside(u.floor() as i32, v.floor() as i32, [0, 0, 6, 4]).map_or(BLACK, |(x, y)| coded(x, y));
        if on_an_edge { picture.get(x, y).unwrap() } else { texel }
    });
}

#[test]
fn colours_mix_as_their_formulas_say() {
    const UNDER: Rgba = Rgba::rgb(0x406080);
    fn each(a: Rgba, b: Rgba, join: fn(u32, u32) -> u32) -> Rgba {
        Rgba(std::array::from_fn(|i| join(a.0[i].into(), b.0[i].into()).min(255) as u8))
    }
    type Mix = fn(Rgba) -> Rgba;
    let cases: [(&str, Mix); 6] = [
        ("opacity = 0.25", |own| mixed(UNDER, own, 0.25)),
        ("tint = 0x80ff00", |own| each(own, Rgba::rgb(0x80ff00), |a, b| a * b / 255)),
        ("flash = true", |_| WHITE),
        ("flash = 0.5, opacity = 0.5", |own| mixed(UNDER, mixed(own, WHITE, 0.5), 0.5)),
        ("blend = 'add'", |own| each(own, UNDER, |a, b| a + b)),
        ("blend = 'multiply'", |own| each(own, UNDER, |a, b| a * b / 255)),
    ];
    for (options, mix) in cases {
        let picture = draw(&format!("gfx.clear(0x406080) gfx.sprite(image, 0, 0, {{ {options} }})"));
        assert_pixels(&picture, 1, |x, y| inside(x, y, [0, 0, 6, 4]).map_or(UNDER, |_| mix(coded(x, y))));
    }
}

/// Bresenham's line, a step at a time from its upper end.
fn line_pixels(a: [i32; 2], b: [i32; 2]) -> Vec<(i32, i32)> {
    let ([x0, y0], [x1, y1]) = if a[1] <= b[1] { (a, b) } else { (b, a) };
    let (across, down, steps) = ((x1 - x0).abs(), y1 - y0, (x1 - x0).abs().max(y1 - y0).max(1));
    let along = |length: i32, step: i32| (f64::from(length * step) / f64::from(steps) + 0.5).floor() as i32;
    (0..=steps).map(|step| (x0 + (x1 - x0).signum() * along(across, step), y0 + along(down, step))).collect()
}

#[test]
fn shapes_cover_their_pixels_once() {
    let mut random = world::Random::new(1);
    let half_white = Rgba::rgb(0x808080);
    let check = |call: String, covers: &dyn Fn(i32, i32) -> bool| {
        println!("{call}");
        assert_pixels(&draw(&format!("gfx.{call}, 0xffffff, {{ opacity = 0.5 }})")), 1, |x, y| {
            if covers(x, y) { half_white } else { BLACK }
        });
    };
    for _ in 0..12 {
        let [a, b, c] = [(); 3].map(|()| [(); 2].map(|()| random.below(90) as i32 - 13));
        let ([left, top], [width, height], radius) =
            (a, [(); 2].map(|()| random.below(40) as i32), random.below(30) as i32);
        let in_box = |x, y| inside(x, y, [left, top, width, height]).is_some();
        let in_disc = |x: i32, y: i32| (x - left).pow(2) + (y - top).pow(2) <= radius * radius + radius;
        let in_oval = |x: i32, y: i32| {
            let [across, down, width, height] =
                [2 * (x - left) + 1 - width, 2 * (y - top) + 1 - height, width, height].map(i64::from);
            in_box(x, y) && (across * height).pow(2) + (down * width).pow(2) <= (width * height).pow(2)
        };
        let sized = format!("{left}, {top}, {width}, {height}");
        type Covers<'a> = &'a dyn Fn(i32, i32) -> bool;
        let areas: [(&str, String, Covers); 3] = [
            ("rect", sized.clone(), &in_box),
            ("ellipse", sized, &in_oval),
            ("circle", format!("{left}, {top}, {radius}"), &in_disc),
        ];
        for (name, arguments, filled) in areas {
            check(format!("fill_{name}({arguments}"), filled);
            check(format!("{name}({arguments}"), &|x, y| {
                filled(x, y) && !(filled(x - 1, y) && filled(x + 1, y) && filled(x, y - 1) && filled(x, y + 1))
            });
        }
        let (edge, edges) = (line_pixels(a, b), [line_pixels(a, b), line_pixels(b, c), line_pixels(c, a)].concat());
        let corners = format!("{}, {}, {}, {}, {}, {}", a[0], a[1], b[0], b[1], c[0], c[1]);
        check(format!("line({}, {}, {}, {}", b[0], b[1], a[0], a[1]), &|x, y| edge.contains(&(x, y)));
        check(format!("triangle({corners}"), &|x, y| edges.contains(&(x, y)));
        check(format!("fill_triangle({corners}"), &|x, y| {
            edges.iter().any(|p| p.1 == y && p.0 <= x) && edges.iter().any(|p| p.1 == y && p.0 >= x)
        });
    }
    check("pixel(3.9, 4".into(), &|x, y| (x, y) == (3, 4));
    check("line(-1e8, -1e8, 1e8, 1e8".into(), &|x, y| x == y);
}

#[test]
fn a_panel_keeps_its_corners_and_repeats_the_rest() {
    let slice = |at: i32, length: i32, side: i32| {
        if at == 0 {
            0
        } else if at == length - 1 {
            side - 1
        } else {
            1 + (at - 1) % (side - 2)
        }
    };
    assert_pixels(&draw("gfx.panel(image, -3, 7, 33, 21, { border = 1 })"), 0, |x, y| {
        inside(x, y, [-3, 7, 33, 21]).map_or(BLACK, |(x, y)| coded(slice(x, 33, 6), slice(y, 21, 4)))
    });
}

#[test]
fn the_camera_moves_drawing_and_the_clip_stays_on_the_screen() {
    let body = "gfx.camera(100.7, -10) gfx.clip(2, 12, 3, 40) gfx.clear(0xff0000) gfx.sprite(image, 100, 0) \
                gfx.clip(0, 0, 0, 0) gfx.sprite(image, 100, -10) gfx.camera() gfx.clip() gfx.pixel(63, 63, 0xffffff)";
    assert_pixels(&draw(body), 0, |x, y| match inside(x, y, [2, 12, 3, 40]) {
        Some(_) => inside(x, y, [0, 10, 6, 4]).map_or(RED, |(x, y)| coded(x, y)),
        None => {
            if (x, y) == (63, 63) {
                WHITE
            } else {
                BLACK
            }
        }
    });
}

#[test]
fn order_sorts_by_depth_then_y_and_keeps_ties() {
    // Each bar is shorter than those that should be under it.
    let body = "for _, bar in { { 1, 0, 4 }, { 0, 9, 3 }, { 1, 0, 5 }, { -1, 99, 1 }, { 0, 2, 2 } } do \
                gfx.order(bar[1], bar[2]) gfx.fill_rect(0, 0, 70 - 10 * bar[3], 64, bar[3]) end gfx.flatten() gfx.order(-5) gfx.fill_rect(0, 0, 10, 64, 6)";
    assert_pixels(&draw(body), 0, |x, _| Rgba::rgb(6 - x as u32 / 10));
}

#[test]
fn layers_make_lights_holes_masks_and_groups() {
    let over_grey = |layer: &str, options: &str| {
        draw(&format!("gfx.clear(0x808080) gfx.begin_layer() {layer} gfx.end_layer({{ {options} }})"))
    };
    let (grey, lit) = (Rgba::rgb(0x808080), |x, y| inside(x, y, [4, 4, 9, 9]).is_some());
    let light =
        over_grey("gfx.clear(0x404040) gfx.fill_rect(4, 4, 9, 9, 0xbf4000, { blend = 'add' })", "blend = 'multiply'");
    assert_pixels(&light, 1, |x, y| Rgba::rgb(if lit(x, y) { 0x804020 } else { 0x202020 }));
    let hole = over_grey("gfx.clear(0xff0000) gfx.fill_rect(4, 4, 9, 9, 0, { blend = 'erase' })", "");
    assert_pixels(&hole, 0, |x, y| if lit(x, y) { grey } else { RED });
    let mask = over_grey(
        "gfx.clear(0xff0000) gfx.begin_layer() gfx.fill_rect(4, 4, 9, 9, 0) gfx.end_layer({ blend = 'mask' })",
        "",
    );
    assert_pixels(&mask, 0, |x, y| if lit(x, y) { RED } else { grey });
    let group = over_grey("gfx.fill_rect(4, 4, 9, 9, 0xffffff) gfx.fill_rect(4, 4, 9, 9, 0xff0000)", "opacity = 0.5");
    assert_pixels(&group, 1, |x, y| if lit(x, y) { mixed(grey, RED, 0.5) } else { grey });
}

#[test]
fn screen_effects_change_what_came_before_them_and_not_after() {
    let plain = |x: i32, y: i32| inside(x, y, [0, 0, 60, 40]).map_or(RED, |(x, y)| coded(x / 10, y / 10));
    type Effect<'a> = &'a dyn Fn(i32, i32) -> Rgba;
    let cases: [(&str, Effect); 3] = [
        ("gfx.fade(0xffffff, 0.25)", &|x, y| mixed(plain(x, y), WHITE, 0.25)),
        ("gfx.mosaic(7)", &|x, y| plain(x / 7 * 7, y / 7 * 7)),
        ("gfx.shift_rows({ 0, 5, -70 })", &|x, y| plain((x - [0, 5, -70][y as usize % 3]).rem_euclid(64), y)),
    ];
    for (call, effect) in cases {
        let picture = draw(&format!(
            "gfx.clear(0xff0000) gfx.order(9) gfx.sprite(image, 0, 0, {{ scale = 10 }}) {call} gfx.order(0) gfx.pixel(1, 1, 0)"
        ));
        assert_pixels(&picture, 1, |x, y| if (x, y) == (1, 1) { BLACK } else { effect(x, y) });
    }
}

#[test]
fn painting_changes_one_handle_from_that_draw_on() {
    let body = "gfx.sprite(image, 0, 0) image:set(1, 1, 0xff0000) image:fill_rect(4, 0, 9, 9, 0, 0) gfx.sprite(image, 10, 0) \
                gfx.sprite(assets.image('a.png'):recolor({ [(image:get(0, 0))] = 0xffffff }), 20, 0) \
                local copy = gfx.new_image(6, 4) copy:set_pixels(image:pixels()) copy:paste(sheet, 5, -1, 6) gfx.sprite(copy, 30, 0)";
    let painted = |x, y| {
        if (x, y) == (1, 1) {
            RED
        } else if x >= 4 {
            BLACK
        } else {
            coded(x, y)
        }
    };
    assert_pixels(&draw(body), 0, |x, y| match (x / 10, inside(x % 10, y, [0, 0, 6, 4])) {
        (2, Some((0, 0))) => WHITE,
        (3, Some((5, 0))) => coded(4, 3),
        (0 | 2, Some((x, y))) => coded(x, y),
        (1 | 3, Some((x, y))) => painted(x, y),
        _ => BLACK,
    });
}

#[test]
fn pictures_larger_than_a_page_and_a_stream_of_painted_ones_all_show() {
    let setup = "local wide, changing = gfx.new_image(5000, 8), gfx.new_image(1500, 1500) wide:fill_rect(4990, 0, 10, 8, 0xff0000)";
    let body = "changing:fill_rect(0, 0, 9, 9, console.tick()) gfx.sprite(changing, 0, 8) gfx.sprite(wide, -4990, 0) gfx.pixel(0, 0, 0xffffff)";
    let scratch = Scratch::drawing(setup, body);
    scratch.run("run cart --render --ticks 12 --screenshot shot.png").ok();
    assert_pixels(&open_picture(&scratch.path("shot.png")), 0, |x, y| match (x, y) {
        (0, 0) => WHITE,
        (..10, ..8) => RED,
        (..9, 8..17) => Rgba::rgb(11),
        _ => BLACK,
    });
}
