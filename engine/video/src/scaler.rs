//! Enlarges screens to fit a window, with black bars.

use std::cell::OnceCell;

use cart::Rgba;
use wgpu::BindingResource;

use crate::gpu::{self, Gpu};
use crate::screen::Screen;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scaling {
    /// As large as fits.
    #[default]
    SharpFit,
    /// The largest whole multiple that fits.
    Integer,
}

/// Where a screen lands in a window, in physical pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    pub corner: [u32; 2],
    pub size: [u32; 2],
    screen: [u32; 2],
}

impl Viewport {
    pub fn new(screen: [u16; 2], window: [u32; 2], scaling: Scaling) -> Self {
        let (screen, window) = (screen.map(u32::from), window.map(|side| side.max(1)));
        let fit = (f64::from(window[0]) / f64::from(screen[0])).min(f64::from(window[1]) / f64::from(screen[1]));
        let scale = if scaling == Scaling::Integer && fit >= 1.0 { fit.floor() } else { fit };
        let size = [0, 1].map(|axis| ((f64::from(screen[axis]) * scale).round() as u32).clamp(1, window[axis]));
        Self { corner: [0, 1].map(|axis| (window[axis] - size[axis]) / 2), size, screen }
    }

    /// The screen's pixel under a point of the window, or the nearest one.
    pub fn to_screen(self, point: [f64; 2]) -> [i16; 2] {
        [0, 1].map(|axis| {
            let side = f64::from(self.screen[axis]);
            ((point[axis] - f64::from(self.corner[axis])) * side / f64::from(self.size[axis])).clamp(0.0, side - 1.0)
                as i16
        })
    }

    fn is_whole_scale(self) -> bool {
        (0..2).all(|axis| self.size[axis].is_multiple_of(self.screen[axis]))
    }
}

pub struct Scaler {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    shader: wgpu::ShaderModule,
    layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    /// By whether the scale is whole, then by whether the screen lies over another.
    pipelines: [[OnceCell<wgpu::RenderPipeline>; 2]; 2],
    /// The last frame's, which seldom differ from the next one's.
    bindings: Vec<(wgpu::TextureView, Viewport, wgpu::BindGroup)>,
}

impl Scaler {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let smooth = wgpu::FilterMode::Linear;
        Self {
            format,
            shader: gpu.device.create_shader_module(wgpu::include_wgsl!("../../../shaders/scale.wgsl")),
            layout: gpu.layout(&gpu::SAMPLED),
            sampler: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: smooth,
                min_filter: smooth,
                ..Default::default()
            }),
            pipelines: Default::default(),
            bindings: Vec::new(),
            gpu: gpu.clone(),
        }
    }

    /// Draws `screens`, back to front, on a stand-in for a window.
    pub fn draw(&mut self, screens: &[&Screen], scaling: Scaling, target: &Screen) {
        self.draw_on(screens, scaling, &target.view, target.size().map(u32::from));
    }

    pub(crate) fn draw_on(
        &mut self,
        screens: &[&Screen],
        scaling: Scaling,
        target: &wgpu::TextureView,
        size: [u32; 2],
    ) {
        let old = std::mem::take(&mut self.bindings);
        for screen in screens {
            let viewport = Viewport::new(screen.size(), size, scaling);
            let kept = old.iter().find(|(view, known, _)| *view == screen.view && *known == viewport);
            let bindings = kept.map_or_else(|| self.bind(screen, viewport), |(.., bindings)| bindings.clone());
            self.bindings.push((screen.view.clone(), viewport, bindings));
        }
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut drawing = gpu::begin_pass(&mut encoder, target, Rgba::BLACK);
        for (index, (_, viewport, bindings)) in self.bindings.iter().enumerate() {
            let (whole, over) = (viewport.is_whole_scale(), index > 0);
            let ([x, y], [width, height]) =
                (viewport.corner.map(|side| side as f32), viewport.size.map(|side| side as f32));
            drawing.set_pipeline(
                self.pipelines[usize::from(whole)][usize::from(over)].get_or_init(|| self.pipeline(whole, over)),
            );
            drawing.set_viewport(x, y, width, height, 0.0, 1.0);
            drawing.set_bind_group(0, bindings, &[]);
            drawing.draw(0..4, 0..1);
        }
        drop(drawing);
        self.gpu.queue.submit([encoder.finish()]);
    }

    fn bind(&self, screen: &Screen, viewport: Viewport) -> wgpu::BindGroup {
        let ([width, height], [across, down]) = (screen.size().map(f32::from), viewport.size.map(|side| side as f32));
        let sizes = self.gpu.uniform([width, height, across / width, down / height]);
        self.gpu.bind(
            &self.layout,
            [
                BindingResource::TextureView(&screen.view),
                BindingResource::Sampler(&self.sampler),
                sizes.as_entire_binding(),
            ],
        )
    }

    fn pipeline(&self, whole: bool, over: bool) -> wgpu::RenderPipeline {
        let constants = [("TARGET_ENCODES", self.format.is_srgb().into())];
        let blend = over.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let fragment = wgpu::FragmentState {
            module: &self.shader,
            entry_point: Some(if whole { "whole_scale" } else { "sharp_fit" }),
            compilation_options: wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() },
            targets: &[Some(wgpu::ColorTargetState { blend, ..self.format.into() })],
        };
        self.gpu.pipeline(&[Some(&self.layout)], &[], fragment)
    }
}
