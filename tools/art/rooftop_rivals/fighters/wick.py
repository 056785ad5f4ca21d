"""Wick, the chimney sweep."""

from .brush import flat, polar
from .palette import BLACK, GREEN, GREY, PALE_SKIN, PURPLE, WHITE, WOOD, YELLOW
from .skeleton import Build, Fighter, Limb

POLE = 46


class Wick(Fighter):
    name = "wick"
    build = Build(22.5, 4, 25, 14.5, 5, 2, 1 + 2j, stride=1.1, girth=7, bounce=1.2)

    def behind(self) -> None:
        w = self.world
        for x, lag in ((0, 1.2), (-3, 0)):
            path = self.trail(
                self.body.place(x + 6j), 262 - self.pose.get("t") + x * 6, 35, lag
            )
            tail = w.part(w.band([7, 10, 9, 7, 0.5], *path), PURPLE, level=2 - x // 3)
            w.fold(tail, *path[2:8])
        for length, lag in ((23, 2), (34, 0.5)):
            path = self.trail(self.neck - 3 - 1j, 140 + lag * 18, length, lag)
            scarf = w.part(w.band([4, 4.5, 5.5, 6], *path), GREEN)
            end = w.at(complex(path[-2], path[-1]))
            w.tint(scarf & end.oval(0, 0, 5.5) & ~end.oval(0, 0, 3.5), WHITE)

    def leg(self, limb: Limb) -> None:
        u, s, f = limb.upper, limb.lower, limb.end
        cloth = u.band([8.5, 7, 5.5], -2, 0, 22.5, 0) | s.oval(0, 0, 3.4)
        cloth |= s.band([5.5, 5.8, 4.5, 6.5], 0, 0, 19, 0)
        s.part(s.box(17, -2, 23, 2), WHITE)
        u.part(cloth, BLACK)
        u.shade(cloth & (u.line(2, 1, 22, 1) | s.line(1, 1, 18, 1)), 1)
        s.fold(cloth, 14, -3, 16, 2)
        s.tint(cloth & s.box(-2, 0, 3, 5), PURPLE, 1)
        shoe = f.blob(
            -3, 1.5, 2, 1.5, 6, -1, 11, -1, 14.5, 0.4, 12, -3.6, 3, -4, -3.6, -3.8
        )
        f.part(shoe, BLACK)
        f.tint(shoe & f.poly(-5, 3, 5, 3, 4, -2.4, -5, -1.6), GREY, 1)
        f.paint(f.line(8, -1.5, 10, -1.5), BLACK, 5)

    def torso(self) -> None:
        b = self.body
        coat = b.blob(-5.5, -1, -4.6, 8, -7.5, 19, -5, 25, 4, 25, 7.5, 19, 5, 9, 5, 0)
        b.part(coat, PURPLE)
        b.part(coat & b.poly(0, 25, 7, 25, 8, 12, 6, -2, 1, 0, 3, 9), GREY, 1, 2)
        b.part(b.poly(-3, 24, 1, 24, 3.5, 10, -2.5, 18, -0.5, 20), PURPLE, 1, 4)
        for y in (4, 8, 12):
            b.paint(b.oval(3.6, y, 1), YELLOW, 4)
        b.fold(coat, -5, 6, -1, 8)
        b.fold(coat, -5, 11, -1, 12)

    def head(self) -> None:
        k = self.skull
        wrap = k.part(k.blob(-6, 2, 0, 1.5, 6, 1, 6, -3, 0, -5, -6, -2.5), GREEN)
        k.fold(wrap, -5, -0.5, 0, -2.5, 5, -1.5)
        k.part(k.blob(-6, 13, -5, 18, -1, 17.5, 2, 19, 6.5, 16, 6, 13), BLACK)
        super().head()
        lift = self.pose.get("l")
        h = k.at(complex(-lift * 0.6, 14.5 + lift), 8 + lift * 4)
        crown = h.poly(-6, 0, -5.5, 6, -9, 12, 3.5, 14.5, 6, 7, 6, 0)
        h.part(crown, BLACK)
        h.shade(crown & h.band([2], 3, 4, 3, 7, 1, 13), 1)
        h.fold(crown, -6, 6, -1, 7.5)
        h.tint(crown & h.box(-8, 0, 8, 4), PURPLE, 1)
        h.part(h.band([2, 3, 3, 2], -11, 1.6, -6, 0, 6, 0, 11.5, 1.4), BLACK)

    def _brush(self, hand: complex) -> None:
        reach = self.pose.get("p", 1, 26)
        b = self.world.at(hand, self.pose.get("p")).at(reach)
        b.part(b.box(-POLE, -1.2, 0, 1.2), WOOD)
        for x in (-POLE, -12):
            b.part(b.box(x, -1.8, x + 3, 1.8), YELLOW, 1)
        spikes = [polar(i * 11.25, 6.4 if i % 2 else 10) for i in range(32)]
        bristles = b.part(b.poly(*flat(spikes)), BLACK, level=2)
        for spike in spikes[::2]:
            b.shade(bristles & b.line(*flat([spike * 0.4, spike])), 2)
        b.part(b.oval(0, 0, 2), YELLOW, level=2)

    def arm(self, limb: Limb) -> None:
        if not limb.near:
            self._brush(limb.end.place(3))
        u, s = limb.upper, limb.lower
        sleeve = u.blob(-3, 0, -1.5, 3.8, 4, 3.2, 14, 2.5, 17, 0, 14, -2.6, 0, -3.2)
        sleeve |= s.band([5, 5, 7], 0, 0, 11, 0)
        u.part(sleeve, PURPLE)
        u.fold(sleeve, 10, 3, 12, -1)
        s.part(s.poly(10.5, 3, 13.5, 3.6, 13.5, -3.6, 10.5, -3), WHITE, 1)
        hand = self.hand(limb.end.at(0, 0, 0.95), PALE_SKIN, not limb.near)
        s.tint(hand & limb.end.box(-2, -7, 2.4, 7), BLACK, 1)
