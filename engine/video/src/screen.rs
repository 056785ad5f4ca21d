//! A texture that frames are drawn on.

use cart::{Picture, Rgba};

use crate::Gpu;

/// Not sRGB: colours are stored and blended as the bytes that carts write.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

#[derive(Clone)]
pub struct Screen {
    pub(crate) texture: wgpu::Texture,
    pub(crate) view: wgpu::TextureView,
}

impl Screen {
    pub fn new(gpu: &Gpu, size: [u16; 2]) -> Self {
        Self::with_format(gpu, size, FORMAT)
    }

    /// For standing in for a window's surface.
    pub fn with_format(gpu: &Gpu, size: [u16; 2], format: wgpu::TextureFormat) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture = gpu.texture(size.map(u32::from), format, usage);
        Self { view: texture.create_view(&Default::default()), texture }
    }

    pub fn size(&self) -> [u16; 2] {
        [self.texture.width() as u16, self.texture.height() as u16]
    }

    /// What a player would see: opaque, over black.
    pub fn read(&self, gpu: &Gpu) -> Result<Picture, String> {
        Ok(gpu.read(&self.texture)?.recolored(|pixel: Rgba| pixel.with_alpha(255)))
    }
}
