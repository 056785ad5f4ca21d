"""Every colour of the game, in ramps that lean to violet in shadow and to yellow in light."""

from ..canvas import Legend, Ramp

INK, WHITE = 0x0B0A1A, 0xFFFFFF

STEEL: Ramp = (INK, 0x1A1B32, 0x2C304C, 0x434C6A, 0x63718E, 0x8E9DB6, 0xBCCADC)
PEARL: Ramp = (*STEEL[2:], 0xE2ECF4, WHITE)
BLUE: Ramp = (INK, 0x14205E, 0x1F3FA3, 0x2F6FE0, 0x5AAAFF, 0xA8E4FF, WHITE)
GOLD: Ramp = (0x34101F, 0x553020, 0x8A5422, 0xC4862A, 0xF2BE3C, 0xFFEB8A, WHITE)
RED: Ramp = (INK, GOLD[0], 0x6E1630, 0xA82434, 0xDC4440, 0xFF8566, 0xFFD2A8)
FIRE: Ramp = (RED[2], RED[3], 0xD8501C, 0xFA8424, GOLD[4], GOLD[5], WHITE)
TEAL: Ramp = (INK, 0x142E34, 0x125A60, 0x1A8C84, 0x2CCCAC, 0x9CF8DC, WHITE)
VIOLET: Ramp = (INK, 0x321A58, 0x7030B0, 0xB060F5, 0xB060F5, 0xFFB8E4, WHITE)
PINK: Ramp = (INK, VIOLET[1], RED[2], 0xC82084, 0xFF4FAE, VIOLET[5], WHITE)
DAWN: Ramp = (VIOLET[1], 0x5A3C7C, 0x94548C, 0xD0748C, 0xF5A08C, RED[6], 0xFFF4D8)
SKIN: Ramp = (GOLD[0], GOLD[1], 0x9C5844, 0xCC8060, DAWN[4], DAWN[5], DAWN[6])

# The ground stays in the middle of the range, so that ships and bullets stand clear of it.
SEA: Ramp = (0x153560, 0x183E6C, 0x1C4A78, 0x215C86, 0x287494, 0x3692A0, 0x62B6B2)
SURF: Ramp = (*SEA[2:], 0xB0DCD0, PEARL[5])
LEAF: Ramp = (TEAL[1], 0x1A4238, 0x265A3E, 0x3A7444, 0x548C4A, 0x74A454, 0x74A454)
SAND: Ramp = (STEEL[2], GOLD[1], 0x76604C, 0x9C8460, 0xBCA474, 0xD0BC88, RED[6])
STONE: Ramp = (STEEL[1], STEEL[2], STEEL[3], 0x5E606E, 0x72737C, 0x8C8B8E, STEEL[6])
BRICK: Ramp = (STEEL[1], GOLD[0], GOLD[1], SKIN[2], SKIN[3], SAND[5], SAND[6])
CORAL: Ramp = (SEA[2], SEA[3], DAWN[1], DAWN[2], DAWN[3], DAWN[4], DAWN[5])
DUNE: Ramp = (0x2A1C28, 0x46302F, 0x624538, 0x7A5A42, 0x8C6C4A, 0x9E7F56, 0xB29668)
MESA: Ramp = (0x221626, 0x38202E, 0x502C34, 0x683C3A, 0x7C4C40, 0x905E48, 0xA67654)
BASALT: Ramp = (0x14101E, 0x201A28, 0x2C2432, 0x3A303C, 0x483C44, 0x5A4C50, 0x72625E)
LAVA: Ramp = (0x2A1220, 0x44161E, 0x621C1E, 0x80261C, 0x9C341C, 0xB4481E, 0xC86028)
SNOW: Ramp = (0x1E2A48, 0x30425F, 0x465C7C, 0x5A7292, 0x6C85A2, 0x7E97B0, 0x98B0C4)
ICE: Ramp = (0x10203C, 0x183656, 0x22506E, 0x326A86, 0x48849A, 0x629EAE, 0x86BAC2)
DEEP: Ramp = (0x0C1428, 0x101E36, 0x142640, 0x1A324E, 0x22425E, 0x305870, 0x4A7488)
PINE: Ramp = (0x101E2E, 0x162E38, 0x1E4044, 0x2A5450, 0x3A6860, 0x507C70, 0x6A9484)
SLATE: Ramp = (0x0C0C1C, 0x14162A, 0x1C2036, 0x272D45, 0x343C56, 0x454F69, 0x5A6680)
LAMP: Ramp = (SLATE[2], 0x2A2A3A, 0x3C3A40, 0x544E46, 0x786C4E, 0xA0905C, 0xC4B474)
HULL: Ramp = (*SLATE[1:], 0x76849C)
NEBULA: Ramp = (0x07071A, 0x0C0C24, 0x121432, 0x181E42, 0x1C2C52, 0x204060, 0x2A586E)


def _keys(chars: str, ramp: Ramp, first: int) -> Legend:
    return {char: (ramp, first + i) for i, char in enumerate(chars)}


# The characters of pixel grids, dark to light within each material.
KEYS: Legend = {
    **_keys("#123456", STEEL, 0),
    **_keys("vwxyz", PEARL, 2),
    **_keys("abcde", BLUE, 1),
    **_keys("ghijk", GOLD, 1),
    **_keys("pqrst", RED, 1),
    **_keys("ABCDEF", FIRE, 1),
    **_keys("PQRST", TEAL, 1),
    **_keys("HIJKL", SKIN, 1),
}
