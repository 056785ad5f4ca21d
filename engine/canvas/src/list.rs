//! The draw list: camera, clip, order and layers.

use std::sync::{Arc, LazyLock};

use cart::{Picture, Rgba};
use rustc_hash::FxHashMap;

use crate::text::Layout;
use crate::{Blend, Frame, Pass, Quad, Rect, Run};

pub const MOST_QUADS: usize = 2_000_000;
pub const MOST_LAYERS: usize = 16;
const RECENT_SLOTS: usize = 256;

static WHITE: LazyLock<Arc<Picture>> = LazyLock::new(|| Arc::new(Picture::filled(1, 1, Rgba::WHITE)));

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Order {
    /// Counts the effects so far, which nothing may be sorted across.
    stage: u32,
    depth: f64,
    y: f64,
}

struct Target {
    background: Rgba,
    runs: Vec<(Order, Run)>,
}

pub struct Canvas {
    pub(crate) frame: Frame,
    /// The screen, then each layer that has begun.
    targets: Vec<Target>,
    run_start: usize,
    run_blend: Blend,
    order: Order,
    pub(crate) clip: Rect,
    pub(crate) camera: Option<[i32; 2]>,
    /// The clip as the cart's coordinates see it, and what turns those into the screen's.
    pub(crate) view: Rect,
    pub(crate) shift: [i32; 2],
    /// By the pictures' addresses, which the frame keeps from being reused.
    slots: FxHashMap<usize, u16>,
    /// The latest of those for each of a few hashes.
    recent_slots: Box<[(usize, u16); RECENT_SLOTS]>,
    spare_quads: Vec<Quad>,
    pub(crate) layout: Layout,
    passed_limit: Option<&'static str>,
}

impl Canvas {
    pub fn new(size: [u16; 2]) -> Self {
        let mut canvas = Self {
            frame: Frame { size, ..Frame::default() },
            targets: Vec::new(),
            run_start: 0,
            run_blend: Blend::Normal,
            order: Order::default(),
            clip: Rect::default(),
            camera: None,
            view: Rect::default(),
            shift: [0; 2],
            slots: FxHashMap::default(),
            recent_slots: Box::new([(0, 0); RECENT_SLOTS]),
            spare_quads: Vec::new(),
            layout: Layout::default(),
            passed_limit: None,
        };
        canvas.begin(Rgba::BLACK);
        canvas.finish();
        canvas
    }

    /// Forgets the last frame, with its camera, clip and order.
    pub fn begin(&mut self, background: Rgba) {
        self.frame.quads.clear();
        self.frame.passes.clear();
        self.frame.pictures.clear();
        self.slots.clear();
        self.targets.clear();
        self.targets.push(Target { background, runs: Vec::new() });
        (self.run_start, self.run_blend, self.order) = (0, Blend::Normal, Order::default());
        (self.camera, self.passed_limit) = (None, None);
        self.recent_slots.fill((0, 0));
        self.slot(&WHITE);
        self.set_clip(None);
    }

    /// Layers that have not ended are dropped.
    pub fn finish(&mut self) -> &Frame {
        self.end_run(None);
        self.targets.truncate(1);
        self.close_target();
        self.gather();
        &self.frame
    }

