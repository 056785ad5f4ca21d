//! Turns sprites, shapes, text and maps into a list of quads. Plain data: no GPU.
//!
//! Each tick, `begin` a [`Canvas`], draw on it, and `finish` it into a [`Frame`].

mod effects;
mod frame;
pub mod icons;
mod list;
pub mod shapes;
mod sprite;
mod stamps;
mod stencils;
pub mod text;
mod tilemap;

pub use frame::{Blend, Frame, Pass, Quad, Rect, Run};
pub use list::{Canvas, MOST_LAYERS, MOST_QUADS};
pub use shapes::Shape;
pub use sprite::{Look, Origin, Pose, whole};
pub use tilemap::MapView;
pub use world::floor as pixel;
