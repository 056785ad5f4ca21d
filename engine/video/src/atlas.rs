//! Keeps the pictures that frames use on a few large textures.

use std::sync::Arc;

use cart::{Picture, Rgba};
use etagere::{AllocId, AtlasAllocator};
use rustc_hash::FxHashMap;

use crate::renderer::Sampling;
use crate::{Gpu, screen};

const PAGE_SIDE: u32 = 2048;
/// A small cart never needs more, and is spared clearing 16 MiB.
const FIRST_SIDE: u32 = 512;
/// With this many pages, anything that the frame does not use may go.
const CROWDED_PAGES: usize = 4;
/// Before that, a picture may go once it has been unused for this many frames.
const IDLE_FRAMES: u64 = 120;

#[derive(Clone, Copy)]
pub struct Placement {
    pub page: usize,
    pub corner: [u16; 2],
}

struct Resident {
    placement: Placement,
    allocation: AllocId,
    first_used: u64,
    last_used: u64,
}

struct Page {
    allocator: AtlasAllocator,
    texture: wgpu::Texture,
    bindings: wgpu::BindGroup,
}

#[derive(Default)]
pub struct Atlas {
    pages: Vec<Option<Page>>,
    /// By fingerprint, so a painted picture is a new one whenever it changes.
    residents: FxHashMap<u64, Resident>,
    frame: u64,
    /// Whether the small first page has given way to whole ones.
    is_grown: bool,
}

impl Atlas {
    /// Uploads the pictures that are not there yet.
    pub fn place(
        &mut self,
        gpu: &Gpu,
        sampling: &Sampling,
        pictures: &[Arc<Picture>],
        placements: &mut Vec<Placement>,
    ) -> Result<(), String> {
        self.frame += 1;
        let mut missing = Vec::new();
        placements.clear();
        for (index, picture) in pictures.iter().enumerate() {
            let resident = self.residents.get_mut(&picture.fingerprint());
            placements
                .push(resident.as_ref().map_or(Placement { page: 0, corner: [0; 2] }, |resident| resident.placement));
            match resident {
                Some(resident) => resident.last_used = self.frame,
                None => missing.push(index),
            }
        }
        for index in missing {
            let picture = &pictures[index];
            placements[index] = match self.residents.get(&picture.fingerprint()) {
                Some(twin) => twin.placement,
                None => match self.admit(gpu, sampling, picture)? {
                    Some(placement) => placement,
                    None => {
                        *self = Self { is_grown: true, ..Self::default() };
                        return self.place(gpu, sampling, pictures, placements);
                    }
                },
            };
        }
        Ok(())
    }

    pub fn bindings(&self, page: usize) -> &wgpu::BindGroup {
        &self.pages[page].as_ref().expect("a page stays while it holds a picture").bindings
    }

    /// Gives nothing if the picture needs more than the small first page.
    fn admit(&mut self, gpu: &Gpu, sampling: &Sampling, picture: &Picture) -> Result<Option<Placement>, String> {
        let size = [picture.width(), picture.height()];
        let largest = gpu.device.limits().max_texture_dimension_2d;
        if size[0].max(size[1]) > largest {
            return Err(format!("this GPU cannot show a picture larger than {largest}x{largest}"));
        }
        let room = self.allocate(size).or_else(|| {
            self.evict();
            self.allocate(size)
        });
        if room.is_none() && !self.is_grown && (!self.pages.is_empty() || size[0].max(size[1]) > FIRST_SIDE) {
            return Ok(None);
        }
        let (page, allocation) = room.unwrap_or_else(|| {
            self.add_page(gpu, sampling, size);
            self.allocate(size).expect("a new page fits the picture")
        });
        let corner = allocation.rectangle.min.to_array().map(|side| side as u32);
        let premultiplied = |&pixel: &Rgba| pixel.multiplied(Rgba([pixel.alpha(); 4]).with_alpha(255));
        let texels: Vec<Rgba> = picture.rows().flatten().map(premultiplied).collect();
        if let Some(page) = &self.pages[page] {
            gpu.write(&page.texture, corner, size, bytemuck::cast_slice(&texels));
        }
        let placement = Placement { page, corner: corner.map(|side| side as u16) };
        let resident = Resident { placement, allocation: allocation.id, first_used: self.frame, last_used: self.frame };
        self.residents.insert(picture.fingerprint(), resident);
        Ok(Some(placement))
    }

    fn allocate(&mut self, [width, height]: [u32; 2]) -> Option<(usize, etagere::Allocation)> {
        let size = etagere::size2(width.max(1) as i32, height.max(1) as i32);
        self.pages
            .iter_mut()
            .enumerate()
            .find_map(|(index, page)| Some((index, page.as_mut()?.allocator.allocate(size)?)))
    }

    fn evict(&mut self) {
        let crowded = self.pages.iter().flatten().count() >= CROWDED_PAGES;
        self.residents.retain(|_, resident| {
            let idle = self.frame - resident.last_used;
            let was_fleeting = resident.last_used - resident.first_used < idle;
            let stays = idle == 0 || !(crowded || was_fleeting || idle > IDLE_FRAMES);
            if let Some(page) = self.pages[resident.placement.page].as_mut().filter(|_| !stays) {
                page.allocator.deallocate(resident.allocation);
            }
            stays
        });
    }

    /// A picture that is larger than a page gets a larger page.
    fn add_page(&mut self, gpu: &Gpu, sampling: &Sampling, size: [u32; 2]) {
        self.pages.iter_mut().for_each(|page| drop(page.take_if(|page| page.allocator.is_empty())));
        let [width, height] =
            size.map(|side| side.next_power_of_two().max(if self.is_grown { PAGE_SIDE } else { FIRST_SIDE }));
        let texture = gpu.texture([width, height], screen::FORMAT, wgpu::TextureUsages::COPY_DST);
        let allocator = AtlasAllocator::new(etagere::size2(width as i32, height as i32));
        let page = Some(Page { allocator, bindings: sampling.bind(gpu, &texture, true), texture });
        match self.pages.iter_mut().find(|page| page.is_none()) {
            Some(vacancy) => *vacancy = page,
            None => self.pages.push(page),
        }
    }
}
