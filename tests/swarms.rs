use cart::Rgba;
use world::swarm::{Burst, Edge, FOREVER, Query, Rules, Style, Swarm};
use world::{Area, Random};

use crate::maps::{layer, tmx, with_map};
use crate::support::*;

const SHOW: &str = r#"local function show(items)
    local out = {}
    for _, i in items do table.insert(out, (string.format("%.1f,%.1f", i.x, i.y):gsub("%-0%.0", "0.0"))) end
    print(table.concat(out, " "))
end "#;

#[test]
fn a_swarm_matches_items_that_are_moved_and_hit_one_at_a_time() {
    let mut random = Random::new(5);
    for edge in [Edge::Remove, Edge::Bounce, Edge::Wrap, Edge::Ignore] {
        let rules = Rules {
            capacity: 9999,
            bounds: [[0.0, 200.0]; 2],
            edge,
            bounciness: 0.5,
            gravity: [0.0, 0.125],
            drag: 0.0,
            radius: 2.0,
        };
        let (mut swarm, mut plain) = (Swarm::new(rules, Random::default()), Vec::<([f32; 2], [f32; 2], u32)>::new());
        for _ in 0..150 {
            for _ in 0..9 {
                let ([x, y, vx, vy], life) = (
                    [200, 200, 17, 17].map(|count| random.below(count) as f32),
                    [FOREVER, 1, 40][random.below(3) as usize],
                );
                let style = Style { frame: 1, tint: [255; 4] };
                let burst = Burst {
                    count: 1,
                    speed: 0.0,
                    angle: 0.0,
                    arc: None,
                    scatter: 0.0,
                    offset: 0.0,
                    life,
                    turn: 0.0,
                    boost: 0.0,
                    style,
                    tag: 0.0,
                };
                swarm.add([x, y], [vx - 8.0, vy - 8.0], &burst);
                plain.push(([x, y], [vx - 8.0, vy - 8.0], life));
            }
            swarm.step();
            plain.retain_mut(|(position, velocity, life)| {
                (velocity[1], *life) = (velocity[1] + 0.125, *life - 1);
                for (place, speed) in position.iter_mut().zip(velocity) {
                    *place += *speed;
                    match edge {
                        Edge::Wrap => *place = place.rem_euclid(200.0),
                        Edge::Bounce if !(0.0..=200.0).contains(place) => {
                            (*place, *speed) = (place.clamp(0.0, 200.0), *speed * -0.5)
                        }
                        _ => {}
                    }
                }
                *life > 0 && (edge != Edge::Remove || position.iter().all(|place| (0.0..=200.0).contains(place)))
            });
            let [x, y] = [(); 2].map(|()| random.below(200) as f32);
            let hits = swarm.touching(
                Area::new(x.into(), y.into(), 0.0, 0.0),
                18.0,
                Query { remove: true, once: false, limit: usize::MAX },
            );
            let expected: Vec<_> =
                plain.extract_if(.., |(at, ..)| f32::hypot(at[0] - x, at[1] - y) <= 20.0).map(|item| item.0).collect();
            assert_eq!(hits.iter().map(|item| item.position).collect::<Vec<_>>(), expected);
            assert!(
                swarm.items().map(|item| (item.position, item.velocity)).eq(plain.iter().map(|item| (item.0, item.1))),
                "{edge:?}"
            );
        }
    }
}

