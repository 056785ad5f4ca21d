//! A rectangle of cells that is cheap to copy and to compare.

use std::sync::{Arc, OnceLock};

use bytemuck::Pod;
use xxhash_rust::xxh3::xxh3_64_with_seed;

const BAND_CELLS: u32 = 4096;

/// Rows are shared between copies in bands, so a copy costs only the bands that change afterwards.
#[derive(Debug, Clone)]
pub struct Grid<T> {
    width: u32,
    height: u32,
    /// A band holds `1 << shift` rows.
    shift: u32,
    bands: Arc<[Arc<Band<T>>]>,
}

#[derive(Debug, Clone)]
struct Band<T> {
    cells: Box<[T]>,
    hash: OnceLock<u64>,
}

impl<T: Pod> Grid<T> {
    pub fn filled(width: u32, height: u32, cell: T) -> Self {
        let rows = (BAND_CELLS / width.max(1)).clamp(1, height.max(1));
        let shift = rows.ilog2();
        let band = Arc::new(Band { cells: vec![cell; (width << shift) as usize].into(), hash: OnceLock::new() });
        Self { width, height, shift, bands: vec![band; height.div_ceil(1 << shift) as usize].into() }
    }

    /// `cells` holds whole rows, top first.
    pub fn from_cells(width: u32, height: u32, cells: &[T]) -> Self {
        let mut grid = Self::filled(width, height, T::zeroed());
        for (y, row) in cells.chunks_exact(width.max(1) as usize).enumerate() {
            grid.row_mut(y as u32).copy_from_slice(row);
        }
        grid
    }

    pub fn width(&self) -> u32 {
        self.width
    }

    pub fn height(&self) -> u32 {
        self.height
    }

    pub fn byte_size(&self) -> u64 {
        u64::from(self.width) * u64::from(self.height) * size_of::<T>() as u64
    }

    fn span(&self, y: u32) -> std::ops::Range<usize> {
        let start = (y & ((1 << self.shift) - 1)) as usize * self.width as usize;
        start..start + self.width as usize
    }

    #[inline]
    pub fn row(&self, y: u32) -> &[T] {
        &self.bands[(y >> self.shift) as usize].cells[self.span(y)]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.height).map(|y| self.row(y))
    }

    pub fn row_mut(&mut self, y: u32) -> &mut [T] {
        let span = self.span(y);
        let band = Arc::make_mut(&mut Arc::make_mut(&mut self.bands)[(y >> self.shift) as usize]);
        band.hash = OnceLock::new();
        &mut band.cells[span]
    }

    #[inline]
    pub fn contains(&self, x: i32, y: i32) -> bool {
        (x as u32) < self.width && (y as u32) < self.height
    }

    #[inline]
    pub fn get(&self, x: i32, y: i32) -> Option<T> {
        self.contains(x, y).then(|| self.row(y as u32)[x as usize])
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, x: i32, y: i32, cell: T) {
        if self.contains(x, y) {
            self.row_mut(y as u32)[x as usize] = cell;
        }
    }

    /// A hash of the size and cells. Only the bands that changed are read again.
    pub fn fingerprint(&self) -> u64 {
        self.bands.iter().fold(u64::from(self.width) << 32 | u64::from(self.height), |sum, band| {
            let hash = band.hash.get_or_init(|| xxh3_64_with_seed(bytemuck::cast_slice(&band.cells), 0));
            xxh3_64_with_seed(&hash.to_le_bytes(), sum)
        })
    }
}
