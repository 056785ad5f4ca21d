//! Adds rings, fans and sprays.

use std::f32::consts::TAU;

use super::{Details, FOREVER, Item, Style, Swarm};

#[derive(Debug, Clone)]
pub struct Burst {
    pub count: usize,
    pub speed: f32,
    /// The middle of a fan, or the first of a ring.
    pub angle: f32,
    /// From a fan's first item to its last. Without one, the items go evenly round.
    pub arc: Option<f32>,
    /// From 0 to 1: how much chance changes each item's angle, and takes from its speed and life.
    pub scatter: f32,
    /// How far along its heading each item starts.
    pub offset: f32,
    pub life: u32,
    /// Radians, and the part of its speed, that an item gains each tick.
    pub turn: f32,
    pub boost: f32,
    pub style: Style,
    pub tag: f64,
}

impl Burst {
    fn steering(&self) -> [f32; 2] {
        let (sine, cosine) = libm::sincosf(self.turn);
        [cosine, sine].map(|part| part * (1.0 + self.boost))
    }
}

impl Swarm {
    /// One item, with what `burst` says about everything but its motion.
    pub fn add(&mut self, position: [f32; 2], velocity: [f32; 2], burst: &Burst) {
        self.push(Item { position, velocity, details: self.newborn(burst, burst.life) }, burst.steering());
    }

    pub fn emit(&mut self, position: [f32; 2], burst: &Burst) {
        let (count, steering) = (burst.count as f32, burst.steering());
        for index in 0..burst.count.min(self.rules.capacity.saturating_sub(self.len())) {
            let even = match burst.arc {
                None => TAU * index as f32 / count,
                Some(arc) if burst.count > 1 => arc * (index as f32 / (count - 1.0) - 0.5),
                Some(_) => 0.0,
            };
            let (mut angle, mut speed, mut life) = (burst.angle + even, burst.speed, burst.life);
            if burst.scatter > 0.0 {
                let anywhere = self.random.signed() * burst.arc.unwrap_or(TAU) / 2.0;
                angle += burst.scatter * if burst.arc.is_some() { anywhere - even } else { anywhere };
                speed *= 1.0 - burst.scatter * self.random.fraction() as f32;
                if life != FOREVER {
                    life -= (life as f32 * burst.scatter * self.random.fraction() as f32 / 2.0) as u32;
                }
            }
            let (sine, cosine) = libm::sincosf(angle);
            let position = [position[0] + cosine * burst.offset, position[1] + sine * burst.offset];
            self.push(
                Item { position, velocity: [cosine * speed, sine * speed], details: self.newborn(burst, life) },
                steering,
            );
        }
    }

    fn newborn(&self, burst: &Burst, life: u32) -> Details {
        Details {
            style: burst.style,
            tag: burst.tag,
            born: self.clock,
            dies: self.clock.saturating_add(life),
            marked: false,
        }
    }
}
