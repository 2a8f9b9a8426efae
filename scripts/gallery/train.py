#!/usr/bin/python3
"""Trains the examples one after another, and prints the table of docs/gallery.md."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from example import CLI, Example, examples


def dimensions(example: Example) -> str:
    space = [f"{len(example.space)}D"] if example.space else []
    return " + ".join(space + list(example.bounds())[len(example.space) :])


def train(example: Example, options: argparse.Namespace) -> dict[str, Any] | None:
    """The summary of a run in a temporary folder. If it fails, the end of its log is shown."""
    with tempfile.TemporaryDirectory() as folder:
        run = Path(folder) / "run"
        command = [options.cli, "train", str(example.file), "--out", str(run)]
        for option in ("seconds", "threads", "seed"):
            if (value := getattr(options, option)) is not None:
                command += [f"--{option}", str(value)]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            heading = f"{example.name}: ansatz-cli ended with status {result.returncode}"
            print(heading, *result.stderr.splitlines()[-5:], sep="\n  ", file=sys.stderr)
            return None
        summary: dict[str, Any] = json.loads((run / "summary.json").read_text(encoding="utf-8"))
        return summary


def results(example: Example, summary: dict[str, Any] | None) -> list[str]:
    if summary is None:
        return ["failed", "", ""]
    # A run that ends before it is assessed has no error.
    error = summary["metrics"].get("relative_l2_error")
    unknowns = [
        f"{name} {abs(value / example.constants[f'true_{name}'] - 1):.1e}"
        for name, value in summary["unknowns"].items()
    ]
    return [
        "not measured" if error is None else f"{error:.1e}",
        ", ".join(unknowns),
        f"{summary['seconds']:.0f}",
    ]


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="an example; by default all")
    parser.add_argument("--seconds", type=float, default=60, help="for each example; 60 by default")
    parser.add_argument("--threads", type=int, help="by default all cores")
    parser.add_argument("--seed", type=int, help="0 by default")
    parser.add_argument("--cli", default=str(CLI), help="its path")
    options = parser.parse_args()
    if shutil.which(options.cli) is None:
        parser.error(f"{options.cli} is not a program; run scripts/build, or give --cli")
    chosen = examples(options.names)

    headings = ("example", "file", "inputs", "relative L2 error", "error of unknowns", "seconds")
    print_row(*headings)
    print("|" + "---|" * len(headings))
    failed = False
    for example in chosen:
        summary = train(example, options)
        failed |= summary is None
        name = f"`{example.name}`"
        print_row(example.title, name, dimensions(example), *results(example, summary))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
