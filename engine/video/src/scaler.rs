//! Enlarges screens to fit a window, with black bars.

use std::cell::OnceCell;

use canvas::Rect;
use cart::Rgba;
use serde::{Deserialize, Serialize};
use wgpu::BindingResource;

use crate::gpu::{self, Gpu};
use crate::screen::Screen;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scaling {
    /// As large as fits.
    #[default]
    #[serde(alias = "sharp")]
    SharpFit,
    /// The largest whole multiple that fits.
    Integer,
    /// As large as fits, with scanlines, a mask and a glow.
    Crt,
    #[serde(alias = "curved-crt")]
    CurvedCrt,
}

impl Scaling {
    fn curve(self) -> f32 {
        if self == Self::CurvedCrt { 0.045 } else { 0.0 }
    }
}

#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub screen: &'a Screen,
    /// Fits it into this box of the first layer's pixels, in place of the window.
    pub inset: Option<Rect>,
}

impl<'a> From<&'a Screen> for Layer<'a> {
    fn from(screen: &'a Screen) -> Self {
        Self { screen, inset: None }
    }
}

/// Where a screen lands in a window, in physical pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Viewport {
    pub corner: [u32; 2],
    pub size: [u32; 2],
    screen: [u32; 2],
    scaling: Scaling,
}

impl Viewport {
    pub fn new(screen: [u16; 2], window: [u32; 2], scaling: Scaling) -> Self {
        let (screen, window) = (screen.map(u32::from), window.map(|side| side.max(1)));
        let fit = (f64::from(window[0]) / f64::from(screen[0])).min(f64::from(window[1]) / f64::from(screen[1]));
        let scale = if scaling == Scaling::Integer && fit >= 1.0 { fit.floor() } else { fit };
        let size = [0, 1].map(|axis| ((f64::from(screen[axis]) * scale).round() as u32).clamp(1, window[axis]));
        Self { corner: [0, 1].map(|axis| (window[axis] - size[axis]) / 2), size, screen, scaling }
    }

    /// The screen's pixel under a point of the window, or the nearest one.
    pub fn to_screen(self, point: [f64; 2]) -> [i16; 2] {
        let flat =
            [0, 1].map(|axis| (point[axis] - f64::from(self.corner[axis])) / f64::from(self.size[axis]) * 2.0 - 1.0);
        [0, 1].map(|axis| {
            let (side, bend) =
                (f64::from(self.screen[axis]), 1.0 + f64::from(self.scaling.curve()) * flat[1 - axis].powi(2));
            ((flat[axis] * bend + 1.0) / 2.0 * side + 1e-9).clamp(0.0, side - 1.0) as i16
        })
    }

    /// Where another screen lands, when it is fitted into a box of this one's pixels.
    fn inset(self, screen: [u16; 2], area: Rect) -> Self {
        let in_window = |axis: usize, at: i32| {
            self.corner[axis] + at.clamp(0, self.screen[axis] as i32) as u32 * self.size[axis] / self.screen[axis]
        };
        let [left, top] = [in_window(0, area.left), in_window(1, area.top)];
        let fitted =
            Self::new(screen, [in_window(0, area.right) - left, in_window(1, area.bottom) - top], Scaling::SharpFit);
        Self { corner: [left + fitted.corner[0], top + fitted.corner[1]], ..fitted }
    }

    fn is_whole_scale(self) -> bool {
        (0..2).all(|axis| self.size[axis].is_multiple_of(self.screen[axis]))
    }
}

const ENTRY_POINTS: [&str; 3] = ["sharp_fit", "whole_scale", "crt"];

pub struct Scaler {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    shader: wgpu::ShaderModule,
    layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    /// By [`ENTRY_POINTS`], then by whether the screen lies over another.
    pipelines: [[OnceCell<wgpu::RenderPipeline>; 2]; 3],
    /// The last frame's, which seldom differ from the next one's.
    bindings: Vec<(wgpu::TextureView, [Viewport; 2], wgpu::BindGroup)>,
}

