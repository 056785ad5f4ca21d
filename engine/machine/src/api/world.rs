//! `world`, and random streams.

use super::space::space;
use super::swarm::swarm;
use crate::binding::{Finite, Library, Result, Whole};
use crate::objects::{Handle, New, Object};
use crate::{Console, library, options, record};

pub const LIBRARY: Library = library! {
    /// Fast building blocks for a game's rules. Walls, rays and paths are methods of a [Map](#map).
    world {
        /// An empty pool of bullets, particles or crowds, which move, collide and draw with no script call for each.
        swarm(options);
        /// An empty index of boxes, for finding what overlaps what.
        space();
        /// A stream of random numbers apart from `math.random`. Without a seed, it follows from the run's.
        random(seed);
        /// Smooth noise from -1 to 1, with features about one unit across.
        noise(x, y, options);
    }
};

pub const RANDOM_METHODS: Library = library! {
    /// From `world.random`.
    Random {
        /// A number from `low` (0 by default) up to but not including `high` (1 by default).
        number(random, low, high);
        /// A whole number from `low` to `high`, both included.
        integer(random, low, high);
        /// True with this probability, from 0 to 1.
        chance(random, probability);
    }
};

#[derive(Clone)]
pub struct Random(world::Random);

record! {
    /// For handles with nothing to read.
    pub struct NoFields {}
}

impl Object for Random {
    type Fields = NoFields;

    fn fields(&self) -> NoFields {
        NoFields {}
    }
}

/// Equal numbers give equal bits.
fn seed_bits(seed: f64) -> u64 {
    if seed.is_nan() { 0 } else { (seed + 0.0).to_bits() }
}

fn random(console: &mut Console, seed: Option<f64>) -> Result<New<Random>> {
    let stream = seed.map_or_else(|| console.state.seeds.fork(), |seed| world::Random::new(seed_bits(seed)).fork());
    console.state.objects.add(Random(stream))
}

fn number(console: &mut Console, random: Handle<Random>, low: Option<f64>, high: Option<f64>) -> Result<f64> {
    let (low, high) = match (low, high) {
        (Some(_), None) => return Err("give both `low` and `high`, or neither".into()),
        (low, high) => (low.unwrap_or(0.0), high.unwrap_or(1.0)),
    };
    console.state.objects.edit(random, |random| low + (high - low) * random.0.fraction())
}

fn integer(console: &mut Console, random: Handle<Random>, low: Finite, high: Finite) -> Result<f64> {
    let (first, last) = (low.0.ceil(), high.0.floor());
    if first > last {
        return Err(format!("there is no whole number from {} to {}", low.0, high.0));
    }
    console.state.objects.edit(random, |random| first + random.0.below((last - first) as u64 + 1) as f64)
}

fn chance(console: &mut Console, random: Handle<Random>, probability: f64) -> Result<bool> {
    Ok(number(console, random, None, None)? < probability)
}

options! {
    /// Which noise.
    struct NoiseOptions {
        /// Another seed gives other noise. 0 by default.
        seed: f64,
        /// From 1, the default, to 12. Each adds detail of half the size.
        octaves: Whole<1, 12>,
    }
}

fn noise(_: &mut Console, x: Finite, y: Option<Finite>, options: Option<NoiseOptions>) -> Result<f64> {
    let NoiseOptions { seed, octaves } = options.unwrap_or_default();
    Ok(world::noise(
        [x.0, y.map_or(0.0, |y| y.0)],
        seed_bits(seed.unwrap_or(0.0)),
        octaves.map_or(1, |octaves| octaves.0),
    ))
}
