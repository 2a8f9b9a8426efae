#!/usr/bin/python3
"""Trains the analog example with and without noise, for the table in docs/accuracy.md."""

import subprocess
import tempfile
from pathlib import Path

from product import CLI, Project, example, train

SEEDS = (0, 1, 2)
ANALOG_NODES = ("quantize", "gaussian_noise")


def accuracy(project: Project, run: Path) -> float:
    return train(project, run=run).metrics["test_accuracy"]


def without_noise(project: Project) -> Project:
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


def compare_analog(folder: Path, seed: int) -> None:
    def analog() -> Project:
        project = example("fashion_analog")
        project["training"]["seed"] = seed
        return project

    run = folder / f"clean{seed}"
    clean = accuracy(without_noise(analog()), run)
    weights = str(run.with_suffix(".safetensors"))
    export = ["export", str(run), "--format", "safetensors", "--output", weights]
    subprocess.run([str(CLI), *export], check=True)
    untrained = analog()
    untrained["model"]["weights"] = weights
    untrained["training"]["stages"][0]["epochs"] = 0
    moved = accuracy(untrained, folder / f"moved{seed}")
    noisy = accuracy(analog(), folder / f"noisy{seed}")
    print(f"| {seed} | {clean:.1%} | {moved:.1%} | {noisy:.1%} |")


def main() -> None:
    print("| seed | trained and run clean | trained clean, run noisy | both noisy |")
    print("|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for seed in SEEDS:
            compare_analog(Path(folder), seed)


if __name__ == "__main__":
    main()
