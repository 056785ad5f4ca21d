"""Writes the outdoor maps: python3 -m tools.art.kingsblade.outdoors"""

from pathlib import Path

from .layout import Layout
from .maps import Sheet, write
from .plans import PLANS

MAPS = Path(__file__).resolve().parents[4] / "carts/kingsblade/maps"


def main() -> None:
    sheet = Sheet()
    for plan in PLANS:
        write(MAPS, sheet, Layout(plan))
    sheet.save(MAPS)


if __name__ == "__main__":
    main()