#[test]
fn rings_fans_aims_and_curves_go_where_geometry_says() {
    let after = |steps: u32, options: &str| {
        printed(&format!(
            "{SHOW} local s = world.swarm({{ edge = 'ignore' }}) s:emit(0, 0, {{ {options} }}) for _ = 1, {steps} do s:step() end show(s:items())"
        ))
    };
    assert_eq!(after(5, "count = 4, speed = 2, offset = 1"), "11.0,0.0 0.0,11.0 -11.0,0.0 0.0,-11.0\n");
    assert_eq!(after(10, "count = 3, arc = math.pi / 3, angle = math.pi / 2"), "5.0,8.7 0.0,10.0 -5.0,8.7\n");
    assert_eq!(after(10, "aim_x = -30, aim_y = 40"), "-6.0,8.0\n");
    assert_eq!(after(3, "turn = math.pi / 2, boost = 1"), "-4.0,-6.0\n");
    let sprayed = "local s, sum = world.swarm(), 0 s:emit(0, 0, { count = 2000, arc = 1, scatter = 1, speed = 4 }) \
                   for _, i in s:items() do assert(math.abs(math.atan2(i.vy, i.vx)) <= 0.501) sum += math.sqrt(i.vx ^ 2 + i.vy ^ 2) end print(math.round(sum / 400))";
    assert_eq!(printed(sprayed), "10\n");
}

#[test]
fn hits_come_back_once_with_their_tags_and_targets() {
    let script = r#"
        local s, space = world.swarm({ radius = 1, capacity = 5, drag = 0.5 }), world.space()
        for x = 1, 9 do s:add(10 * x, 10, 0, 0, { tag = x }) end
        print(s:count(), #s:hit_circle(10, 10, 9, { once = true }), #s:hit_circle(20, 10, 9, { once = true }), #s:hit_box(0, 0, 99, 99, { keep = true, limit = 4 }))
        space:put(1, 0, 0, 35, 20) space:put(2, 25, 0, 14.5, 20)
        for _, hit in s:hit_space(space) do print(hit.tag, hit.target) end
        s:attract(50, 0, 4, 11) s:step() show(s:items())"#;
    assert_eq!(printed(&format!("{SHOW}{script}")), "5\t2\t1\t4\n1\t1\n2\t1\n3\t1\n4\t2\n50.0,8.0\n");
}

#[test]
fn items_bounce_off_a_maps_walls_or_vanish_at_any_speed() {
    let main = "local map = assets.map('map.tmx') for _, edge in { 'bounce', 'remove' } do local s = world.swarm({ edge = edge, radius = 1, bounds = { 0, 0, 99, 99 } }) \
                s:add(2, 2, 1000, 0) s:step(map) show(s:items()) s:step(map) show(s:items()) end return {}";
    assert_eq!(
        with_map(Scratch::new(&format!("{SHOW}{main}")), tmx(4, 1, &layer("a", 4, 1, "0,0,2,0", ""))).ticks(0).ok(),
        "7.0,2.0\n1.0,2.0\n\n\n"
    );
}

#[test]
fn items_are_drawn_about_their_middles_with_their_frames_and_fades() {
    let draw = |options: &str, body: &str| {
        let setup = format!(
            "local s = world.swarm({{ image = assets.sheet('a.png', 4, 2, {{ go = {{ frames = {{ 1, 2 }}, ticks = 1 }} }}), edge = 'ignore', {options} }})"
        );
        Scratch::drawing(&setup, &format!("{body} gfx.swarm(s)")).with("a.png", paint(8, 4, coded).to_png()).picture()
    };
    let alike = draw("", "gfx.camera(-5, 0) for x = -900, 900, 6 do s:add(x - 0.5, 9.9, 0, 0, { frame = 2 }) end");
    assert_pixels(&alike, 0, |x, y| inside((x + 4) % 6, y, [0, 8, 4, 2]).map_or(Rgba::BLACK, |(x, y)| coded(4 + x, y)));
    let aged = draw("animation = 'go', fade = true, life = 4", "s:add(10, 10, 1, 0, { frame = 3 }) s:step()");
    assert_pixels(&aged, 1, |x, y| {
        inside(x, y, [9, 9, 4, 2]).map_or(Rgba::BLACK, |(x, y)| mixed(Rgba::BLACK, coded(4 + x, 2 + y), 0.75))
    });
    let facing = draw("face = true", "s:add(10, 10, 0, 1)");
    assert_pixels(&facing, 0, |x, y| inside(x, y, [9, 8, 2, 4]).map_or(Rgba::BLACK, |(x, y)| coded(y, 1 - x)));
}
