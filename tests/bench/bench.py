"""Times whole processes, interleaved, and prints ratios and peak memory.

A peer is a path to a program. uesave is run as `PATH test-resave FILE`; the other two as
`PATH open FILE` and `PATH save FILE OUT`, so give a small wrapper around each library.
"""

from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
MEBIBYTE = 1 << 20
LONGEST_STALL_MS = 33


@dataclass
class Work:
    command: list[str | Path]
    status: int = 0
    times: list[float] = field(default_factory=list)
    peak: int = 0
    before: Callable[[], None] | None = None

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)

    def run(self) -> None:
        if self.before:
            self.before()
        start = time.perf_counter()
        process = subprocess.Popen(self.command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        self.times.append(time.perf_counter() - start)
        process.returncode = os.waitstatus_to_exitcode(status)
        self.peak = max(self.peak, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
        if process.returncode != self.status:
            sys.exit(f"exit status {process.returncode} from: {' '.join(map(str, self.command))}")


@dataclass
class Bench:
    build: Path
    data: Path
    rounds: int

    @property
    def output(self) -> Path:
        return self.data / "written.sav"

    def cli(self, *arguments: str | Path, status: int = 0) -> Work:
        return Work([self.build / "bin/savewright-cli", *arguments], status)

    def measure(self, works: dict[str, Work]) -> None:
        for _ in range(self.rounds):
            for work in works.values():
                self.output.unlink(missing_ok=True)
                work.run()
        for name, work in works.items():
            print(f"  {name:<32} {work.seconds:8.3f} s {work.peak / MEBIBYTE:8.0f} MiB", flush=True)

    def floors(self, save: Path) -> None:
        print(f"\n{save.name}, {save.stat().st_size / 1e6:.1f} MB on disk")
        lines = subprocess.check_output([self.build / "tests/bench-floors", save], text=True).splitlines()
        print("  floors, one core: " + ", ".join(f"{name} {float(took):.3f} s" for name, took in map(str.split, lines)))


def verdict(what: str, ratio: float, least: float | None = None, most: float | None = None) -> None:
    met = (least is None or ratio >= least) and (most is None or ratio <= most)
    target = f"at least {least}" if least is not None else f"at most {most}"
    print(f"  {what}: {ratio:.2f}x ({target}: {'met' if met else 'MISSED'})", flush=True)


def large_gvas(bench: Bench, uesave: Path | None) -> None:
    save = bench.data / "props.sav"
    bench.floors(save)
    works = {
        "open": bench.cli("info", save),
        "edit, verify and save": bench.cli("set", save, "PropList/5000/PropName=a longer name", "-o", bench.output),
        "the same for a number": bench.cli("set", save, "PropList/5000/PropPosition/Translation/X=1", "-o", bench.output),
        "diff, 100 changes": bench.cli("diff", save, bench.data / "props-changed.sav", status=1),
        "search": bench.cli("find", save, "no such text", status=1),
    }
    if uesave:
        works["uesave test-resave"] = Work([uesave, "test-resave", save])
    bench.measure(works)
    opening = works["open"]
    if uesave:
        peer = works["uesave test-resave"].seconds
        verdict("open, faster than uesave", peer / opening.seconds, least=5)
        verdict("edit and save, faster than uesave", peer / works["edit, verify and save"].seconds, least=8)
        verdict("the same for a number", peer / works["the same for a number"].seconds, least=8)
    verdict("peak memory over payload", opening.peak / save.stat().st_size, most=2)
    verdict("diff over one open", works["diff, 100 changes"].seconds / opening.seconds, most=2.5)
    verdict("search, less its open, over one open", works["search"].seconds / opening.seconds - 1, most=1)


def real_save(bench: Bench, save: Path, verb: str, edit: str, peer: Path | None, targets: tuple[int, int]) -> None:
    bench.floors(save)
    works = {"open": bench.cli(verb, save), "edit and save": bench.cli("set", save, edit, "-o", bench.output)}
    if peer:
        works["peer: open"] = Work([peer, "open", save])
        works["peer: edit and save"] = Work([peer, "save", save, bench.output])
    bench.measure(works)
    for name, target in zip(("open", "edit and save"), targets):
        if peer:
            verdict(f"{name}, faster than the peer", works["peer: " + name].seconds / works[name].seconds, least=target)


def tenfold(bench: Bench, works_at: Callable[[str], dict[str, Work]]) -> dict[str, Work]:
    """Measures the same work at both scales, and returns that of the larger one."""
    small, large = works_at("1x"), works_at("10x")
    bench.measure({f"{name}, {scale}": works[name] for name in small for scale, works in (("1x", small), ("10x", large))})
    for name in small:
        verdict(f"{name}, time", large[name].seconds / small[name].seconds, most=12)
        verdict(f"{name}, memory", large[name].peak / small[name].peak, most=12)
    return large


def bulk(bench: Bench) -> None:
    inputs = bench.data / "bulk"
    if not inputs.exists():
        subprocess.run([sys.executable, "-B", HERE / "bulk_inputs.py", inputs], check=True)
    # A word with a suffix is a file of that scale.
    commands = {
        "rename lines": "apply rename.scenario world.sav -o OUT",
        "wildcard duplicate": "duplicate world.sav @object[Actor_*] -o OUT",
        "remove and set lines": "apply alternate.scenario world.sav -o OUT",
        "add to each object": "apply add-each.scenario world.sav -o OUT",
        "add to one struct": "apply add-one.scenario scores.sav -o OUT",
        "scenario of new actors": "diff world.sav world-more.sav --scenario",
        "scenario of a shuffle": "diff numbers.sav numbers-shuffled.sav --scenario",
        "merge of a shuffle": "merge numbers.sav numbers-longer.sav numbers-shuffled.sav --prefer theirs -o OUT",
        "import of a shuffle": "import records.sav records.json -o OUT",
        "import of map entries": "import scores.sav scores.json -o OUT",
        "map appends": "apply append.scenario scores.sav -o OUT",
        "table columns": "table wide.sav Rows",
        "summary": "diff world.sav world-changed.sav --summary",
        "two folders": "diff before. after. --summary",
        "edit every stream": "set streams.sav Cells/*/Packed/Gold=1 -o OUT",
        "scrub": "scrub streams.sav --text Lovelace -o OUT",
    }

    def works_at(scale: str) -> dict[str, Work]:
        def argument(word: str) -> str | Path:
            return bench.output if word == "OUT" else inputs / scale / word.rstrip(".") if "." in word else word

        return {
            name: bench.cli(*map(argument, command.split()), status=1 if command.startswith("diff") else 0)
            for name, command in commands.items()
        }

    print("\nBulk work, and ten times as much")
    tenfold(bench, works_at)


def scaling(bench: Bench) -> None:
    def works_at(scale: str) -> dict[str, Work]:
        world = bench.data / f"world-{scale}.sav"
        return {
            "open": bench.cli("objects", world),
            "diff": bench.cli("diff", world, bench.data / f"world-{scale}-changed.sav", status=1),
            "remove 1,000 objects": bench.cli("apply", bench.data / f"remove-{scale}.scenario", world, "-o", bench.output),
            "edit and save": bench.cli("set", world, "ObjectRecords/0/Data/Inventory/0/Item=Longer_name", "-o", bench.output),
            "Torque text": bench.cli("objects", bench.data / f"torque-{scale}.mis"),
            "selectors": bench.cli("apply", bench.data / f"select-{scale}.scenario", world, "--dry-run"),
            "put by @object": bench.cli("apply", bench.data / f"object-{scale}.scenario", world, "--dry-run"),
        }

    print(f"\n30,000 and 300,000 objects, {(bench.data / 'world-10x.sav').stat().st_size / 1e6:.0f} MB at the most")
    large = tenfold(bench, works_at)
    verdict("peak memory of an edit and save over an open", large["edit and save"].peak / large["open"].peak, most=1.25)


def project(bench: Bench, corpus: Path, assets: int) -> None:
    game = bench.data / f"project-{assets}"
    if not (game / "Bench.uproject").exists():
        subprocess.run([sys.executable, HERE / "project.py", game, corpus, str(assets)], check=True)
    print(f"\nA project of {assets:,} assets and {assets // 10:,} headers, each with its .cpp file")
    cache = Path(os.environ["XDG_CACHE_HOME"])
    load = ("info", HERE.parents[1] / "resources/samples/adventure.sav", "--project", game)
    floor = bench.build / "tests/bench-project-floors"
    works = {
        "read every file": Work([floor, "read", game]),
        "load, with no cache": Work(bench.cli(*load).command, before=lambda: shutil.rmtree(cache, ignore_errors=True)),
        "list every file": Work([floor, "list", game]),
        "load again": bench.cli(*load),
    }
    # A file that is skipped would make the load look fast.
    warnings = subprocess.run(works["load again"].command, capture_output=True, text=True, check=True).stderr
    if warnings:
        sys.exit(warnings)
    bench.measure(works)
    verdict("cold load over reading", works["load, with no cache"].seconds / works["read every file"].seconds, most=3)
    verdict("warm load over listing", works["load again"].seconds / works["list every file"].seconds, most=1.5)


def window(bench: Bench) -> None:
    print("\n300,000 objects in the window")
    command = [bench.build / "tests/bench-window", bench.data / "world-10x.sav", bench.data / "world-10x-changed.sav"]
    environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ}
    took: dict[str, float] = {}
    for task, seconds, settled, stall in map(str.split, subprocess.check_output(command, text=True, env=environment).splitlines()):
        took[task] = float(seconds)
        met = "met" if float(stall) <= LONGEST_STALL_MS else "MISSED"
        print(f"  {task:<9} shows in {float(seconds):5.2f} s, settles in {float(settled):5.2f} s, longest stall {float(stall):6.1f} ms ({met})")
    for task in ("rename", "duplicate", "remove"):
        verdict(f"{task} over an open", took[task] / took["open"], most=0.1)


def main() -> None:
    parts = ("gvas", "palworld", "satisfactory", "scaling", "bulk", "project", "window")
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--corpus", type=Path, default=HERE.parents[2] / "shared/corpus", help="the real saves")
    parser.add_argument("--rounds", type=int, default=5, help="runs of each process; the median counts")
    parser.add_argument("--only", choices=parts, action="append", help="run this part alone; may be repeated")
    parser.add_argument("--assets", type=int, default=20_000, help="the size of the generated project")
    for peer in ("--uesave", "--palworld-save-tools", "--satisfactory-file-parser"):
        parser.add_argument(peer, type=Path, metavar="PATH")
    options = parser.parse_args()
    if not options.corpus.is_dir():
        sys.exit(f"{options.corpus} does not hold the real saves; name their folder with --corpus")

    bench = Bench(options.build, options.build / "bench", options.rounds)
    bench.data.mkdir(exist_ok=True)
    for variable in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        os.environ[variable] = str(bench.data / "home")
    os.environ["XDG_CACHE_HOME"] = str(bench.data / "cache")
    if set(options.only or parts) - {"project", "bulk"} and not (bench.data / "props-changed.sav").exists():
        subprocess.run([sys.executable, HERE / "inputs.py", bench.data, options.corpus], check=True)

    # Both edits change a length near the payload's start, so nothing that is compressed can be reused.
    chosen = options.only or parts
    if "gvas" in chosen:
        large_gvas(bench, options.uesave)
    if "palworld" in chosen:
        nickname = "worldSaveData/CharacterSaveParameterMap/0/value/RawData/SaveParameter/NickName=a longer name"
        save = options.corpus / "palworld/localcc-palworld_zlib_twice.sav"
        real_save(bench, save, "info", nickname, options.palworld_save_tools, (25, 12))
    if "satisfactory" in chosen:
        save = options.corpus / "satisfactory/sfp-Dunarr-027.sav"
        real_save(bench, save, "objects", "Grids/0/Name=a longer name", options.satisfactory_file_parser, (25, 10))
    if "scaling" in chosen:
        scaling(bench)
    if "bulk" in chosen:
        bulk(bench)
    if "project" in chosen:
        project(bench, options.corpus, options.assets)
    if "window" in chosen:
        window(bench)


if __name__ == "__main__":
    main()
