"""Runs ansatz-cli and other programs on chosen cores."""

import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

Project = dict[str, Any]

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ANSATZ_BUILD", ROOT / "build"))
CLI = BUILD / "bin" / "ansatz-cli"
CORES = sorted(os.sched_getaffinity(0))


@dataclass
class Run:
    seconds: float  # of the whole process, but for the start of MPI
    step_seconds: float  # of the steps alone
    steps: list[float]  # the time of a step, between each two records
    metrics: dict[str, float]
    megabytes: float


def output(command: Sequence[object], cores: int) -> str:
    pinned = ["taskset", "-c", ",".join(map(str, CORES[:cores])), *map(str, command)]
    return subprocess.run(pinned, check=True, capture_output=True, text=True).stdout


def example(name: str) -> Project:
    folder = ROOT / "resources" / "examples"
    project: Project = json.loads((folder / f"{name}.ansatz").read_text(encoding="utf-8"))
    if "reference" in project["problem"]:
        project["problem"]["reference"] = str(folder / project["problem"]["reference"])
    return project


def train(
    project: Project,
    *options: object,
    cores: int = len(CORES),
    ranks: int = 1,
    run: Path | None = None,
) -> Run:
    with tempfile.TemporaryDirectory() as scratch:
        file, peak = Path(scratch, "project.ansatz"), Path(scratch, "peak")
        file.write_text(json.dumps(project), encoding="utf-8")
        run = run or Path(scratch, "run")
        launcher = ["mpirun", "--allow-run-as-root", "-n", ranks] if ranks > 1 else []
        command = [*launcher, CLI, "train", file, "--out", run, "--threads", cores // ranks]
        output(["time", "-f", "%M", "-o", peak, *command, *options], cores)
        summary = json.loads((run / "summary.json").read_text(encoding="utf-8"))
        lines = (run / "history.csv").read_text(encoding="utf-8").splitlines()
        cells = [line.split(",") for line in lines if line.startswith("train")]
        marks = [(int(row[1]), float(row[4])) for row in cells]
        return Run(
            summary["seconds"],
            marks[-1][1],
            [(b[1] - a[1]) / (b[0] - a[0]) for a, b in pairwise(marks)],
            summary["metrics"],
            int(peak.read_text(encoding="utf-8")) / 1024,
        )
