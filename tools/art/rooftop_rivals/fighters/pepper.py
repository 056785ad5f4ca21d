"""Pepper, the noodle-stall grandmother."""

from .brush import polar
from .effects import flame
from .palette import BLACK, JADE, PINK, STEEL, WARM_SKIN, WHITE, WOOD, YELLOW
from .skeleton import Build, Fighter, Limb


class Pepper(Fighter):
    name = "pepper"
    build = Build(11.5, 3, 25, 9.5, 9.5, 5, 2 - 1j, stride=0.8, girth=12, bounce=1.2)

    def behind(self) -> None:
        w, knot = self.world, self.body.place(-13 + 10j)
        for length, lag in ((13, 2), (18, 0)):
            w.part(w.band([2.5, 4.5, 4, 1], *self.trail(knot, 170, length, lag)), WHITE)
        bow = w.at(knot, self.pose.get("w") - 110)
        bow.part(bow.oval(3.5, 0, 4.5, 2.8), WHITE)
        bow.shade(bow.line(1, 0, 5, 0), -2)

    def leg(self, limb: Limb) -> None:
        u, s, f = limb.upper, limb.lower, limb.end
        s.part(s.box(6, -2.2, 13, 2.2), WHITE)
        cloth = u.band([12, 11, 9], -2, 0, 11.5, 0)
        cloth |= s.blob(-4.5, 0, -1, 4.8, 6, 5, 8.5, 2.6, 8.5, -2.6, 6, -5.2, -1, -4.8)
        u.part(cloth, BLACK)
        s.fold(cloth, 2, 3, 7, 1)
        f.part(
            f.blob(-3.5, 0.5, 1, 0, 5, 1.4, 9.5, -0.4, 9, -3, 2, -3.2, -3.6, -3), PINK
        )
        f.part(f.oval(6, 1.4, 2), PINK, 2, 4)

    def torso(self) -> None:
        b = self.body
        tunic = b.blob(
            -14, -2, -14.5, 8, -12, 19, -5, 25.5, 6, 25, 12, 18, 15, 8, 14, -2, 0, -4.5
        )
        b.part(tunic, JADE)
        b.tint(tunic & ~b.oval(0, 12, 26, 14.4) & b.box(-20, -9, 20, 4), YELLOW)
        b.fold(tunic, -12, 6, -9, 1)
        b.fold(tunic, -7, 7, -5, 0)
        b.fold(tunic, -10, 14, -4, 13)
        b.paint(b.line(3, 23, 4, 19, 9, 17), YELLOW, 3)
        b.paint(b.line(3, 17, 6, 17) | b.line(3, 14, 6, 14), YELLOW, 4)
        swing = polar(self.pose.get("w")).real * 2
        apron = b.blob(
            -1,
            10,
            7,
            10,
            15,
            10,
            16.5,
            2,
            15 + swing,
            -6,
            6 + swing,
            -7.5,
            -2 + swing,
            -5,
            -2,
            3,
        )
        b.part(apron, WHITE, 1)
        b.fold(apron, 1, 7, 1 + swing, -4)
        b.fold(apron, 5, 4, 5.5, 0, 11, 0, 11.5, 4, 5, 4)
        b.part(b.band([2.6], -14.5, 11, 0, 9.6, 15, 11), WHITE, 1)

    def _ladle(self, hand: complex) -> None:
        b = self.world.at(hand, self.pose.get("p")).at(-self.pose.get("p", 1))
        b.part(b.box(-5, -1.1, 13, 1.1), STEEL)
        b.part(b.blob(11, 1.5, 15.5, 1.8, 20, 1.5, 19, -3, 15.5, -5, 12, -3), STEEL)
        b.paint(b.oval(15.5, 1, 3.4, 1.2), STEEL, 1)

    def _wok(self, hand: complex) -> None:
        b = self.world.at(hand, self.pose.get("r")).at(-self.pose.get("r", 1))
        if size := self.pose.get("x"):
            angle = self.pose.get("x", 1)
            flame(self.world.at(b.place(17), angle), size, self.pose.phase)
        b.part(b.box(-5, -1.5, 8, 1.5), WOOD)
        bowl = b.part(b.blob(6, 1, 17, 3, 28, 1, 25, -5.5, 17, -8.5, 9, -5.5), BLACK)
        b.shade(bowl & b.line(19, -6, 23, -4.4), 2)
        b.paint(b.oval(17, 1, 11.5, 4.2), STEEL, 2)
        b.paint(b.oval(17, 1, 10.2, 3), BLACK, 1)
        b.paint(b.oval(18.5, 0, 6, 1.4), BLACK, 3)

    def arm(self, limb: Limb) -> None:
        if not limb.near:
            self._ladle(limb.end.place(3))
        u, s = limb.upper, limb.lower
        s.part(s.band([5.5, 4.5], 1, 0, 10, 0), WARM_SKIN)
        sleeve = u.blob(-4, 0, -1, 4.2, 9, 4, 12.5, 0, 9, -4.4, -1, -4.2)
        sleeve |= s.poly(-1, 3.8, 5, 4.6, 5, -5.6, -1, -4)
        u.part(sleeve, JADE)
        u.fold(sleeve, 5, 4, 7, 0)
        s.part(s.poly(3.5, 4.6, 6, 4.8, 6, -5.8, 3.5, -5.4), YELLOW, 1)
        if limb.near:
            self._wok(limb.end.place(3))
        self.hand(limb.end.at(0, 0, 0.9), WARM_SKIN, gripping=True)
