//! Colour-blindness filters and reduced flashing, for any cart's screen.

use cart::Rgba;
use serde::{Deserialize, Serialize};
use wgpu::BindingResource;

use crate::gpu::{self, Gpu};
use crate::screen::{self, Screen};

const CELLS: [u16; 2] = [8, 6];
/// From black to white takes most of a second, and a strobe at 10 Hz keeps a sixteenth of its swing.
const FASTEST_CHANGE: f32 = 0.02;

type Matrix = [[f32; 3]; 3];

/// Which colours the player finds hard to tell apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColorFilter {
    #[default]
    Off,
    Protanopia,
    Deuteranopia,
    Tritanopia,
}

impl ColorFilter {
    /// What is seen of linear light, by Machado, Oliveira and Fernandes (2009) at full severity.
    pub fn sight(self) -> Matrix {
        match self {
            Self::Off => [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
            Self::Protanopia => [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]],
            Self::Deuteranopia => [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
            Self::Tritanopia => [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
        }
    }

    /// Adds what is lost of each colour to the channels that are still seen. By column, padded as a shader has it.
    fn correction(self) -> [[f32; 4]; 3] {
        let spill = match self {
            Self::Tritanopia => [[1.0, 0.0, 0.7], [0.0, 1.0, 0.7], [0.0; 3]],
            _ => [[0.0; 3], [0.7, 1.0, 0.0], [0.7, 0.0, 1.0]],
        };
        let (same, seen) = (Self::Off.sight(), self.sight());
        let entry = |row: usize, column: usize| {
            same[row][column]
                + (0..3).map(|lost| spill[row][lost] * (same[lost][column] - seen[lost][column])).sum::<f32>()
        };
        [0, 1, 2].map(|column| [entry(0, column), entry(1, column), entry(2, column), 0.0])
    }
}

pub struct Filter {
    gpu: Gpu,
    layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    pipelines: [wgpu::RenderPipeline; 2],
    shares: Screen,
    /// What was shown last, and what will be shown next.
    results: [Screen; 2],
}

impl Filter {
    pub fn new(gpu: &Gpu) -> Self {
        let module = gpu.device.create_shader_module(wgpu::include_wgsl!("../../../shaders/filter.wgsl"));
        let layout = gpu.layout(&[&gpu::SAMPLED[..], &[gpu::SAMPLED[0]; 2]].concat());
        let pipelines = ["measure", "apply"].map(|entry| {
            let targets = &[Some(screen::FORMAT.into())];
            let fragment = wgpu::FragmentState {
                module: &module,
                entry_point: Some(entry),
                compilation_options: Default::default(),
                targets,
            };
            gpu.pipeline(&[Some(&layout)], &[], fragment)
        });
        let results = [(); 2].map(|()| Screen::new(gpu, [1, 1]));
        Self {
            layout,
            sampler: gpu.smooth_sampler(),
            pipelines,
            shares: Screen::new(gpu, CELLS),
            results,
            gpu: gpu.clone(),
        }
    }

    /// Call it once for each frame that is shown.
    pub fn apply(&mut self, screen: &Screen, colors: ColorFilter, reduces_flashing: bool) -> &Screen {
        if self.results[0].size() != screen.size() {
            self.results = [(); 2].map(|()| Screen::new(&self.gpu, screen.size()));
        }
        let fastest_change = if reduces_flashing { FASTEST_CHANGE } else { 2.0 };
        let settings = self.gpu.uniform(&[colors.correction().as_flattened(), &[fastest_change; 4]].concat());
        let [previous, next] = &self.results;
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        // A texture cannot be read while it is drawn on, so the first pass is given another in place of the shares.
        for (pipeline, (target, shares)) in self.pipelines.iter().zip([(&self.shares, previous), (next, &self.shares)])
        {
            let [current, previous, shares] =
                [screen, previous, shares].map(|screen| BindingResource::TextureView(&screen.view));
            let resources =
                [current, BindingResource::Sampler(&self.sampler), settings.as_entire_binding(), previous, shares];
            let mut drawing = gpu::begin_pass(&mut encoder, &target.view, Rgba::BLACK);
            drawing.set_pipeline(pipeline);
            drawing.set_bind_group(0, &self.gpu.bind(&self.layout, resources), &[]);
            drawing.draw(0..4, 0..1);
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.results.swap(0, 1);
        &self.results[0]
    }
}
