"""Prints NOTICES.md from the crates that the program is built from.

usage: python3 tools/notices.py > NOTICES.md
"""

import subprocess
from collections import defaultdict

INTRODUCTION = """\
# Notices

Cartwheel's code, art and music are under the [MIT licence](LICENSE). It also contains:

| | Licence |
|---|---|
| [Luau](https://luau.org), by Roblox Corporation, from Lua, by Lua.org and PUC-Rio | MIT |
| Zstandard, by Meta Platforms | BSD-3-Clause |
| The built-in text font, converted from Fusion Pixel by TakWolf, with letters from Galmuri | [OFL-1.1](engine/canvas/fonts/OFL-Fusion-Pixel.txt) |
| The built-in small font, converted from Galmuri by Lee Minseo | [OFL-1.1](engine/canvas/fonts/OFL-Galmuri.txt) |
| The SDL game controller database, in gilrs | Zlib |

Symphonia and option-ext are under the MPL-2.0 and are used unmodified. Their source, and each crate's licence text, come
with `cargo vendor`. `tools/notices.py` writes this page.

## Crates

| Licence | |
|---|---|"""
TREE = "cargo tree --locked --target all --edges normal --prefix none --format {p}|{l}"


def main() -> None:
    crates: defaultdict[str, set[str]] = defaultdict(set)
    for line in subprocess.check_output(TREE.split(), text=True).splitlines():
        package, licence = line.removesuffix(" (*)").split("|")
        if not package.startswith("cartwheel"):
            choices = licence.replace("/", " OR ").split(" OR ")
            tidy = " OR ".join(sorted(choice.strip() for choice in choices))
            crates[licence if "(" in licence else tidy].add(package.split()[0])
    print(INTRODUCTION)
    for licence, names in sorted(crates.items()):
        print(f"| {licence} | {', '.join(sorted(names))} |")


if __name__ == "__main__":
    main()
