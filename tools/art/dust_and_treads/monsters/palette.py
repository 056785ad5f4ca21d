"""Materials, each running from a violet shadow to a sun-bleached highlight."""

from ...canvas import Ramp


def ramp(colours: str) -> Ramp:
    return (0x1E1428, *(int(colour, 16) for colour in colours.split()))


SAND = ramp("5a3840 93603f c48c48 e2b262 f2d38c fcf0c4")
RUST = ramp("47203a 7a3034 ab4a32 d06f3c e89c5c f8d098")
BONE = ramp("54435f 8a7685 b8a69e ded0b8 f2e9d0 fffcee")
TEAL = ramp("26304e 2c586a 3c8688 62b0a2 9cd6bc dcf6e0")
IRON = ramp("332b48 504a68 74728a 9c9eac c6cacc f0f2e8")
TAR = ramp("261c36 352a4a 483c60 62547e 8878a2 bcb0d0")
MOSS = ramp("2c3440 435a44 68804a 94a658 c2ca7c ecedb4")
RED = ramp("4c1832 86213c bc3540 e25a4c f59074 ffd4b0")
GOLD = ramp("693630 ac6228 e09a2c f8c840 ffe680 fffcd8")
PLUM = ramp("3c2456 603a82 8a58a8 b482c8 dab2e2 f8e8f8")
FLESH = ramp("522842 884654 ba706c dc9c84 f0c4a0 fce8cc")
ICE = ramp("2e3862 46608e 6890b6 96bed6 c6e2ea f4fcfc")
CLAY = ramp("4c2838 7c443c ac6448 c88058 dc9c6c f0c490")
DECK = ramp("342434 50383e 6c4e4a 84645a a88870 d0b490")
CINDER = ramp("38323e 58505c 787078 928a8c aaa29e ccc4b8")
SOOT = ramp("221a2e 2a2438 353048 4a4660 767490 b0b0c4")
