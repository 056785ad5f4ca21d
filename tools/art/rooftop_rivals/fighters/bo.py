"""Bo, the roofer."""

from .palette import BLUE, GINGER, LEATHER, RED, RUDDY_SKIN, STEEL, WHITE, WOOD, YELLOW
from .skeleton import Build, Fighter, Limb


class Bo(Fighter):
    name = "bo"
    build = Build(17.5, 7, 39, 17, 17, 9, 5 + 1j, stride=1.2, girth=17, bounce=1.2)

    def behind(self) -> None:
        w = self.world
        rag = self.trail(self.body.place(-17 + 5j), 200, 17)
        w.fold(w.part(w.band([4, 7, 8, 2], *rag), RED), *rag[:8])

    def leg(self, limb: Limb) -> None:
        u, s, f = limb.upper, limb.lower, limb.end
        boot = f.blob(-6, 4, 4, 4, 7, 0, 13, -0.5, 15.5, -4, 14, -7, 3, -7, -7, -6.6)
        f.part(boot, LEATHER)
        f.shade(boot & f.box(-9, -9, 18, -5), -2)
        f.fold(boot, 8, -1, 7, -5)
        f.paint(f.line(3, 0, 5, -1) | f.line(2, -2, 4, -3), WOOD, 4)
        cloth = u.blob(-7, 0, -2, 10, 8, 10, 18, 7.6, 22, 0, 18, -7.6, 8, -10, -2, -10)
        cloth |= s.blob(-6, 0, -1, 7.6, 7, 7, 14, 7.5, 14, -7.5, 7, -8, -1, -7.6)
        u.part(cloth, BLUE)
        u.fold(cloth, 7, -9, 11, -3, 11, 2)
        s.fold(cloth, 1, -8, 3, -2)
        s.fold(cloth, 6, 7, 9, 1, 8, -3)
        if not limb.near:
            s.part(s.box(-3, -1, 4, 5.5) & cloth, BLUE, 1, 4)
        s.part(s.blob(11, 8, 15, 8, 15.5, 0, 15, -8, 11, -8, 11.5, 0), BLUE, 1, 4)

    def torso(self) -> None:
        b = self.body
        trunk = b.blob(
            *(-16, 0, -18, 14, -22, 28, -17, 39, -4, 44, 11, 41, 19, 33),
            *(20, 25, 23, 15, 20, 3, 10, -5, -6, -6),
        )
        b.part(trunk, RUDDY_SKIN)
        vest = b.poly(
            -26,
            22,
            -14,
            26,
            -12,
            45,
            -5,
            45,
            -1,
            32,
            10,
            31,
            13,
            44,
            30,
            30,
            30,
            0,
            -26,
            0,
        )
        b.tint(trunk & vest, WHITE)
        b.fold(trunk, -18, 21, -11, 19, -8, 20)
        denim = b.poly(
            -26, 14, -8, 14, -4, 18, -3, 27, 17, 27, 19, 18, 30, 15, 30, -12, -26, -12
        )
        b.part(trunk & denim, BLUE, 1)
        for strap in ((-9, 43, -5, 35, -1, 26), (14, 39, 16, 33, 15, 26)):
            b.part(b.band([4], *strap), BLUE, 1)
            b.paint(b.oval(*strap[-2:], 1.9), YELLOW, 4)
        b.fold(trunk, 3, 22, 3, 16, 8, 14, 13, 16, 13, 22, 3, 22)
        b.fold(trunk, -14, 11, -6, 9, -2, 10)
        b.part(b.band([5.5], -18, 6, -6, 3.5, 9, 3, 22, 6), LEATHER)
        b.part(b.box(8, 0, 15, 6.5), STEEL, 1)
        b.paint(b.box(10, 2, 13, 4.5), LEATHER, 1)
        b.part(b.box(-3.5, -12, -0.5, 4), WOOD)
        b.part(b.poly(-7, 4, -5, 8, 3, 8, 3, 4), STEEL)
        b.part(b.blob(-16, 5, -8, 4, -7, -5, -15, -5), LEATHER)
        b.fold(trunk, -16, 1, -8, 0)

    def arm(self, limb: Limb) -> None:
        u, s = limb.upper, limb.lower
        skin = u.blob(
            -7, 0, -3, 7.5, 4, 8, 7, 7, 12, 7.6, 18, 5, 21, 0, 17, -6, 8, -8, -3, -7
        )
        u.part(skin, RUDDY_SKIN)
        u.fold(skin, 6, 7, 7, 2, 4, -4)
        fore = s.blob(-4, 0, -1, 5.6, 5, 7.4, 15, 5, 15, -5, 5, -7.4, -1, -5.6)
        s.part(fore & ~u.oval(15, 0, 8), RUDDY_SKIN, 1)
        s.part(fore, RUDDY_SKIN, None)
        for x, y in ((4, -3), (7, 0), (8, -4)):
            s.paint(s.line(x, y, x + 1, y - 0.6), GINGER, 3)
        s.part(s.poly(11, 7.4, 17, 5.4, 17, -5.4, 11, -7.4), LEATHER, level=4)
        self.hand(limb.end.at(0, 0, 1.7), LEATHER)
