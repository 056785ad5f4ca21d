//! Walls, rays, paths and spaces, against brute force.

use std::ops::RangeInclusive;

use world::terrain::{Ground, Terrain, cast_ray, is_blocked, slide};
use world::{Area, Random, Space};

use crate::maps::{layer, tmx, with_map};
use crate::support::*;

const SIDE: i32 = 12;
const TILE: [f64; 2] = [8.0, 6.0];

struct Cave(Vec<(Ground, f32)>);

impl Cave {
    fn new(random: &mut Random) -> Self {
        let ground =
            |roll| [Ground::Solid, Ground::Solid, Ground::OneWay].get(roll as usize).copied().unwrap_or(Ground::Open);
        Self((0..SIDE * SIDE).map(|_| (ground(random.below(12)), 1.0 + random.below(3) as f32)).collect())
    }

    fn at(&self, [column, row]: [i32; 2]) -> (Ground, f32) {
        inside(column, row, [0, 0, SIDE, SIDE]).map_or((Ground::Solid, 1.0), |_| self.0[(row * SIDE + column) as usize])
    }

    fn cells(&self) -> impl Iterator<Item = ([i32; 2], Area)> {
        let cells = (-1..=SIDE).flat_map(|row| (-1..=SIDE).map(move |column| [column, row]));
        cells
            .map(|cell| (cell, Area::new(f64::from(cell[0]) * TILE[0], f64::from(cell[1]) * TILE[1], TILE[0], TILE[1])))
    }
}

impl Terrain for Cave {
    fn tile_size(&self) -> [f64; 2] {
        TILE
    }

    fn extent(&self) -> [RangeInclusive<i32>; 2] {
        [0..=SIDE - 1, 0..=SIDE - 1]
    }

    fn ground(&self, cell: [i32; 2]) -> Ground {
        self.at(cell).0
    }

    fn cost(&self, cell: [i32; 2]) -> f32 {
        self.at(cell).1
    }
}

#[test]
fn a_slide_ends_where_creeping_a_quarter_pixel_at_a_time_would() {
    let mut random = Random::new(1);
    for _ in 0..1500 {
        let (cave, drop) = (Cave::new(&mut random), random.below(4) == 0);
        let [x, y, width, height, dx, dy] = [320, 240, 40, 40, 801, 801].map(|count| random.below(count) as f64 / 4.0);
        let (start, step) = (Area::new(x, y, width + 0.25, height + 0.25), [dx - 100.0, dy - 100.0]);
        let in_a_wall =
            |area: Area| cave.cells().any(|(cell, tile)| cave.ground(cell) == Ground::Solid && tile.overlaps(area));
        assert_eq!(is_blocked(&cave, start), in_a_wall(start));
        if in_a_wall(start) {
            continue;
        }
        let mut expected = start;
        let expected_hits = [0, 1].map(|axis| {
            (0..(step[axis].abs() * 4.0) as u32).any(|_| {
                let mut next = expected;
                next.corner[axis] += step[axis].signum() / 4.0;
                let lands = |(cell, tile): ([i32; 2], Area)| {
                    cave.ground(cell) == Ground::OneWay && tile.overlaps(next) && expected.end(1) <= tile.corner[1]
                };
                let stopped = in_a_wall(next) || axis == 1 && !drop && cave.cells().any(lands);
                expected = if stopped { expected } else { next };
                stopped
            })
        });
        let mut moved = start;
        assert_eq!((slide(&cave, &mut moved, step, drop), moved), (expected_hits, expected), "{start:?} by {step:?}");
    }
}

#[test]
fn pushing_into_a_corner_never_jitters_or_tunnels() {
    let cave = Cave(vec![(Ground::Open, 1.0); (SIDE * SIDE) as usize]);
    for (size, step) in [(5.1, 0.3), (0.1, 1e9), (7.0 / 3.0, 7.7)] {
        let mut area = Area::new(40.3, 30.7, size, size);
        let places: Vec<_> = (0..400).map(|_| (slide(&cave, &mut area, [step, step], false), area.corner)).collect();
        assert!(
            places[300..].iter().all(|place| *place == ([true; 2], [96.0 - size, 72.0 - size])),
            "{:?}",
            places[399]
        );
        assert_eq!(slide(&cave, &mut area, [-1.0, step], false), [false, true]);
    }
}

