"""Juno, the bicycle courier."""

from .palette import BLACK, BROWN_SKIN, LEATHER, RED, STEEL, TEAL, WHITE, YELLOW
from .skeleton import Build, Fighter, Limb


class Juno(Fighter):
    name = "juno"
    build = Build(19, 5, 23, 12, 7.5, 3.5, 1 + 2j, stride=1, girth=8, bounce=2)

    def behind(self) -> None:
        w = self.world
        path = self.trail(self.skull.place(-5 + 15j), 125, 27)
        hair = w.part(w.band([4, 9, 9, 6, 0.5], *path), BLACK)
        w.shade(hair & w.line(*path[2:8]), 1)
        bag = self.body.at(-9 + 8j, (self.pose.get("w") - 250) * 0.4)
        bag.part(bag.blob(-6, 2, 3, 3, 4, -7, -1, -9, -7, -7), LEATHER)
        bag.part(bag.blob(-6, 2, 3, 3, 2, -2, -6.5, -3), LEATHER, 1, 4)

    def leg(self, limb: Limb) -> None:
        u, s, f = limb.upper, limb.lower, limb.end
        calf = s.blob(-3, 0, 0, 3.8, 8, 3.2, 19, 2.4, 19, -2.4, 13, -3.2, 6, -5, 0, -4)
        u.part(calf | u.band([11, 10, 7.5], 2, 0, 19, 0), BLACK)
        s.shade(calf & s.line(1, 2, 10, 1.5), 1)
        shorts = u.blob(
            -4, 0, -1, 5.5, 7, 6.2, 13, 6.2, 13.5, 0, 13, -6.4, 6, -6.4, -1, -6
        )
        u.part(shorts, TEAL)
        u.tint(shorts & u.box(11.5, -9, 16, 9), WHITE)
        u.fold(shorts, 3, 5, 7, 1, 8, -2)
        s.part(s.box(14.5, -3, 19, 3), WHITE, 1)
        shoe = f.blob(
            -4, 2, 0, 1.4, 3, 2.6, 6, 0, 11, -1.4, 12, -4.6, 4, -5, -4.6, -4.8
        )
        f.part(shoe, WHITE)
        f.tint(shoe & f.box(-7, -7, 14, -3.8), RED)
        f.paint(shoe & f.line(-3, -0.5, 0, -2, 3, -1.6), TEAL, 3)
        f.shade(shoe & (f.line(4, 1, 3, 0) | f.line(7, -0.5, 6, -3)), -2)

    def torso(self) -> None:
        b = self.body
        b.part(b.blob(-7.5, 6, 7, 6, 8, 0, 2, -4, -8, -1), TEAL, None)
        b.part(b.box(-1.5, 20, 4, 28), BROWN_SKIN, level=2)
        coat = b.blob(-7, 6, -10, 11, -10, 19, -5, 24, 4, 23, 9.5, 19, 10.5, 12, 7, 6)
        b.part(coat, RED)
        b.part(coat & b.poly(0, 24, 6, 23, 7, 15, 5.5, 5, 2.5, 5, 2.5, 15), WHITE, 1)
        b.fold(coat, -8, 10, -3, 9, 0, 11)
        b.fold(coat, -7, 14, -2, 13)
        hem = b.part(b.box(-7.5, 4, 7.5, 7), BLACK, 1)
        b.paint(hem & b.line(-7, 5.5, 7, 5.5), YELLOW, 3)
        b.part(b.band([2.8], 7, 22, 1, 14, -8, 8), LEATHER, 1)
        b.paint(b.oval(1.5, 14.5, 1.7), STEEL, 4)
        b.part(b.band([4, 3.5, 2], -6, 25, -2, 22.5, 2, 21), BLACK, 1)

    def arm(self, limb: Limb) -> None:
        u, s = limb.upper, limb.lower
        sleeve = u.blob(-4, 0, -1, 4.6, 6, 4.8, 13, 3.6, 15, 0, 12, -4.4, 4, -5, -1, -4)
        u.part(sleeve, RED)
        u.tint(sleeve & u.box(2, -7, 4, 7), WHITE)
        u.fold(sleeve, 7, 4, 9, 0)
        cuff = s.blob(-3, 0, 0, 3.8, 6, 4.2, 9, 2.8, 9, -2.8, 6, -4.6, 0, -4.2)
        s.part(cuff & ~u.oval(11, 0, 5), RED, 1)
        s.part(cuff, RED, None)
        s.fold(cuff, 3, -4, 5, 0)
        s.part(s.box(8.5, -3, 12, 3), YELLOW, 1)
        hand = self.hand(limb.end.at(0, 0, 1.08), BROWN_SKIN)
        s.tint(hand & limb.end.box(-2, -6, 2.6, 6), BLACK)
