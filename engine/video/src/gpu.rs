//! Finding a GPU, and the few kinds of resource that the rest of the crate makes.

use std::sync::{Arc, Mutex, PoisonError};

use cart::{Picture, Rgba};

const NO_GPU: &str = if cfg!(target_os = "linux") {
    "no usable GPU was found. Install your card's Vulkan driver, or Mesa's, which includes a software one:\n  \
     Debian, Ubuntu: sudo apt install mesa-vulkan-drivers\n  \
     Fedora: sudo dnf install mesa-vulkan-drivers\n  \
     Arch: sudo pacman -S vulkan-icd-loader, and vulkan-radeon, vulkan-intel, nvidia-utils or vulkan-swrast"
} else {
    "no usable GPU was found. Install the newest driver for your graphics card: Cartwheel needs Vulkan, Metal, \
     Direct3D 12 or OpenGL 3.3"
};

#[derive(Clone)]
pub struct Gpu {
    pub(crate) instance: wgpu::Instance,
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    failure: Arc<Mutex<Option<String>>>,
}

impl Gpu {
    pub fn off_screen() -> Result<Self, String> {
        Self::find(wgpu::InstanceDescriptor::new_without_display_handle, |_| Ok(None)).map(|(gpu, _)| gpu)
    }

    /// OpenGL is slow to start, so it is tried only if nothing else works.
    pub(crate) fn find(
        describe: impl Fn() -> wgpu::InstanceDescriptor,
        surface: impl Fn(&wgpu::Instance) -> Result<Option<wgpu::Surface<'static>>, wgpu::CreateSurfaceError>,
    ) -> Result<(Self, Option<wgpu::Surface<'static>>), String> {
        let attempt = |backends| {
            let instance = wgpu::Instance::new(
                wgpu::InstanceDescriptor { backends, flags: wgpu::InstanceFlags::empty(), ..describe() }.with_env(),
            );
            let surface = surface(&instance).ok()?;
            let wishes = wgpu::RequestAdapterOptions { compatible_surface: surface.as_ref(), ..Default::default() };
            let adapter = pollster::block_on(instance.request_adapter(&wishes)).ok()?;
            let needs = wgpu::DeviceDescriptor {
                required_limits: adapter.limits(),
                memory_hints: wgpu::MemoryHints::MemoryUsage,
                ..Default::default()
            };
            let (device, queue) = pollster::block_on(adapter.request_device(&needs)).ok()?;
            Some((Self { instance, adapter, device, queue, failure: Arc::default() }, surface))
        };
        let (gpu, surface) = attempt(wgpu::Backends::PRIMARY).or_else(|| attempt(wgpu::Backends::GL)).ok_or(NO_GPU)?;
        let failure = gpu.failure.clone();
        let note = move |message| {
            failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(message);
        };
        let note_loss = note.clone();
        gpu.device.on_uncaptured_error(Arc::new(move |error| note(error.to_string())));
        gpu.device.set_device_lost_callback(move |_, message| note_loss(message));
        Ok((gpu, surface))
    }

    /// The first thing that went wrong on the GPU. After that, find a new one.
    pub fn check(&self) -> Result<(), String> {
        let failure = self.failure.lock().unwrap_or_else(PoisonError::into_inner);
        failure.as_ref().map_or(Ok(()), |failure| Err(format!("the GPU failed: {failure}")))
    }

    pub fn description(&self) -> String {
        let info = self.adapter.get_info();
        let software = if info.device_type == wgpu::DeviceType::Cpu { ", a software driver" } else { "" };
        format!("{} on {}{software}", info.name, info.backend)
    }

    /// Returns once everything submitted has been drawn.
    pub fn wait(&self) -> Result<(), String> {
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|error| error.to_string())?;
        self.check()
    }

    pub(crate) fn texture(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        })
    }

    /// Writes texels of four bytes each.
    pub(crate) fn write(&self, texture: &wgpu::Texture, [x, y]: [u32; 2], [width, height]: [u32; 2], texels: &[u8]) {
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..texture.as_image_copy() },
            texels,
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }

    pub(crate) fn buffer(&self, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
    }

    pub(crate) fn uniform(&self, values: &[f32]) -> wgpu::Buffer {
        let buffer = self.buffer(size_of_val(values) as u64, wgpu::BufferUsages::UNIFORM);
        self.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(values));
        buffer
    }

    pub(crate) fn smooth_sampler(&self) -> wgpu::Sampler {
        let smooth = wgpu::FilterMode::Linear;
        self.device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: smooth,
            min_filter: smooth,
            ..Default::default()
        })
    }

    pub(crate) fn layout(&self, types: &[wgpu::BindingType]) -> wgpu::BindGroupLayout {
        let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
        let entries: Vec<_> = types
            .iter()
            .zip(0..)
            .map(|(&ty, binding)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None })
            .collect();
        self.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
    }

    pub(crate) fn bind<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let entries: Vec<_> = resources
            .into_iter()
            .zip(0..)
            .map(|(resource, binding)| wgpu::BindGroupEntry { binding, resource })
            .collect();
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }

    /// A pipeline that draws four-vertex strips with the module's `vertex`.
    pub(crate) fn pipeline(
        &self,
        layouts: &[Option<&wgpu::BindGroupLayout>],
        instances: &[Option<wgpu::VertexBufferLayout>],
        fragment: wgpu::FragmentState,
    ) -> wgpu::RenderPipeline {
        let layout = wgpu::PipelineLayoutDescriptor { bind_group_layouts: layouts, ..Default::default() };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&self.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module: fragment.module,
                entry_point: Some("vertex"),
                compilation_options: fragment.compilation_options.clone(),
                buffers: instances,
            },
            primitive: wgpu::PrimitiveState { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(fragment),
            multiview_mask: None,
            cache: None,
        })
    }

    /// Reads a texture of four bytes a texel, as stored.
    pub(crate) fn read(&self, texture: &wgpu::Texture) -> Result<Picture, String> {
        let (width, height) = (texture.width(), texture.height());
        let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = self.buffer(u64::from(stride * height), wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = self.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        self.queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait()?;
        let bytes = buffer.get_mapped_range(..).map_err(|error| error.to_string())?;
        let mut picture = Picture::filled(width, height, Rgba::CLEAR);
        for (row, y) in bytes.chunks(stride as usize).zip(0..) {
            picture.row_mut(y).copy_from_slice(bytemuck::cast_slice(&row[..4 * width as usize]));
        }
        Ok(picture)
    }
}

pub const UNIFORM: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

/// A texture, its sampler, and some numbers about it.
pub const SAMPLED: [wgpu::BindingType; 3] = [
    texture_binding(wgpu::TextureSampleType::Float { filterable: true }),
    wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
    UNIFORM,
];

pub const fn texture_binding(sample_type: wgpu::TextureSampleType) -> wgpu::BindingType {
    wgpu::BindingType::Texture { sample_type, view_dimension: wgpu::TextureViewDimension::D2, multisampled: false }
}

pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    background: Rgba,
) -> wgpu::RenderPass<'a> {
    let [r, g, b, a] = background.0.map(|channel| f64::from(channel) / 255.0);
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }), store: wgpu::StoreOp::Store };
    let attachment = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder
        .begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments: &[Some(attachment)], ..Default::default() })
}
