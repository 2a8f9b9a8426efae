#!/usr/bin/python3
"""Trains the Fashion-MNIST examples, and prints the tables of docs/benchmarks.md."""

import argparse
import json
import resource
import subprocess
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build" / "bin" / "ansatz-cli"
EPOCHS = 5
SEEDS = (0, 1, 2)
ANALOG_NODES = ("quantise", "gaussian_noise")


def example(name: str) -> dict[str, Any]:
    file = ROOT / "resources" / "examples" / f"{name}.ansatz"
    project: dict[str, Any] = json.loads(file.read_text(encoding="utf-8"))
    return project


def as_the_peer_trains(project: dict[str, Any]) -> dict[str, Any]:
    """On all 60,000 images, at a constant rate."""
    project["training"]["split"] = {"train": 1, "test": 0, "validation": 0}
    project["training"]["stages"] = [{"optimizer": {"type": "adam"}, "epochs": EPOCHS}]
    project["training"]["log_every"] = 1
    return project


def train(project: dict[str, Any], run: Path, threads: int) -> float:
    """The test accuracy."""
    file = run.with_suffix(".ansatz")
    file.write_text(json.dumps(project), encoding="utf-8")
    command = [CLI, "train", file, "--out", run, "--threads", str(threads)]
    subprocess.run([str(word) for word in command], check=True, capture_output=True)
    summary = json.loads((run / "summary.json").read_text(encoding="utf-8"))
    return float(summary["metrics"]["test_accuracy"])


def compare_speed(folder: Path, threads: int, peer: list[str]) -> None:
    print("| network | test accuracy | seconds an epoch | peak MB | peer's accuracy | peer's s |")
    print("|---|---|---|---|---|---|")
    rows = []
    for name in ("fashion_dense", "fashion_cnn"):
        accuracy = train(as_the_peer_trains(example(name)), folder / name, threads)
        last_record = (folder / name / "history.csv").read_text(encoding="utf-8").splitlines()[-1]
        seconds = float(last_record.split(",")[4]) / EPOCHS
        megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
        rows.append(f"| `{name}` | {accuracy:.1%} | {seconds:.2f} | {megabytes:.0f} |")
    for row, network in zip(rows, ("mlp", "cnn"), strict=True):
        if not peer:
            print(row, "| |")
            continue
        output = subprocess.check_output([*peer, network, str(EPOCHS)], text=True)
        epochs = [[float(word) for word in line.split()] for line in output.splitlines()]
        print(row, f"{epochs[-1][1]:.1%} | {sum(epoch[0] for epoch in epochs) / EPOCHS:.2f} |")


def without_noise(project: dict[str, Any]) -> dict[str, Any]:
    """The same ranges, but exact numbers."""
    for node in project["model"]["nodes"]:
        if "weight_transforms" in node:
            transforms = node["weight_transforms"]
            node["weight_transforms"] = [t for t in transforms if t["type"] not in ANALOG_NODES]
        if node["type"] in ANALOG_NODES:
            name = node["id"]
            node.clear()
            node.update(id=name, type="scale")
    return project


def compare_analog(folder: Path, threads: int, seed: int) -> None:
    def analog() -> dict[str, Any]:
        project = example("fashion_analog")
        project["training"]["seed"] = seed
        return project

    run = folder / f"clean{seed}"
    clean = train(without_noise(analog()), run, threads)
    weights = str(run.with_suffix(".safetensors"))
    export = ["export", str(run), "--format", "safetensors", "--output", weights]
    subprocess.run([str(CLI), *export], check=True)
    untrained = analog()
    untrained["model"]["weights"] = weights
    untrained["training"]["stages"][0]["epochs"] = 0
    moved = train(untrained, folder / f"moved{seed}", threads)
    noisy = train(analog(), folder / f"noisy{seed}", threads)
    print(f"| {seed} | {clean:.1%} | {moved:.1%} | {noisy:.1%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument(
        "peer",
        nargs="*",
        help="a command that takes mlp or cnn and the epochs, and prints each epoch's seconds "
        "and test accuracy on a line",
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare_speed(Path(folder), options.threads, options.peer)
        print("\n| seed | trained and run clean | trained clean, run noisy | both noisy |")
        print("|---|---|---|---|")
        for seed in SEEDS:
            compare_analog(Path(folder), options.threads, seed)


if __name__ == "__main__":
    main()