#[test]
fn a_ray_stops_at_the_nearest_wall_that_it_crosses() {
    let mut random = Random::new(2);
    for _ in 0..3000 {
        let cave = Cave::new(&mut random);
        let [from, to] = [(); 2].map(|()| [random.fraction() * 96.0, random.fraction() * 72.0]);
        let entry = |tile: Area| {
            let times = [0, 1].map(|axis| {
                [tile.corner[axis], tile.end(axis)].map(|side| (side - from[axis]) / (to[axis] - from[axis]))
            });
            let (enters, leaves) = times
                .iter()
                .fold((0.0f64, 1.0f64), |(enters, leaves), [a, b]| (enters.max(a.min(*b)), leaves.min(a.max(*b))));
            (enters <= leaves).then_some(enters)
        };
        let walls = cave.cells().filter(|(cell, _)| cave.ground(*cell) == Ground::Solid);
        let expected = walls.filter_map(|(cell, tile)| Some((entry(tile)?, cell))).min_by(|a, b| a.0.total_cmp(&b.0));
        let hit = cast_ray(&cave, from, to);
        assert_eq!(hit.map(|hit| hit.cell), expected.map(|(_, cell)| cell));
        if let Some((hit, (part, _))) = hit.zip(expected) {
            assert!((0..2).all(|axis| (hit.point[axis] - from[axis] - part * (to[axis] - from[axis])).abs() < 1e-9));
            assert!(
                part == 0.0 || cave.ground([hit.cell[0] + hit.normal[0], hit.cell[1] + hit.normal[1]]) != Ground::Solid
            );
        }
    }
}

#[test]
fn a_path_is_legal_and_as_cheap_as_exhaustive_relaxation_finds() {
    let mut random = Random::new(3);
    for round in 0..120 {
        let (cave, diagonal) = (Cave::new(&mut random), round % 2 == 0);
        let [start, goal] = [(); 2].map(|()| [(); 2].map(|()| random.below(SIDE as u64) as i32));
        let price = |from: [i32; 2], to: [i32; 2]| {
            let open = |cell| cave.ground(cell) != Ground::Solid;
            match [0, 1].map(|axis| (from[axis] - to[axis]).abs()) {
                [1, 0] | [0, 1] if open(to) => Some(1000 * cave.cost(to) as u64),
                [1, 1] if diagonal && open(to) && open([from[0], to[1]]) && open([to[0], from[1]]) => {
                    Some(1414 * cave.cost(to) as u64)
                }
                _ => None,
            }
        };
        let (mut cheapest, mut changed) = (std::collections::BTreeMap::from([(start, 0)]), vec![start]);
        while let Some(from) = changed.pop() {
            for to in (0..9).map(|step| [from[0] + step % 3 - 1, from[1] + step / 3 - 1]) {
                if let Some(cost) = price(from, to)
                    .map(|price| price + cheapest[&from])
                    .filter(|cost| cheapest.get(&to).is_none_or(|known| cost < known))
                {
                    cheapest.insert(to, cost);
                    changed.insert(0, to);
                }
            }
        }
        let found = world::path::find(&cave, start, goal, diagonal, usize::MAX).map(|path| {
            let cells = [&[start], &path[..]].concat();
            assert_eq!(cells.last(), Some(&goal));
            cells.windows(2).map(|pair| price(pair[0], pair[1]).unwrap()).sum::<u64>()
        });
        assert_eq!(found, cheapest.get(&goal).copied().filter(|_| cave.ground(goal) != Ground::Solid));
    }
}

