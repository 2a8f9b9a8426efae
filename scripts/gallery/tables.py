#!/usr/bin/python3
"""Writes the references and measurements of the examples, and prints each reference's accuracy."""

import argparse
from dataclasses import dataclass

import numpy as np
from scipy.stats import qmc

from example import FOLDER, Columns, Example, examples
from solvers import solution_of

REFERENCE_POINTS = {1: 257, 2: 1000, 3: 1000}


@dataclass(frozen=True)
class Probes:
    count: int
    columns: dict[str, str]  # The header of each measured field.
    noise: float = 0  # Its standard deviation.


PROBES = {
    "inverse_burgers": Probes(600, {"u": "measured"}, noise=0.006),
    "inverse_conductivity": Probes(200, {"u": "measured"}),
    "inverse_flow": Probes(200, {"u": "measured_u", "v": "measured_v"}),
    "inverse_oscillator": Probes(60, {"u": "measured"}, noise=0.0005),
}


def spread(example: Example, count: int) -> Columns:
    """Points that fill the domain evenly. They are rounded, so that a table holds them exactly."""
    bounds = example.bounds()
    if len(bounds) == 1:
        unit = np.linspace(0, 1, count)[:, None]
    else:
        unit = qmc.Halton(len(bounds), scramble=False).random(4 * count)[1:]
    points = {
        name: np.round(low + (high - low) * unit[:, axis], 4)
        for axis, (name, (low, high)) in enumerate(bounds.items())
    }
    kept = example.contains(points)
    if example.name == "inclusion":  # Its reference holds the field of the shell.
        core = example.problem["shape"]["of"][1]["radius"]
        kept &= np.hypot(points["x"], points["y"]) > core
    return {name: column[kept][:count] for name, column in points.items()}


def write(file: str, columns: Columns) -> None:
    rows = np.column_stack(list(columns.values()))
    np.savetxt(FOLDER / file, rows, "%.10g", ",", header=",".join(columns), comments="")


def write_reference(example: Example) -> float:
    """Returns the relative L2 distance to the solution at a lower resolution."""
    points = spread(example, REFERENCE_POINTS[len(example.bounds())])
    fields = solution_of(example)(points)
    write(example.problem["reference"], points | fields)
    fine = np.array(list(fields.values()))
    coarse = np.array(list(solution_of(example, fine=False)(points).values()))
    return float(np.linalg.norm(fine - coarse) / np.linalg.norm(fine))


def write_probes(example: Example, probes: Probes) -> None:
    points = spread(example, probes.count)
    fields = solution_of(example)(points)
    random = np.random.RandomState(0)  # Its stream is the same in every version of NumPy.
    for field, header in probes.columns.items():
        points[header] = fields[field] + random.normal(0, probes.noise, probes.count)
    write(f"{example.name}_probes.csv", points)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="an example; by default all")
    for example in examples(parser.parse_args().names):
        if "reference" in example.problem:
            change = write_reference(example)
            print(f"{example.name}: a coarser solution differs by {change:.0e}", flush=True)
        if example.name in PROBES:
            write_probes(example, PROBES[example.name])


if __name__ == "__main__":
    main()
