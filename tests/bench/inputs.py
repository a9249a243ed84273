"""Makes the benchmark's large saves. It runs as a process of its own, so that its memory is not measured."""

from __future__ import annotations

import struct
import sys
from pathlib import Path

CHANGES = 100
PROP_REPEATS = 1300
LEVEL = "/Game/Maps/Bench.Bench:PersistentLevel"


def i32(number: int) -> bytes:
    return struct.pack("<i", number)


def fstring(text: str) -> bytes:
    return i32(len(text) + 1) + text.encode() + b"\0"


NONE = fstring("None")


def tag(name: str, kind: str, value: bytes, extra: bytes = b"") -> bytes:
    return fstring(name) + fstring(kind + "Property") + i32(len(value)) + i32(0) + extra + b"\0" + value


def struct_tag(name: str, struct_name: str, value: bytes) -> bytes:
    return tag(name, "Struct", value, fstring(struct_name) + bytes(16))


def struct_array(name: str, struct_name: str, count: int, elements: bytes) -> bytes:
    return tag(name, "Array", i32(count) + struct_tag(name, struct_name, elements), fstring("StructProperty"))


def transform(x: float, y: float) -> bytes:
    return (
        struct_tag("Rotation", "Quat", struct.pack("<4f", 0, 0, 0, 1))
        + struct_tag("Translation", "Vector", struct.pack("<3f", x, y, 0))
        + struct_tag("Scale3D", "Vector", struct.pack("<3f", 1, 1, 1))
        + NONE
    )


def gvas(properties: bytes) -> bytes:
    header = b"GVAS" + i32(2) + i32(522) + struct.pack("<3HI", 4, 27, 2, 0) + fstring("bench") + i32(3) + i32(0)
    return header + fstring("/Script/Bench.Save") + properties + NONE + i32(0)


def world(objects: int, changes: int) -> bytes:
    """Object records of about 1.3 kB: actors, each followed by a component whose outer it is."""
    item = tag("Item", "Name", fstring("IronOre")) + tag("Count", "Int", i32(12)) + NONE
    inventory = struct_array("Inventory", "Stack", 6, item * 6)
    records = []
    for index in range(objects):
        is_actor = index % 2 == 0
        changed = changes > 0 and index % (objects // changes) == 0
        data = (
            tag("Health", "Int", i32(-1 if changed else 100 + index % 50))
            + tag("Target", "Object", fstring("None" if is_actor else f"{LEVEL}.Actor_{index - 1}"))
            + inventory
            + NONE
            + i32(0)
        )
        records.append(
            tag("Class", "Object", fstring(f"/Script/Bench.Kind{index % 40}"))
            + tag("OuterID", "Int", i32(-1 if is_actor else index - 1))
            + tag("bActor", "Bool", b"", bytes([is_actor]))
            + tag("Name", "Name", fstring(f"Actor_{index}" if is_actor else "Part"))
            + tag("Data", "Array", i32(len(data)) + data, fstring("ByteProperty"))
            + struct_tag("Transform", "Transform", transform(index % 1000 * 100, index // 1000 * 100))
            + NONE
        )
    return gvas(struct_array("ObjectRecords", "ObjectRecord", objects, b"".join(records)))


def props(prop_pack: bytes, changes: int) -> bytes:
    """A real save with the elements of its PropList repeated."""
    name = fstring("PropList")
    outer = prop_pack.index(name)
    inner = prop_pack.index(name, outer + 1)
    outer_size_at = outer + len(name) + len(fstring("ArrayProperty"))
    inner_size_at = inner + len(name) + len(fstring("StructProperty"))
    (outer_size,) = struct.unpack_from("<i", prop_pack, outer_size_at)
    (inner_size,) = struct.unpack_from("<i", prop_pack, inner_size_at)
    (count,) = struct.unpack_from("<i", prop_pack, inner - 4)
    end = inner - 4 + outer_size
    elements = prop_pack[end - inner_size : end]
    changed = elements.replace(struct.pack("<f", 2950), struct.pack("<f", 2951), 1)

    head = bytearray(prop_pack[: end - inner_size])
    struct.pack_into("<i", head, outer_size_at, outer_size + inner_size * (PROP_REPEATS - 1))
    struct.pack_into("<i", head, inner_size_at, inner_size * PROP_REPEATS)
    struct.pack_into("<i", head, inner - 4, count * PROP_REPEATS)
    every = PROP_REPEATS // changes if changes else 0
    repeats = (changed if every and index % every == 0 else elements for index in range(PROP_REPEATS))
    return bytes(head) + b"".join(repeats) + prop_pack[end:]


def torque(objects: int) -> bytes:
    members = (
        f'   new StaticShape(Shape{index}) {{\r\n      position = "{index} 0 0";\r\n      rotation = "1 0 0 0";\r\n'
        f'      dataBlock = "Crate";\r\n         health = "100";\r\n   }};\r\n'
        for index in range(objects)
    )
    return ("new SimGroup(MissionGroup) {\r\n" + "".join(members) + "};\r\n").encode()


def scenarios(folder: Path, scale: str, objects: int) -> None:
    actors = range(0, objects, objects // 1000)
    removals = (f"remove ObjectRecords/[Name=Actor_{index}]\n" for index in actors)
    (folder / f"remove-{scale}.scenario").write_text("".join(removals))
    # Ten times the lines as well as ten times the objects: a search for each line would take a hundred times.
    selections = (f"set ObjectRecords/[Name=Actor_{index}]/Data/Health = 1\n" for index in range(0, objects, 30))
    (folder / f"select-{scale}.scenario").write_text("".join(selections))
    named = (f"put @object[Actor_{index}]/Data/Luck = 1 --type Int\n" for index in range(0, objects, 30))
    (folder / f"object-{scale}.scenario").write_text("".join(named))


def main(folder: Path, corpus: Path) -> None:
    for scale, objects in (("1x", 30_000), ("10x", 300_000)):
        (folder / f"world-{scale}.sav").write_bytes(world(objects, 0))
        (folder / f"world-{scale}-changed.sav").write_bytes(world(objects, CHANGES))
        (folder / f"torque-{scale}.mis").write_bytes(torque(objects))
        scenarios(folder, scale, objects)
    prop_pack = (corpus / "gvas/uesave-PropPack.sav").read_bytes()
    (folder / "props.sav").write_bytes(props(prop_pack, 0))
    (folder / "props-changed.sav").write_bytes(props(prop_pack, CHANGES))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
