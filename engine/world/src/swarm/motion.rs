//! One step of a swarm.

use super::{Edge, FOREVER, Rules, Swarm};
use crate::Area;
use crate::terrain::{Terrain, slide};

/// Keeps an item that speeds up for ever within the range of a float.
const FASTEST: f32 = 1e6;

impl Swarm {
    pub fn step(&mut self) {
        self.accelerate();
        for axis in 0..2 {
            self.advance::<true>(axis);
        }
        self.retire(Vec::new());
    }

    /// Items bounce off walls if they bounce off the bounds, and otherwise vanish there.
    pub fn step_through(&mut self, terrain: &impl Terrain) {
        self.accelerate();
        let (radius, mut walled) = (f64::from(self.rules.radius), Vec::new());
        for index in 0..self.len() {
            let item = self.item(index);
            let mut area = Area::around(item.position.map(f64::from), radius);
            let hit = slide(terrain, &mut area, item.velocity.map(f64::from), false);
            for (axis, was_hit) in hit.into_iter().enumerate() {
                let mut centre = (area.corner[axis] + radius) as f32;
                if was_hit {
                    // Rounding to `f32` must not leave it inside the wall.
                    centre = if item.velocity[axis] > 0.0 { centre.next_down() } else { centre.next_up() };
                    self.velocity[axis][index] *= -self.rules.bounciness;
                }
                self.position[axis][index] = centre;
            }
            walled.extend((hit != [false; 2] && self.rules.edge != Edge::Bounce).then_some(index));
        }
        for axis in 0..2 {
            self.advance::<false>(axis);
        }
        self.retire(walled);
    }

    /// Speeds the items within `range` of `point` towards it by `pull`, or away if that is negative.
    pub fn attract(&mut self, point: [f32; 2], pull: f32, range: f32) {
        let ([xs, ys], [vxs, vys]) = (&self.position, &mut self.velocity);
        for ((x, y), (vx, vy)) in xs.iter().zip(ys).zip(vxs.iter_mut().zip(vys)) {
            let (across, down) = (point[0] - x, point[1] - y);
            let distance = (across * across + down * down).sqrt();
            let scale = if distance > 1e-3 && distance <= range { pull / distance } else { 0.0 };
            (*vx, *vy) = (*vx + across * scale, *vy + down * scale);
        }
    }

    fn accelerate(&mut self) {
        let ([vxs, vys], [cosines, sines]) = (&mut self.velocity, &self.steering);
        let bounded =
            |speed: f32| if speed < FASTEST { if speed > -FASTEST { speed } else { -FASTEST } } else { FASTEST };
        for ((vx, vy), (cosine, sine)) in vxs.iter_mut().zip(vys).zip(cosines.iter().zip(sines)) {
            (*vx, *vy) = (bounded(*vx * cosine - *vy * sine), bounded(*vx * sine + *vy * cosine));
        }
        let kept = 1.0 - self.rules.drag;
        for (speeds, gravity) in
            self.velocity.iter_mut().zip(self.rules.gravity).filter(|(_, gravity)| *gravity != 0.0 || kept != 1.0)
        {
            // Tiny floats are many times slower to multiply, so a speed that has all but died is zeroed.
            speeds
                .iter_mut()
                .for_each(|speed| *speed = if speed.abs() > 1e-12 { *speed * kept } else { 0.0 } + gravity);
        }
    }

    /// Moves the items along an axis if `MOVES`, and applies the bounds.
    fn advance<const MOVES: bool>(&mut self, axis: usize) {
        let (Rules { edge, bounciness, .. }, [low, high]) = (self.rules.clone(), self.rules.bounds[axis]);
        let items = self.position[axis].iter_mut().zip(&mut self.velocity[axis]);
        let moved = |place: f32, speed: f32| if MOVES { place + speed } else { place };
        match edge {
            Edge::Remove | Edge::Ignore => items.for_each(|(place, speed)| *place = moved(*place, *speed)),
            Edge::Wrap => items.for_each(|(place, speed)| {
                let next = moved(*place, *speed);
                *place = next
                    + if next < low {
                        high - low
                    } else if next >= high {
                        low - high
                    } else {
                        0.0
                    };
            }),
            Edge::Bounce => items.for_each(|(place, speed)| {
                let (next, rebound) = (moved(*place, *speed), speed.abs() * bounciness);
                *speed = if next < low {
                    rebound
                } else if next > high {
                    -rebound
                } else {
                    *speed
                };
                *place = if next < low {
                    low
                } else if next > high {
                    high
                } else {
                    next
                };
            }),
        }
    }

    /// Removes `doomed`, the items that have left the bounds, and those whose time is up.
    fn retire(&mut self, mut doomed: Vec<usize>) {
        self.clock = (self.clock + 1).min(FOREVER - 1);
        if self.rules.edge == Edge::Remove {
            let [[left, right], [top, bottom]] = self.rules.bounds;
            doomed.extend(self.select(|x, y| !((x >= left) & (x <= right) & (y >= top) & (y <= bottom))));
        }
        if self.next_death <= self.clock {
            self.next_death = FOREVER;
            for (index, details) in self.details.iter().enumerate() {
                if details.dies <= self.clock {
                    doomed.push(index)
                } else {
                    self.next_death = self.next_death.min(details.dies)
                }
            }
        }
        doomed.sort();
        doomed.dedup();
        self.remove(&doomed);
    }
}
