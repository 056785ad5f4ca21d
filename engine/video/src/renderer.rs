//! Draws a frame's quads in order, in as few draw calls as its clips, blends and atlas pages allow.

use std::cell::OnceCell;

use canvas::{Blend, Frame, Quad, Run};
use wgpu::{BindingResource, BlendFactor};

use crate::atlas::{Atlas, Placement};
use crate::gpu::{self, Gpu};
use crate::screen::{self, Screen};

/// A picture's index is two bytes: a column and a row of this table.
const PLACEMENT_SIDE: usize = 256;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Statistics {
    pub quads: usize,
    pub draw_calls: usize,
}

/// How the quad shader reads a texture.
pub(crate) struct Sampling {
    layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
}

impl Sampling {
    pub fn bind(&self, gpu: &Gpu, texture: &wgpu::Texture, is_atlas: bool) -> wgpu::BindGroup {
        let texel = gpu.uniform(&[1.0 / texture.width() as f32, 1.0 / texture.height() as f32, is_atlas.into(), 0.0]);
        let view = texture.create_view(&Default::default());
        gpu.bind(
            &self.layout,
            [BindingResource::TextureView(&view), BindingResource::Sampler(&self.sampler), texel.as_entire_binding()],
        )
    }
}

pub struct Renderer {
    gpu: Gpu,
    shader: wgpu::ShaderModule,
    /// By [`Blend`], each made when it is first needed.
    pipelines: [OnceCell<wgpu::RenderPipeline>; 5],
    frame_layout: wgpu::BindGroupLayout,
    frame_bindings: wgpu::BindGroup,
    screen_size: wgpu::Buffer,
    placement_table: wgpu::Texture,
    instances: wgpu::Buffer,
    sampling: Sampling,
    atlas: Atlas,
    placements: Vec<Placement>,
    layers: Vec<(Screen, wgpu::BindGroup)>,
}

impl Renderer {
    pub fn new(gpu: &Gpu) -> Self {
        let frame_layout = gpu.layout(&[gpu::UNIFORM, gpu::texture_binding(wgpu::TextureSampleType::Uint)]);
        let screen_size = gpu.uniform(&[1.0; 4]);
        let placement_table =
            gpu.texture([PLACEMENT_SIDE as u32; 2], wgpu::TextureFormat::Rg16Uint, wgpu::TextureUsages::COPY_DST);
        let table_view = placement_table.create_view(&Default::default());
        Self {
            shader: gpu.device.create_shader_module(wgpu::include_wgsl!("../../../shaders/quads.wgsl")),
            pipelines: Default::default(),
            frame_bindings: gpu
                .bind(&frame_layout, [screen_size.as_entire_binding(), BindingResource::TextureView(&table_view)]),
            frame_layout,
            screen_size,
            placement_table,
            instances: gpu.buffer(1 << 16, wgpu::BufferUsages::VERTEX),
            sampling: Sampling {
                layout: gpu.layout(&gpu::SAMPLED),
                sampler: gpu.device.create_sampler(&Default::default()),
            },
            atlas: Atlas::default(),
            placements: Vec::new(),
            layers: Vec::new(),
            gpu: gpu.clone(),
        }
    }

    /// Submits the frame, and does not wait for it. `screen` is replaced if its size is not the frame's.
    pub fn draw(&mut self, frame: &Frame, screen: &mut Screen) -> Result<Statistics, String> {
        let (commands, statistics) = self.prepare(frame, screen)?;
        self.gpu.queue.submit([commands]);
        self.gpu.check().map(|()| statistics)
    }

    fn prepare(&mut self, frame: &Frame, screen: &mut Screen) -> Result<(wgpu::CommandBuffer, Statistics), String> {
        if screen.size() != frame.size {
            *screen = Screen::new(&self.gpu, frame.size);
        }
        self.upload(frame)?;
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut statistics = Statistics { quads: frame.quads.len(), draw_calls: 0 };
        for (index, pass) in frame.passes.iter().enumerate() {
            let target = if index + 1 == frame.passes.len() { &*screen } else { &self.layers[index].0 };
            let mut drawing = gpu::begin_pass(&mut encoder, &target.view, pass.background);
            drawing.set_bind_group(0, &self.frame_bindings, &[]);
            drawing.set_vertex_buffer(0, self.instances.slice(..));
            for run in &pass.runs {
                statistics.draw_calls += self.draw_run(&mut drawing, frame, run);
            }
        }
        Ok((encoder.finish(), statistics))
    }

