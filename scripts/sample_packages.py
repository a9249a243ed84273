"""The smallest uncooked packages of UE 5.6 that describe the samples' Blueprints. No engine could load them."""

from __future__ import annotations

import struct

# Framework, Core, Editor, Release, UE5Release and FortniteMain.
CUSTOM_VERSIONS = {
    "3F74FCCF8044B043DF14919373201D17": 37,
    "3CC15E37FB48E406F08400B57E712A26": 4,
    "ED68B0E4E94294F40BDA31A241BB462E": 40,
    "22D5549CBE4F26A846072194D082B461": 44,
    "425E9BD8464DBD24A8AC1284791764DF": 56,
    "86181D60844F64ACDED316AAD6C7EA0D": 207,
}
SUMMARY_SIZE = 400
EXPORT_SIZE = 112
DEFAULT_OBJECT_FLAG = 0x10


def i32(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}i", *numbers)


def fstring(text: str) -> bytes:
    if not text:
        return i32(0)
    if text.isascii():
        return i32(len(text) + 1) + text.encode() + b"\0"
    units = text.encode("utf-16-le") + b"\0\0"
    return i32(-len(units) // 2) + units


class Package:
    def __init__(self) -> None:
        self.names: list[str] = []
        self.imports: list[bytes] = []
        self.exports: list[tuple[bytes, bytes]] = []

    def name(self, text: str) -> bytes:
        if text not in self.names:
            self.names.append(text)
        return i32(self.names.index(text), 0)

    def imported(self, path: str) -> bytes:
        package, _, name = path.partition(".")
        self.imports.append(bytes(20) + self.name(package) + bytes(12))
        self.imports.append(bytes(16) + i32(-len(self.imports)) + self.name(name) + bytes(12))
        return i32(-len(self.imports))

    def tag(self, name: str, kind: str, value: bytes) -> bytes:
        return self.name(name) + self.name(kind) + i32(0, len(value)) + b"\0" + value

    def export(self, class_ref: bytes, name: str, properties: bytes = b"", rest: bytes = b"", flags: int = 0) -> None:
        body = b"\0" + properties + self.name("None") + i32(0) + rest
        self.exports.append((class_ref + bytes(12) + self.name(name) + i32(flags), body))

    def finish(self, asset: str, asset_class: str) -> bytes:
        names = b"".join(fstring(name) + i32(0) for name in self.names)
        registry = bytes(8) + i32(1) + fstring(asset) + fstring(asset_class) + i32(0)
        metadata_at = SUMMARY_SIZE + len(names)
        imports_at = metadata_at + 8
        exports_at = imports_at + sum(map(len, self.imports))
        registry_at = exports_at + EXPORT_SIZE * len(self.exports)
        header_size = registry_at + len(registry)
        table, bodies = b"", b""
        for entry, body in self.exports:
            table += entry + struct.pack("<qq", len(body), header_size + len(bodies)) + bytes(68)
            bodies += body
        versions = b"".join(bytes.fromhex(key) + i32(number) for key, number in CUSTOM_VERSIONS.items())
        engine = struct.pack("<HHHI", 5, 6, 0, 0) + i32(0)
        summary = (
            bytes.fromhex("C1832A9E") + i32(-9, 864, 522, 1017, 0) + bytes(20)
            + i32(header_size, len(CUSTOM_VERSIONS)) + versions + fstring("None")
            + i32(0, len(self.names), SUMMARY_SIZE) + bytes(20)
            + i32(len(self.exports), exports_at, len(self.imports), imports_at) + bytes(16)
            + i32(metadata_at, registry_at) + bytes(36) + engine + engine + bytes(16) + i32(registry_at)
        )  # fmt: skip
        return summary.ljust(SUMMARY_SIZE, b"\0") + names + bytes(8) + b"".join(self.imports) + table + registry + bodies


def blueprint_package(name: str, parent: str, float_defaults: dict[str, float]) -> bytes:
    package = Package()
    generated = package.imported("/Script/Engine.BlueprintGeneratedClass")
    package.export(generated, f"{name}_C", rest=package.imported(parent) + bytes(16))
    defaults = (package.tag(key, "FloatProperty", struct.pack("<f", value)) for key, value in float_defaults.items())
    package.export(i32(1), f"Default__{name}_C", b"".join(defaults), flags=DEFAULT_OBJECT_FLAG)
    package.export(package.imported("/Script/Engine.Blueprint"), name)
    return package.finish(name, "/Script/Engine.Blueprint")


def table_package(name: str, row_struct: str, rows: list[str]) -> bytes:
    package = Package()
    package.export(
        package.imported("/Script/Engine.DataTable"),
        name,
        package.tag("RowStruct", "ObjectProperty", package.imported(row_struct)),
        i32(len(rows)) + b"".join(package.name(row) + package.name("None") for row in rows),
    )
    return package.finish(name, "/Script/Engine.DataTable")


def level_package(name: str) -> bytes:
    package = Package()
    package.export(package.imported("/Script/Engine.World"), name)
    return package.finish(name, "/Script/Engine.World")
