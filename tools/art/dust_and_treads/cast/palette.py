"""Sun-bleached ramps whose shadows all fall toward violet."""

from ...canvas import Ramp

COLOURS = """
ink 1c1226 281c34 362844 483858 5e4c6e 7a6688 9c88a4
steel 1c1226 302c42 4a4a60 6c7080 949ca2 c0c8c2 f0f0dc
gun 1c1226 242032 302e42 424256 5a5c70 7c8290 aab2b4
rust 2c1428 54222c 82342c ac502e d07438 e89c54 f8cc88
red 2c1428 581a34 8c2436 bc3638 e05844 f48860 fcc090
gold 38202c 6c3e2c a46828 d49a2c f0c240 fce078 fff8c8
sand 382438 644044 94664c bc9058 dcb470 f0d498 fcf0c8
bone 30243c 5c4c64 8c7c88 b8aca4 dcd4bc f4ecd4 fffcf0
teal 1c1c34 20405a 28687a 389496 5cbcac 94dcc4 d4f8e4
blue 1c1836 242c5c 2c4888 3c6cb0 6098d0 94c4e4 d4f0f8
olive 1c1c2a 303830 485434 68743c 8c944c b4b468 dcdc98
green 142830 1c4c3c 2c7844 48a448 80cc50 c0ec78 f4ffd0
wood 24142a 40242e 603834 84523c a87248 c89860 e8c488
skin 381c30 703840 a85c4c d48860 f0b080 fcd0a0 fff0d0
tan 2c1428 4c2830 744034 9c5c3c c08050 dca46c f4cc94
plum 1c1226 34204c 523068 784480 a05c90 c884a0 ecb8bc
fire 581a34 a02c34 dc4c2c f88030 fcb840 ffe478 fffce0
dusk 34204c 5c3068 94406c cc5864 ec8458 f8b460 ffe090
storm 302c50 44486c 586c88 7494a4 9cbcb8 ccdcc4 f8f0c8
"""
RAMPS: dict[str, Ramp] = {
    name: tuple(int(colour, 16) for colour in colours)
    for name, *colours in map(str.split, COLOURS.strip().splitlines())
}
INK = RAMPS["ink"]
