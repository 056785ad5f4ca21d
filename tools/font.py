"""Converts the built-in fonts to the one-bit files in engine/canvas/fonts.

usage: python3 tools/font.py FUSION_PIXEL.woff GALMURI_DIST_FOLDER

The sources are the npm packages @fontsource/fusion-pixel-12px-proportional-sc 5.3.0 and
galmuri 2.40.3. Needs Pillow and fontTools.
"""

import struct
import sys
import zlib
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

OUTPUT = Path(__file__).parent.parent / "engine/canvas/fonts"
MARGIN = 16
CJK_START = 0x2E80
# Fusion Pixel draws these a whole Chinese character wide, which leaves holes in Latin text.
NARROW = "‘’“”·"
SPACES = " \u00a0"

Faces = dict[int, ImageFont.FreeTypeFont]


def faces(path: Path, size: int) -> Faces:
    face = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    return {code: face for code in TTFont(path).getBestCmap() if code >= 0x20}


def pack(glyphs: Faces, line_height: int, baseline: int, space: int) -> bytes:
    records, bits, previous = bytearray(), bytearray(), 0
    for code, face in sorted(glyphs.items()):
        sheet = Image.new("1", (64, 64))
        pen = (MARGIN, MARGIN + baseline)
        ImageDraw.Draw(sheet).text(pen, chr(code), 1, face, anchor="ls")
        left, top, right, bottom = sheet.getbbox() or (MARGIN,) * 4
        advance = space if chr(code) in SPACES else round(face.getlength(chr(code)))
        place = (left - MARGIN, top - MARGIN, right - left, bottom - top)
        records += struct.pack("<IBbbBB", code - previous, advance, *place)
        bits += sheet.crop((left, top, right, bottom)).tobytes()
        previous = code
    header = struct.pack("<BI", line_height, len(glyphs))
    return zlib.compress(header + records + bits, 9)


def main(fusion: Path, galmuri: Path) -> None:
    extra = faces(galmuri / "Galmuri9.ttf", 10)
    text = {code: face for code, face in extra.items() if code < CJK_START}
    text |= faces(fusion, 12) | {ord(mark): extra[ord(mark)] for mark in NARROW}
    (OUTPUT / "text.font").write_bytes(pack(text, 14, 11, 4))

    small = faces(galmuri / "Galmuri7.ttf", 8)
    small = {code: face for code, face in small.items() if code < CJK_START}
    (OUTPUT / "small.font").write_bytes(pack(small, 10, 8, 3))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
