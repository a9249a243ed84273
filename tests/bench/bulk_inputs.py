"""Makes the inputs for bulk work, in one folder for each scale. It runs as a process of its own."""

from __future__ import annotations

import json
import random
import sys
import zlib
from collections.abc import Iterable
from pathlib import Path

from inputs import LEVEL, NONE, fstring, gvas, i32, struct_array, tag, world


def int_array(numbers: list[int]) -> bytes:
    return gvas(tag("Numbers", "Array", i32(len(numbers)) + b"".join(map(i32, numbers)), fstring("IntProperty")))


def shuffled(count: int, seed: int) -> list[int]:
    return random.Random(seed).sample(range(count), count)


def records(order: Iterable[int]) -> bytes:
    elements = [tag("Id", "Name", fstring(f"Item_{n}")) + tag("Count", "Int", i32(n)) + NONE for n in order]
    return gvas(struct_array("Items", "Item", len(elements), b"".join(elements)))


def scores(count: int) -> bytes:
    pairs = b"".join(fstring(f"Key_{n}") + i32(n) for n in range(count))
    return gvas(tag("Scores", "Map", i32(0) + i32(count) + pairs, fstring("NameProperty") + fstring("IntProperty")))


def streams(count: int) -> bytes:
    def element(number: int) -> bytes:
        packed = zlib.compress(tag("Owner", "Str", fstring(f"{LEVEL}.Lovelace")) + tag("Gold", "Int", i32(number)) + NONE)
        return tag("Packed", "Array", i32(len(packed)) + packed, fstring("ByteProperty")) + NONE

    return gvas(struct_array("Cells", "Cell", count, b"".join(map(element, range(count)))))


def export(root: dict[str, object]) -> bytes:
    return json.dumps({"savewright": 1, "root": root}).encode()


def make(folder: Path, scale: int) -> None:
    def lines(texts: Iterable[str]) -> bytes:
        return "".join(text + "\n" for text in texts).encode()

    actors = range(0, 2000 * scale, 2)
    many = 5000 * scale
    files = {
        "world.sav": world(2000 * scale, 0),
        "world-changed.sav": world(2000 * scale, 1000 * scale),
        "world-more.sav": world(2800 * scale, 0),
        "rename.scenario": lines(f"rename ObjectRecords/[Name=Actor_{n}] Renamed_{n}" for n in actors),
        "alternate.scenario": lines(
            f"remove @object[Actor_{n}]" if n % 4 == 0 else f"set @object[Actor_{n}]/Data/Health = 1" for n in actors
        ),
        "add-each.scenario": lines(f"add ObjectRecords/{n}/Data/Luck = 1 --type Int" for n in range(2000 * scale)),
        "add-one.scenario": lines(f"add Field_{n} = 1 --type Int" for n in range(many)),
        "append.scenario": lines(f"append Scores New_{n}=1" for n in range(many)),
        "numbers.sav": int_array(list(range(many))),
        "numbers-shuffled.sav": int_array(shuffled(many, 1)),
        "numbers-longer.sav": int_array(list(range(many + 1))),
        "records.sav": records(range(many)),
        "records.json": export({"Items": [{"Id": f"Item_{n}", "Count": n} for n in shuffled(many, 2)]}),
        "scores.sav": scores(1),
        "scores.json": export({"Scores": [{"key": f"Key_{n}", "value": n} for n in range(many)]}),
        "wide.sav": gvas(struct_array("Rows", "Row", 2, (b"".join(tag(f"Column_{n}", "Int", i32(n)) for n in range(many)) + NONE) * 2)),
        "streams.sav": streams(1000 * scale),
    }
    for number in range(100 * scale):
        files[f"before/{number}.sav"] = records(range(20))
        files[f"after/{number}.sav"] = records(range(21))
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


if __name__ == "__main__":
    for factor in (1, 10):
        make(Path(sys.argv[1]) / f"{factor}x", factor)
