"""Still props that the stages share."""

from .palette import BRICK, CARD, CLOTH, GREEN, RED, SLATE, STEEL, WOOD
from .picture import Picture


def place(p: Picture, art: Picture, x: int, y: int) -> None:
    """Stand a prop on the floor, with its shadow."""
    p.glow(x + 2, y, art.pixels.shape[1] // 2 + 5, 4, -1.6)
    p.stand(art, x, y)


def parcel(w: int, h: int, c: int = CARD) -> Picture:
    p = Picture(w, h)
    p.box(0, 0, w, h, c)
    p.rect(0, 0, w, 3, c + 1)
    p.dim(w - 4, 1, 3, h - 2)
    p.rect(w // 2 - 3, 0, 3, h // 2, c + 2)
    p.rect(2, h - 6, 6, 4, CLOTH + 1)
    p.rect(3, h - 5, 4, 1, SLATE)
    if w > 18:
        p.line(RED - 1, w - 10, h - 7, w - 8, h - 9, w - 6, h - 7)
        p.rect(w - 8, h - 9, 1, 6, RED - 1)
    return p


def crate(w: int, h: int, c: int = WOOD) -> Picture:
    p = Picture(w, h)
    for y in range(0, h, 5):
        p.box(0, y, w, 6, c - 1)
    p.beam(c, 2, h - 3, w - 3, 2)
    for box in ((0, 0, 4, h), (w - 4, 0, 4, h), (0, 0, w, 4), (0, h - 4, w, 4)):
        p.box(*box, c)
    p.dots(STEEL + 2, 1, 1, w - 3, 1, 1, h - 3, w - 3, h - 3)
    return p


def drum(c: int) -> Picture:
    p = Picture(20, 29)
    p.tube(1, 2, 18, 27, c - 1)
    for y in (9, 19, 26):
        p.tube(0, y, 20, 2, c)
        p.dim(0, y + 2, 20, 1)
    p.oval(10, 2.5, 9.5, 2.5, c + 1)
    p.oval(10, 2.5, 7.5, 1.5, c - 1)
    return p


def plant(bloom: int) -> Picture:
    p = Picture(22, 28)
    for x, y in ((11, 5), (6, 9), (16, 9), (10, 11), (4, 14), (17, 14), (11, 15)):
        p.ball(x, y, 4.5, 4, GREEN)
        p.rect(x - 1 + y % 3, y - 2, 2, 2, bloom + 1)
    p.tube(6, 20, 11, 8, BRICK)
    p.tube(4, 18, 15, 3, BRICK + 1)
    return p


def cooler(frame: int) -> Picture:
    """An air conditioner with a turning fan."""
    p = Picture(42, 28)
    p.box(0, 0, 42, 26, STEEL + 1)
    p.rect(0, 0, 42, 2, STEEL + 3)
    p.oval(13.5, 13.5, 10, 10, STEEL - 2)
    for dx, dy in (
        ((7, 0), (0, 7)),
        ((6, 3), (-3, 6)),
        ((5, 5), (-5, 5)),
        ((3, 6), (-6, 3)),
    )[frame % 4]:
        p.line(STEEL + 1, 13 - dx, 13 - dy, 13 + dx, 13 + dy, width=3)
    p.ring(13.5, 13.5, 10, STEEL + 2)
    p.ball(13.5, 13.5, 2.5, 2.5, STEEL)
    for y in range(5, 20, 3):
        p.rect(27, y, 11, 1, STEEL - 1)
    p.rect(34, 20, 2, 5, BRICK)
    p.rect(3, 26, 5, 2, STEEL - 2)
    p.rect(34, 26, 5, 2, STEEL - 2)
    return p


def ladder(p: Picture, x: int, top: int, bottom: int, c: int) -> None:
    for y in range(top + 3, bottom, 6):
        p.rect(x, y, 10, 1, c + 1)
        p.rect(x, y + 1, 10, 1, c - 2)
    p.tube(x, top, 2, bottom - top, c)
    p.tube(x + 10, top, 2, bottom - top, c)
