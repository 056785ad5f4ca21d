"""Writes the towns and their interiors: python3 -m tools.art.dust_and_treads.towns"""

from pathlib import Path

from . import rooms, streets
from .atlas import Atlas

MAPS = Path(__file__).resolve().parents[4] / "carts/dust-and-treads/maps"


def main() -> None:
    town, inside = Atlas("town"), Atlas("inside")
    maps = [streets.tinpot(town), streets.brine(town), streets.highwire(town)]
    maps.append(rooms.home(inside))
    for room in (rooms.office, rooms.garage, rooms.inn):
        maps += [room(inside, number) for number in range(3)]
    for atlas in (town, inside):
        atlas.save(MAPS)
    for m in maps:
        m.save(MAPS)
    if faults := [fault for m in maps for fault in m.faults()]:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    main()