impl Scaler {
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            format,
            shader: gpu.device.create_shader_module(wgpu::include_wgsl!("../../../shaders/scale.wgsl")),
            layout: gpu.layout(&gpu::SAMPLED),
            sampler: gpu.smooth_sampler(),
            pipelines: Default::default(),
            bindings: Vec::new(),
            gpu: gpu.clone(),
        }
    }

    /// Draws `layers`, back to front, on a stand-in for a window.
    pub fn draw(&mut self, layers: &[Layer], scaling: Scaling, target: &Screen) {
        self.draw_on(layers, scaling, &target.view, target.size().map(u32::from));
    }

    pub(crate) fn draw_on(&mut self, layers: &[Layer], scaling: Scaling, target: &wgpu::TextureView, size: [u32; 2]) {
        let old = std::mem::take(&mut self.bindings);
        for &Layer { screen, inset } in layers {
            let tube = Viewport::new(inset.map_or(screen, |_| layers[0].screen).size(), size, scaling);
            let places = [tube, inset.map_or(tube, |area| tube.inset(screen.size(), area))];
            let kept = old.iter().find(|(view, known, _)| *view == screen.view && *known == places);
            let bindings = kept.map_or_else(|| self.bind(screen, places), |(.., bindings)| bindings.clone());
            self.bindings.push((screen.view.clone(), places, bindings));
        }
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut drawing = gpu::begin_pass(&mut encoder, target, Rgba::BLACK);
        for (index, (_, [tube, own], bindings)) in self.bindings.iter().enumerate() {
            let is_crt = matches!(scaling, Scaling::Crt | Scaling::CurvedCrt);
            let (entry, viewport) = if is_crt { (2, tube) } else { (usize::from(own.is_whole_scale()), own) };
            let ([x, y], [width, height]) =
                (viewport.corner.map(|side| side as f32), viewport.size.map(|side| side as f32));
            let over = index > 0;
            drawing.set_pipeline(
                self.pipelines[entry][usize::from(over)].get_or_init(|| self.pipeline(ENTRY_POINTS[entry], over)),
            );
            drawing.set_viewport(x, y, width, height, 0.0, 1.0);
            drawing.set_bind_group(0, bindings, &[]);
            drawing.draw(0..4, 0..1);
        }
        drop(drawing);
        self.gpu.queue.submit([encoder.finish()]);
    }

    fn bind(&self, screen: &Screen, [tube, own]: [Viewport; 2]) -> wgpu::BindGroup {
        let ratio = |part: [u32; 2], whole: [u32; 2]| [0, 1].map(|axis| part[axis] as f32 / whole[axis] as f32);
        let offset = [0, 1].map(|axis| own.corner[axis].saturating_sub(tube.corner[axis]));
        let sizes = [
            screen.size().map(f32::from),
            ratio(own.size, own.screen),
            ratio(offset, tube.size),
            ratio(own.size, tube.size),
            [tube.screen[1] as f32, ratio(tube.size, tube.screen)[1]],
            [tube.scaling.curve(), 0.0],
        ];
        let sizes = self.gpu.uniform(sizes.as_flattened());
        self.gpu.bind(
            &self.layout,
            [
                BindingResource::TextureView(&screen.view),
                BindingResource::Sampler(&self.sampler),
                sizes.as_entire_binding(),
            ],
        )
    }

    fn pipeline(&self, entry: &str, over: bool) -> wgpu::RenderPipeline {
        let constants = [("TARGET_ENCODES", self.format.is_srgb().into())];
        let blend = over.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let fragment = wgpu::FragmentState {
            module: &self.shader,
            entry_point: Some(entry),
            compilation_options: wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() },
            targets: &[Some(wgpu::ColorTargetState { blend, ..self.format.into() })],
        };
        self.gpu.pipeline(&[Some(&self.layout)], &[], fragment)
    }
}