#[test]
fn a_space_answers_as_a_scan_of_every_box_does() {
    let (mut random, mut space, mut boxes) = (Random::new(4), Space::default(), std::collections::BTreeMap::new());
    for round in 0..4000 {
        let mut invent = || {
            let largest = [4, 30, 30, 900][random.below(4) as usize];
            let [x, y, width, height] = [600, 600, largest, largest].map(|count| random.below(count) as f64);
            Area::new(x - 300.0, y - 300.0, width, height)
        };
        let (placed, asked, id) = (invent(), invent(), random.below(200) as i64);
        if round % 5 == 0 {
            space.remove(id);
            boxes.remove(&id);
        } else {
            space.put(id, placed);
            boxes.insert(id, placed);
        }
        let matching = |test: &dyn Fn(Area) -> bool| {
            boxes.iter().filter(|(_, area)| test(**area)).map(|(id, _)| *id).collect::<Vec<_>>()
        };
        let ([x, y], radius) = (asked.corner, asked.size[0]);
        let distance =
            |area: Area| f64::hypot(x - x.clamp(area.corner[0], area.end(0)), y - y.clamp(area.corner[1], area.end(1)));
        let near = matching(&|area| distance(area) <= radius);
        assert_eq!(space.overlapping(asked), matching(&|area| area.overlaps(asked)));
        assert_eq!(space.near([x, y], radius), near);
        let nearest = near
            .into_iter()
            .filter(|&other| other != id)
            .min_by(|a, b| distance(boxes[a]).total_cmp(&distance(boxes[b])));
        assert_eq!(space.nearest([x, y], radius, Some(id)).map(|(id, _)| id), nearest);
        if round % 200 == 0 {
            let pairs = boxes.iter().flat_map(|(&a, area)| {
                matching(&|other| other.overlaps(*area)).into_iter().filter(move |&b| a < b).map(move |b| [a, b])
            });
            assert_eq!(space.pairs(usize::MAX), Some(pairs.collect()));
        }
    }
}

#[test]
fn scripts_get_walls_from_properties_and_from_their_own_edits() {
    let main = r#"
        local map = assets.map("map.tmx")
        print(map:slide(0, 0, 2, 2, 100, 100))
        print(map:slide(0, 0, 2, 2, 0, 100)) print(map:slide(0, 0, 2, 2, 0, 100, { drop = true }))
        local hit = map:cast_ray(1, 1, 11, 1)
        print(hit.x, hit.distance, hit.column, hit.normal_x, map:blocked(9, 1), map:blocked(-1, 1))
        local function route() local out = "" for _, cell in map:find_path(0, 1, 2, 1) do out ..= ` {cell.column},{cell.row}` end return out end
        print(route()) map:set("a", 1, 2, 2) print(route())
        map:set_walls({ layers = { "a" }, edges = false })
        print(map:blocked(5, 5), map:blocked(-1, 1), map:find_path(0, 0, 2, 2))
        local space = world.space() space:put(5, 0, 0, 4, 4) space:put(-2, 3, 3, 4, 4)
        local first, second = space:pairs()
        print(first[1], second[1], space:overlapping(5, 5, 1, 1)[1], #space:near(0, 0, 1), space:nearest(10, 7, 9))
        return {}"#;
    let expected = "6\t10\ttrue\ttrue\n0\t6\tfalse\ttrue\n0\t10\tfalse\ttrue\n8\t7\t2\t-1\ttrue\ttrue\n 0,2 1,2 2,2 2,1\n 1,1 2,1\ntrue\tfalse\tnil\n-2\t5\t-2\t1\t-2\t3\n";
    assert_eq!(
        with_map(Scratch::new(main), tmx(3, 3, &layer("a", 3, 3, "0,0,2, 0,4,0, 3,0,0", ""))).ticks(0).ok(),
        expected
    );
}

#[test]
fn random_streams_are_splitmix_even_and_apart() {
    // The published first outputs of SplitMix64 for this seed.
    let mut random = Random::new(1_234_567);
    assert_eq!([random.bits(), random.bits()], [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]);
    let script = "local a, b, counts, heads = world.random(7), world.random(7), { 0, 0, 0 }, 0 \
                  for _ = 1, 30000 do local n = a:integer(1, 3) math.random() assert(n == b:integer(1, 3)) counts[n] += 1 end \
                  for _ = 1, 40000 do if a:chance(0.25) and a:number(5, 6) // 1 == 5 then heads += 1 end end print(heads, table.unpack(counts))";
    assert!(printed(script).split_whitespace().all(|count| count.parse::<i32>().unwrap().abs_diff(10_000) < 300));
}

#[test]
fn noise_is_smooth_bounded_centred_and_seeded() {
    let line = |seed, octaves| {
        (0..20_000).map(|step| world::noise([f64::from(step) / 50.0 - 200.0, 3.0], seed, octaves)).collect::<Vec<_>>()
    };
    for (values, steepest) in [(line(1, 1), 0.06), (line(1, 4), 0.12)] {
        assert!(
            listening::steepest(&values) < steepest
                && listening::peak(&values) <= 1.0
                && listening::rms(&values) > 0.15
        );
        assert!(values.iter().sum::<f64>().abs() / 20_000.0 < 0.05);
    }
    assert_ne!(line(1, 1), line(2, 1));
}