    fn upload(&mut self, frame: &Frame) -> Result<(), String> {
        let gpu = &self.gpu;
        self.atlas.place(gpu, &self.sampling, &frame.pictures, &mut self.placements)?;
        let mut corners: Vec<_> = self.placements.iter().map(|placement| placement.corner).collect();
        corners.resize(corners.len().max(1).next_multiple_of(PLACEMENT_SIDE), [0; 2]);
        let rows = (corners.len() / PLACEMENT_SIDE) as u32;
        gpu.write(&self.placement_table, [0; 2], [PLACEMENT_SIDE as u32, rows], bytemuck::cast_slice(&corners));

        let [width, height] = frame.size.map(f32::from);
        gpu.queue.write_buffer(&self.screen_size, 0, bytemuck::bytes_of(&[width, height, 0.0, 0.0]));
        let bytes: &[u8] = bytemuck::cast_slice(&frame.quads);
        if bytes.len() as u64 > self.instances.size() {
            self.instances = gpu.buffer((bytes.len() as u64).next_power_of_two(), wgpu::BufferUsages::VERTEX);
        }
        gpu.queue.write_buffer(&self.instances, 0, bytes);

        if frame.passes.len() > 1 {
            self.layers.retain(|(layer, _)| layer.size() == frame.size);
        }
        while self.layers.len() + 1 < frame.passes.len() {
            let layer = Screen::new(gpu, frame.size);
            let bindings = self.sampling.bind(gpu, &layer.texture, false);
            self.layers.push((layer, bindings));
        }
        Ok(())
    }

    /// Gives how many draw calls it took.
    fn draw_run(&self, drawing: &mut wgpu::RenderPass, frame: &Frame, run: &Run) -> usize {
        drawing.set_pipeline(self.pipelines[run.blend as usize].get_or_init(|| self.pipeline(run.blend)));
        drawing.set_scissor_rect(
            run.clip.left as u32,
            run.clip.top as u32,
            run.clip.width() as u32,
            run.clip.height() as u32,
        );
        let mut first = run.quads.start;
        let mut draw = |bindings: &wgpu::BindGroup, quads: &[Quad]| {
            drawing.set_bind_group(1, bindings, &[]);
            drawing.draw(0..4, first..first + quads.len() as u32);
            first += quads.len() as u32;
        };
        let quads = &frame.quads[run.quads.start as usize..run.quads.end as usize];
        let page = |quad: &Quad| self.placements[usize::from(quad.picture)].page;
        let one_page = || {
            self.placements.len() < quads.len()
                && self.placements.iter().all(|placement| placement.page == page(&quads[0]))
        };
        match run.layer {
            Some(layer) => draw(&self.layers[usize::from(layer)].1, quads),
            None if one_page() => draw(self.atlas.bindings(page(&quads[0])), quads),
            None => {
                let batches = quads.chunk_by(|a, b| page(a) == page(b));
                return batches.map(|batch| draw(self.atlas.bindings(page(&batch[0])), batch)).count();
            }
        }
        1
    }

    fn pipeline(&self, blend: Blend) -> wgpu::RenderPipeline {
        let component = |src_factor, dst_factor| wgpu::BlendComponent {
            src_factor,
            dst_factor,
            operation: wgpu::BlendOperation::Add,
        };
        let keeping = |kept| wgpu::BlendState {
            color: component(BlendFactor::Zero, kept),
            alpha: component(BlendFactor::Zero, kept),
        };
        let blend = match blend {
            Blend::Normal | Blend::Add => wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING,
            Blend::Multiply => wgpu::BlendState {
                color: component(BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha),
                ..keeping(BlendFactor::One)
            },
            Blend::Erase => keeping(BlendFactor::OneMinusSrcAlpha),
            Blend::Mask => keeping(BlendFactor::SrcAlpha),
        };
        let instances = wgpu::VertexBufferLayout {
            array_stride: size_of::<Quad>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![0 => Sint16x2, 1 => Uint16x2, 2 => Uint16x4, 3 => Unorm8x4, 4 => Uint8x4, 5 => Sint16x2, 6 => Float32],
        };
        let fragment = wgpu::FragmentState {
            module: &self.shader,
            entry_point: Some("fragment"),
            compilation_options: Default::default(),
            targets: &[Some(wgpu::ColorTargetState { blend: Some(blend), ..screen::FORMAT.into() })],
        };
        self.gpu.pipeline(&[Some(&self.frame_layout), Some(&self.sampling.layout)], &[Some(instances)], fragment)
    }
}
