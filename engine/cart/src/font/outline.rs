//! TrueType and OpenType fonts. Each glyph is drawn when it is first shown.

use ab_glyph::{Font as _, FontVec, GlyphId, OutlinedGlyph, PxScale, ScaleFont};

use super::{Font, Glyph, Ink, LARGEST_GLYPH};
use crate::{Cart, FileId, Picture, Problem, Result, Rgba};

#[derive(Debug, Clone, Copy)]
pub struct Rendering {
    /// Pixels to the em.
    pub size: u32,
    pub smooth: bool,
}

impl Default for Rendering {
    fn default() -> Self {
        Self { size: 16, smooth: true }
    }
}

pub struct Outlines {
    face: FontVec,
    scale: PxScale,
    smooth: bool,
}

impl Outlines {
    fn outline(&self, id: GlyphId) -> Option<OutlinedGlyph> {
        self.face.outline_glyph(id.with_scale(self.scale))
    }

    pub fn kerning(&self, first: char, second: char) -> i32 {
        let face = self.face.as_scaled(self.scale);
        (face.kern(face.glyph_id(first), face.glyph_id(second)).round() as i32).clamp(-LARGEST_GLYPH, LARGEST_GLYPH)
    }

    pub fn draw(&self, id: u16, picture: &mut Picture) {
        let Some(outline) = self.outline(GlyphId(id)) else { return };
        outline.draw(|x, y, coverage| {
            let ink = Rgba::WHITE.faded(if self.smooth { coverage } else { coverage.round() });
            picture.set(x as i32, y as i32, if ink.alpha() == 0 { Rgba::CLEAR } else { ink });
        });
    }
}

pub fn read(cart: &Cart, id: FileId, Rendering { size, smooth }: Rendering) -> Result<Font> {
    let problem = |message: &str| Problem::new(cart.files.path(id), message);
    let face = FontVec::try_from_vec(cart.files.read(id)?.into_owned()).ok();
    let em = face.as_ref().and_then(FontVec::units_per_em);
    let (face, em) = face.zip(em).ok_or_else(|| problem("cannot be read as a TTF or OTF font"))?;
    let outlines = Outlines { scale: (size as f32 * face.height_unscaled() / em).into(), face, smooth };
    let scaled = outlines.face.as_scaled(outlines.scale);
    let [ascent, descent, gap] = [scaled.ascent(), -scaled.descent(), scaled.line_gap()]
        .map(|part| (part.round() as i32).clamp(0, LARGEST_GLYPH));
    let glyph = |(id, character): (GlyphId, char)| {
        let bounds = outlines.outline(id).map(|outline| outline.px_bounds()).unwrap_or_default();
        let metrics =
            [scaled.h_advance(id).round(), bounds.min.x, bounds.min.y + ascent as f32, bounds.width(), bounds.height()];
        let fits = metrics.iter().all(|metric| metric.abs() <= LARGEST_GLYPH as f32);
        fits.then(|| Glyph::new(character, metrics.map(|metric| metric as i32), id.0.into()))
    };
    // Several characters may share a glyph, which the face's own list gives only once.
    let is_known = |&(id, _): &(GlyphId, char)| id.0 != 0;
    let common = (' '..='\u{30ff}').map(|character| (outlines.face.glyph_id(character), character));
    let rare = outlines.face.codepoint_ids().filter(|&(_, character)| character > '\u{30ff}');
    let glyphs: Vec<Glyph> = common.chain(rare).filter(is_known).filter_map(glyph).collect();
    // Few of a large font's glyphs are ever drawn, so each is charged for a part of its picture.
    let pixels: u64 = glyphs.iter().map(|glyph| u64::from(glyph.width) * u64::from(glyph.height) + 64).sum();
    cart.reserve(cart.files.size(id) + pixels).map_err(|limit| problem(&limit))?;
    Ok(Font::new((ascent + descent + gap).max(1), glyphs, Ink::Outlines(Box::new(outlines))))
}
