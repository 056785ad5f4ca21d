//! Draws frames with no window, to be read back.

use canvas::Frame;
use cart::Picture;

use crate::{Gpu, Renderer, Screen};

pub struct Camera {
    gpu: Gpu,
    renderer: Renderer,
    screen: Screen,
}

impl Camera {
    pub fn new() -> Result<Self, String> {
        let gpu = Gpu::off_screen()?;
        Ok(Self { renderer: Renderer::new(&gpu), screen: Screen::new(&gpu, [1, 1]), gpu })
    }

    pub fn draw(&mut self, frame: &Frame) -> Result<(), String> {
        self.renderer.draw(frame, &mut self.screen).and_then(|_| self.gpu.wait())
    }

    pub fn photograph(&mut self, frame: &Frame) -> Result<Picture, String> {
        self.draw(frame).and_then(|()| self.screen.read(&self.gpu))
    }
}
