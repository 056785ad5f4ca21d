//! Turns frames into pixels with wgpu, in a window or off screen.
//!
//! A [`Renderer`] draws a frame on a [`Screen`] of the cart's size. Read that back, or show it on a [`Display`].

mod atlas;
mod camera;
mod display;
mod filter;
mod gif;
mod gpu;
mod renderer;
mod scaler;
mod screen;

pub use camera::Camera;
pub use display::Display;
pub use filter::{ColorFilter, Filter};
pub use gif::{GIF_TICKS_A_FRAME, Gif};
pub use gpu::Gpu;
pub use renderer::{Renderer, Statistics};
pub use scaler::{Layer, Scaler, Scaling, Viewport};
pub use screen::Screen;
pub use wgpu::TextureFormat;
