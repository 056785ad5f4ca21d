"""Prints NOTICES.md from the crates that the program is built from.

usage: python3 tools/notices.py > NOTICES.md
       python3 tools/notices.py --texts    prints the licence files of those that are built here
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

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

Symphonia and option-ext are under the MPL-2.0 and are used unmodified. Their source comes with `cargo vendor`, and a
release has each crate's licence text in `CRATE-LICENCES.txt`. `tools/notices.py` writes this page.

## Crates

| Licence | |
|---|---|"""
TREE = "cargo tree --locked --target all --edges normal --prefix none --format {p}|{l}"


def print_texts() -> None:
    # Luau's source is a build dependency.
    tree = "cargo tree --locked --edges normal,build --prefix none --format {p}"
    built = {
        " ".join(line.split()[:2])
        for line in subprocess.check_output(tree.split(), text=True).splitlines()
    }
    metadata = "cargo metadata --locked --format-version 1 --filter-platform host-tuple"
    crates: defaultdict[str, list[str]] = defaultdict(list)
    for package in json.loads(subprocess.check_output(metadata.split()))["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name in built and package["source"]:
            files = sorted(Path(package["manifest_path"]).parent.rglob("*"))
            notices = [
                f
                for f in files
                if f.is_file()
                and f.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
            ]
            stated = f"{package['license']}, by {', '.join(package['authors']) or 'its contributors'}"
            for text in {
                notice.read_text(errors="replace").strip() for notice in notices
            } or {stated}:
                crates[text].append(name)
    for text, names in sorted(crates.items(), key=lambda item: (item[1], item[0])):
        print("=" * 80, ", ".join(names), "", text, "", sep="\n")


def print_notices() -> None:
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
    if "--texts" in sys.argv:
        print_texts()
    else:
        print_notices()