    /// What `finish` last gave.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    pub fn screen(&self) -> Rect {
        Rect::new(0, 0, self.frame.size[0].into(), self.frame.size[1].into())
    }

    /// Which limit this frame has passed. Drawing past one is dropped.
    #[inline]
    pub fn check_limits(&self) -> Result<(), &'static str> {
        self.passed_limit.map_or(Ok(()), Err)
    }

    pub fn open_layers(&self) -> usize {
        self.targets.len().saturating_sub(1)
    }

    /// `camera` is the point that appears at the screen's top left.
    pub fn set_camera(&mut self, camera: Option<[i32; 2]>) {
        let [x, y] = camera.unwrap_or_default();
        (self.camera, self.shift) = (camera, [-x, -y]);
        // An empty clip becomes a view that nothing overlaps.
        let nowhere = Rect { left: 1 << 30, top: 1 << 30, right: -(1 << 30), bottom: -(1 << 30) };
        self.view = if self.clip.is_empty() { nowhere } else { self.clip.moved(x, y) };
    }

    /// `clip` is in screen pixels.
    pub fn set_clip(&mut self, clip: Option<Rect>) {
        self.end_run(None);
        self.clip = clip.map_or(self.screen(), |clip| clip.within(self.screen()));
        self.set_camera(self.camera);
    }

    /// What is drawn next goes over lower depths, and over lower `y` at its own. Neither may be NaN.
    pub fn set_order(&mut self, depth: f64, y: f64) {
        self.end_run(None);
        self.order = Order { depth, y, ..self.order };
    }

    /// Puts everything so far under everything to come, whatever its order.
    pub fn next_stage(&mut self) {
        self.end_run(None);
        self.order.stage += 1;
    }

    /// Fills the clip, or else starts the screen or layer afresh.
    pub fn clear(&mut self, color: Rgba) {
        if self.clip != self.screen() {
            return self.fill_rect(self.view, color);
        }
        self.run_start = self.frame.quads.len();
        if let Some(target) = self.targets.last_mut() {
            target.background = color;
            target.runs.clear();
        }
    }

    /// Sends drawing to a new, clear layer of the screen's size.
    pub fn begin_layer(&mut self) {
        self.end_run(None);
        if self.frame.passes.len() + self.targets.len() > MOST_LAYERS {
            self.passed_limit = Some("one tick is limited to 16 layers");
            return;
        }
        self.targets.push(Target { background: Rgba::CLEAR, runs: Vec::new() });
    }

    /// Draws the newest open layer on what is under it.
    pub fn end_layer(&mut self, tint: Rgba, blend: Blend) {
        if self.open_layers() > 0 {
            let (layer, [width, height]) = (self.close_target(), self.frame.size);
            let flags = self.use_blend(blend);
            self.push(Quad { size: [width, height], source: [0, 0, width, height], color: tint, flags, ..Quad::SOLID });
            self.end_run(Some(layer));
        }
    }

    /// Replaces everything drawn so far on this screen or layer with the pieces of it that `pieces` lists.
    pub(crate) fn rearrange(&mut self, pieces: impl Iterator<Item = Quad>) {
        self.begin_layer();
        if self.passed_limit.is_some() {
            return;
        }
        let [.., drawn, fresh] = &mut self.targets[..] else { return };
        std::mem::swap(drawn, fresh);
        let (layer, clip) = (self.close_target(), self.clip);
        self.clip = self.screen();
        self.use_blend(Blend::Normal);
        pieces.for_each(|piece| self.push(piece));
        self.end_run(Some(layer));
        self.clip = clip;
        self.next_stage();
    }

    /// Prepares for quads with this blend, and gives the flags that they need.
    #[inline(always)]
    pub(crate) fn use_blend(&mut self, blend: Blend) -> u8 {
        let (shared, flags) = if blend == Blend::Add { (Blend::Normal, Quad::ADDITIVE) } else { (blend, 0) };
        if shared != self.run_blend {
            self.end_run(None);
            self.run_blend = shared;
        }
        flags
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, quad: Quad) {
        if self.has_room(1) {
            self.frame.quads.push(quad);
        }
    }

    #[inline(always)]
    pub(crate) fn has_room(&mut self, quads: usize) -> bool {
        let fits = self.frame.quads.len() + quads <= MOST_QUADS;
        if !fits {
            self.passed_limit = Some("one tick is limited to 2 million quads");
        }
        fits
    }

    /// The picture's index in this frame.
    #[inline(always)]
    pub(crate) fn slot(&mut self, picture: &Arc<Picture>) -> u16 {
        let address = Arc::as_ptr(picture).addr();
        let place = ((address as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - RECENT_SLOTS.ilog2())) as usize;
        if self.recent_slots[place].0 != address {
            self.recent_slots[place] = (address, self.find_slot(picture));
        }
        self.recent_slots[place].1
    }

    fn find_slot(&mut self, picture: &Arc<Picture>) -> u16 {
        let address = Arc::as_ptr(picture).addr();
        if let Some(&slot) = self.slots.get(&address) {
            return slot;
        }
        let Ok(slot) = u16::try_from(self.frame.pictures.len()) else {
            self.passed_limit = Some("one tick is limited to 65,536 different pictures and glyphs");
            return 0;
        };
        self.frame.pictures.push(picture.clone());
        self.slots.insert(address, slot);
        slot
    }

    fn end_run(&mut self, layer: Option<u8>) {
        let quads = self.run_start as u32..self.frame.quads.len() as u32;
        self.run_start = self.frame.quads.len();
        if let Some(target) = self.targets.last_mut().filter(|_| !quads.is_empty() && !self.clip.is_empty()) {
            target.runs.push((self.order, Run { quads, clip: self.clip, blend: self.run_blend, layer }));
        }
    }

    fn close_target(&mut self) -> u8 {
        self.end_run(None);
        if let Some(Target { background, mut runs }) = self.targets.pop() {
            runs.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(std::cmp::Ordering::Equal));
            self.frame.passes.push(Pass { background, runs: runs.into_iter().map(|(_, run)| run).collect() });
        }
        (self.frame.passes.len() - 1) as u8
    }

    /// Puts the quads in the order of their runs, and joins the runs that can share a draw call.
    fn gather(&mut self) {
        let Frame { quads, passes, .. } = &mut self.frame;
        let mut runs = passes.iter().flat_map(|pass| &pass.runs);
        let end = runs.try_fold(0, |end, run| (run.quads.start == end).then_some(run.quads.end));
        if end != Some(quads.len() as u32) {
            self.spare_quads.clear();
            for run in passes.iter_mut().flat_map(|pass| &mut pass.runs) {
                let start = self.spare_quads.len() as u32;
                self.spare_quads.extend_from_slice(&quads[run.quads.start as usize..run.quads.end as usize]);
                run.quads = start..self.spare_quads.len() as u32;
            }
            std::mem::swap(quads, &mut self.spare_quads);
        }
        self.run_start = quads.len();
        for pass in passes {
            pass.runs.dedup_by(|next, kept| {
                let alike = (next.clip, next.blend, next.layer) == (kept.clip, kept.blend, kept.layer);
                if alike {
                    kept.quads.end = next.quads.end;
                }
                alike
            });
        }
    }
}
