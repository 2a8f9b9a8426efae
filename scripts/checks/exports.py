#!/usr/bin/env python3
"""Checks the exports and the import against other programs, and prints docs/export.md's tables.

Needs numpy, onnx, onnxruntime, safetensors, torch, a C++ compiler, and ansatz-cli.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import safetensors

from export_cases import ROWS, Array, Case, Json, all_cases, on_arrays
from import_cases import foreign_files

FORMATS = {"onnx": ".onnx", "safetensors": ".safetensors", "npz": ".npz", "cpp": ".h"}
TOLERANCES = {"float32": 1e-5, "float64": 1e-11}
HEADER_PROGRAM = """
#include <cstdio>
#include "NAME.h"
int main() {
  using namespace ansatz_NAME;
  std::array<Scalar, input_names.size()> row{};
  for (;;) {
    for (Scalar& x : row) {
      double given = 0;
      if (std::scanf("%lf", &given) != 1) return 0;
      x = static_cast<Scalar>(given);
    }
    for (const double y : evaluate(row)) std::printf("%.17g ", y);
  }
}
"""


class Mismatch(Exception):
    pass


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise Mismatch(fault)


def run(*words: object, given: str = "") -> str:
    command = [str(word) for word in words]
    done = subprocess.run(command, input=given, capture_output=True, text=True, check=False)
    require(done.returncode == 0, f"{' '.join(command)}: {done.stderr}")
    return done.stdout


def train(cli: Path, case: Case, precision: str, optimizer: Json) -> Path:
    """The run folder."""
    file = case.samples.with_name(f"{case.name}.ansatz")
    training = {"precision": precision, "stages": [{"optimizer": optimizer, "steps": 5}]}
    project = {"format": 1, "problem": case.problem, "training": training | {"result": "last"}}
    file.write_text(json.dumps(project | ({"model": case.model} if case.model else {})))
    run(cli, "train", file, "--out", file.with_suffix(".run"), "--threads", 1)
    return file.with_suffix(".run")


def predict(cli: Path, folder: Path, case: Case) -> dict[str, list[str]]:
    text = run(cli, "predict", folder, "--input", case.samples, "--output", "-", "--threads", 1)
    names, *rows = csv.reader(text.splitlines())
    first = 2 if case.problem["type"] == "equations" else 0  # after the coordinates
    return {
        name: [row[index] for row in rows] for index, name in enumerate(names) if index >= first
    }


def difference(outputs: Array, predicted: dict[str, list[str]], case: Case, limit: float) -> float:
    """The largest one, over the largest magnitude in its column. Classes must be the same."""
    worst = 0.0
    first = 0
    for name, cells in predicted.items():
        classes = case.classes.get(name, [])
        own = outputs[:, first : first + max(len(classes), 1)]
        first += own.shape[1]
        if classes:
            require([classes[index] for index in own.argmax(axis=1)] == cells, f"{name} differs")
            continue
        expected = np.array(cells, dtype=float)
        require(bool(np.ptp(expected) > 0), f"{name} is constant, which shows nothing")
        error = float(np.abs(own[:, 0] - expected).max() / np.abs(expected).max())
        require(error <= limit, f"{name} differs by {error:.1e}")
        worst = max(worst, error)
    require(first == outputs.shape[1], "there are more outputs than predictions")
    return worst


def run_onnx(file: Path, feeds: list[Array], precision: str) -> Array:
    try:
        onnx.checker.check_model(file, full_check=True)
        session = onnxruntime.InferenceSession(file)
    except Exception as error:  # Their classes share no other base.
        raise Mismatch(f"{file.name} does not load: {error}") from error
    names = [entry.name for entry in session.get_inputs()]
    batches = []
    for rows in (slice(1), slice(1, None)):
        given = {name: x[rows].astype(precision) for name, x in zip(names, feeds, strict=True)}
        batches.append(np.hstack([y.reshape(len(y), -1) for y in session.run(None, given)]))
    return np.vstack(batches)


def run_header(file: Path, feeds: list[Array]) -> Array:
    source = file.with_suffix(".cpp")
    source.write_text(HEADER_PROGRAM.replace("NAME", file.stem))
    options = ["-std=c++17", "-Wall", "-Wextra", "-Wconversion", "-Werror"]
    run(os.environ.get("CXX", "c++"), *options, source, "-o", file.with_suffix(""))
    numbers = np.hstack([x.reshape(ROWS, -1) for x in feeds]).ravel()
    printed = run(file.with_suffix(""), given=" ".join(map(str, numbers)))
    return np.array(printed.split(), dtype=float).reshape(ROWS, -1)


def check_weights(files: dict[str, Path], precision: str) -> None:
    """Both files hold the same, and the ONNX graph agrees with them."""
    with safetensors.safe_open(files["safetensors"], "numpy") as file:
        description = json.loads(file.metadata()["ansatz"])
        names = file.keys()
        tensors = {name: file.get_tensor(name) for name in names}
    with np.load(files["npz"]) as archive:
        require(json.loads(archive["ansatz.json"]) == description, "the descriptions differ")
        require({*archive} == {"ansatz.json", *tensors}, "the files have different tensors")
        for name, tensor in tensors.items():
            same = np.array_equal(archive[name], tensor)
            require(same and archive[name].dtype == tensor.dtype == precision, f"{name} differs")
    initialisers = {entry.name: entry for entry in onnx.load(files["onnx"]).graph.initializer}
    for operation in description["operations"]:
        if operation["type"] != "scale" and "weight_transforms" not in operation:
            for name in operation.get("tensors", []):
                own = onnx.numpy_helper.to_array(initialisers[name])
                require(np.array_equal(own, tensors[name]), f"{name} differs in ONNX")


def check_export(cli: Path, case: Case, precision: str) -> list[float | None]:
    """The differences of ONNX and of the header."""
    folder = train(cli, case, precision, {"type": "adam", "learning_rate": 0.02})
    predicted = predict(cli, folder, case)
    files = {name: folder.with_suffix(ending) for name, ending in FORMATS.items()}
    files["npz"] = folder.with_suffix(".weights.npz")
    for name, file in files.items():
        if case.header or name != "cpp":
            run(cli, "export", folder, "--format", name, "--output", file)
    check_weights(files, precision)
    # These operators are computed in float32 in any graph.
    narrow = {"Erf", "Conv", "ConvTranspose", "AveragePool", "Resize"}
    rounded = narrow & {entry.op_type for entry in onnx.load(files["onnx"]).graph.node}
    outputs = run_onnx(files["onnx"], case.feeds, precision)
    by_onnx = difference(outputs, predicted, case, TOLERANCES["float32" if rounded else precision])
    if not case.header:
        return [by_onnx, None]
    outputs = run_header(files["cpp"], case.feeds)
    return [by_onnx, difference(outputs, predicted, case, TOLERANCES[precision])]


def check_import(cli: Path, file: Path, shape: tuple[int, ...]) -> float:
    inputs = np.random.default_rng(6).normal(size=(ROWS, *shape))
    expected = run_onnx(file, [inputs], "float32")
    model = json.loads(run(cli, "import", file, "--weights", file.with_suffix(".safetensors")))
    # A run is needed to predict, so its steps must move neither weights nor statistics.
    for entry in model["nodes"]:
        if entry["type"] == "batch_norm":
            entry["momentum"] = 0
    case = on_arrays(file.parent, file.stem, model, expected.shape[1], x=inputs)
    case.problem["standardize"] = False
    folder = train(cli, case, "float64", {"type": "sgd", "learning_rate": 1e-30})
    return difference(expected, predict(cli, folder, case), case, TOLERANCES["float32"])


def check_all(cli: Path, folder: Path) -> list[str]:
    """Prints the tables, and returns the faults."""
    faults = []
    rows: dict[str, list[str]] = {}
    for precision in TOLERANCES:
        (folder / precision).mkdir()
        for case in all_cases(folder / precision):
            try:
                found = check_export(cli, case, precision)
                cells = ["" if error is None else f"{error:.0e}" for error in found]
            except Mismatch as fault:
                faults.append(f"{case.name}, {precision}: {fault}")
                cells = ["failed"] * 2
            rows.setdefault(case.name, []).extend(cells)
    print("| project | ONNX, float32 | header, float32 | ONNX, float64 | header, float64 |")
    print("|---|---|---|---|---|")
    for name, cells in rows.items():
        print(f"| {name} | {' | '.join(cells)} |")
    print("\n| imported model | difference |\n|---|---|")
    for file, shape in foreign_files(folder).items():
        try:
            print(f"| {file.stem} | {check_import(cli, file, shape):.0e} |")
        except Mismatch as fault:
            faults.append(f"{file.stem}: {fault}")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="such as build/bin/ansatz-cli")
    parser.add_argument("--keep", type=Path, help="an empty folder to leave the files in")
    arguments = parser.parse_args()
    cli = arguments.cli.resolve()
    if not cli.is_file():
        sys.exit(f"{cli} is missing; run scripts/build {cli.name}")
    with tempfile.TemporaryDirectory() as scratch:
        faults = check_all(cli, (arguments.keep or Path(scratch)).resolve())
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
