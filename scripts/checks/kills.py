#!/usr/bin/python3
"""Kills a run with SIGKILL at 200 random moments, most of them while it reads or saves.

After each, its project must open and the run resume. It must end on an unbroken run's weights.
"""

import json
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build" / "bin" / "ansatz-cli"
KILLS = 200


def command(folder: Path, run: str, steps: int, *options: str) -> list[str]:
    stages = json.dumps([{"optimizer": {"type": "adam"}, "steps": steps}])
    words = [CLI, "train", folder / "rod.ansatz", "--out", folder / run, "--threads", "1"]
    words += ["--set", 'training.controllers=[{"type": "resample", "every": 2}]']
    return [*map(str, words), "--set", f"training.stages={stages}", *options]


def call(*words: object) -> bytes:
    return subprocess.run(list(map(str, words)), check=True, capture_output=True).stdout


def weights(run: Path) -> bytes:
    file = run.with_suffix(".safetensors")
    call(CLI, "export", run, "--format", "safetensors", "--output", file)
    return file.read_bytes()


def main() -> None:
    chance = random.Random(0)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name in ("rod.ansatz", "probes.csv"):
            shutil.copy(ROOT / "tests" / "fixtures" / "format1" / name, folder)
        steps, kills, in_writes = 200, 0, 0
        started = time.monotonic()
        call(*command(folder, "broken", steps))
        span = time.monotonic() - started
        while kills < KILLS:
            steps += 200
            resume = command(folder, "broken", steps, "--resume")
            with subprocess.Popen(
                resume, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            ) as run:
                time.sleep(chance.uniform(0.3, 1) * span)
                run.kill()
            kills += run.returncode < 0
            in_writes += any((folder / "broken").glob(".ansatz-*.tmp"))
            call(CLI, "check", folder / "broken" / "project.ansatz")
            call(*resume)
        call(*command(folder, "unbroken", steps))
        if weights(folder / "broken") != weights(folder / "unbroken"):
            raise SystemExit("the weights differ from an unbroken run's")
        print(f"{kills} kills, {in_writes} of them within a write: all resumed to the same weights")


if __name__ == "__main__":
    main()
