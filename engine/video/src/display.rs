//! A window's surface, through resizing, hiding and loss.

use std::fmt::Debug;
use std::sync::Arc;

use wgpu::CurrentSurfaceTexture;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use crate::{Gpu, Layer, Scaler, Scaling};

pub struct Display<W> {
    pub gpu: Gpu,
    window: Arc<W>,
    /// `None` after it is lost, until the next frame.
    surface: Option<wgpu::Surface<'static>>,
    format: wgpu::TextureFormat,
    /// The size that the surface is configured for, if it is.
    configured: Option<[u32; 2]>,
    scaler: Scaler,
}

impl<W: HasWindowHandle + HasDisplayHandle + Debug + Send + Sync + 'static> Display<W> {
    pub fn new(window: Arc<W>) -> Result<Self, String> {
        let (gpu, surface) = Gpu::find(
            || wgpu::InstanceDescriptor::new_with_display_handle(Box::new(window.clone())),
            |instance| instance.create_surface(window.clone()).map(Some),
        )?;
        let formats =
            surface.as_ref().map(|surface| surface.get_capabilities(&gpu.adapter).formats).unwrap_or_default();
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let best = formats.into_iter().min_by_key(|format| (!plain.contains(format), !format.is_srgb()));
        let format = best.ok_or("the GPU cannot draw in this window")?;
        Ok(Self { scaler: Scaler::new(&gpu, format), gpu, window, surface, format, configured: None })
    }

    /// Drops the surface as if the system had taken it. The next frame makes a new one.
    pub fn lose_surface(&mut self) {
        (self.surface, self.configured) = (None, None);
    }

    /// Shows `layers`, back to front, and says whether it could. It cannot while the window is hidden.
    pub fn present(
        &mut self,
        layers: &[Layer],
        scaling: Scaling,
        window_size: [u32; 2],
        before_showing: impl FnOnce(),
    ) -> Result<bool, String> {
        // Configuring a surface with no area is an error.
        if window_size.contains(&0) {
            return Ok(false);
        }
        let size = window_size.map(|side| side.min(self.gpu.device.limits().max_texture_dimension_2d));
        let Some(frame) = self.acquire(size)? else { return self.gpu.check().map(|()| false) };
        self.scaler.draw_on(layers, scaling, &frame.texture.create_view(&Default::default()), size);
        before_showing();
        self.gpu.queue.present(frame);
        self.gpu.check().map(|()| true)
    }

    fn acquire(&mut self, size: [u32; 2]) -> Result<Option<wgpu::SurfaceTexture>, String> {
        for _attempt in 0..2 {
            let surface = match &mut self.surface {
                Some(surface) => surface,
                lost => lost
                    .insert(self.gpu.instance.create_surface(self.window.clone()).map_err(|error| error.to_string())?),
            };
            if self.configured.replace(size) != Some(size) {
                surface.configure(&self.gpu.device, &configuration(self.format, size));
            }
            match surface.get_current_texture() {
                CurrentSurfaceTexture::Success(frame) => return Ok(Some(frame)),
                CurrentSurfaceTexture::Suboptimal(frame) => {
                    self.configured = None;
                    return Ok(Some(frame));
                }
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                CurrentSurfaceTexture::Outdated => self.configured = None,
                CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => self.lose_surface(),
            }
        }
        Ok(None)
    }
}

fn configuration(format: wgpu::TextureFormat, [width, height]: [u32; 2]) -> wgpu::SurfaceConfiguration {
    wgpu::SurfaceConfiguration {
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        format,
        color_space: wgpu::SurfaceColorSpace::Auto,
        width,
        height,
        present_mode: wgpu::PresentMode::Fifo,
        desired_maximum_frame_latency: 1,
        alpha_mode: wgpu::CompositeAlphaMode::Auto,
        view_formats: Vec::new(),
    }
}
