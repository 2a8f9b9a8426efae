"""Reads the projects of resources/examples, and evaluates their formulas with NumPy."""

import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import numpy.typing as npt
from scipy import special

Array = npt.NDArray[np.float64]
Columns = dict[str, Array]
# From the inputs at some points, by name, to the fields there.
Solution = Callable[[Columns], Columns]

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "resources" / "examples"
CLI = ROOT / "build" / "bin" / "ansatz-cli"

NUMPY_NAMES = ("pi", "sin", "cos", "sinh", "cosh", "tanh", "exp", "log", "sqrt", "where")
BUILT_IN: dict[str, Any] = {name: getattr(np, name) for name in NUMPY_NAMES} | {
    "atan2": np.arctan2,
    "erf": special.erf,
    "sech": lambda value: 1 / np.cosh(value),
}


def evaluate(formula: str | float, names: Mapping[str, Any]) -> Any:
    """The examples' formulas are Python but for the spelling of powers and if()."""
    source = str(formula).replace("^", "**").replace("if(", "where(")
    return eval(source, {"__builtins__": {}}, BUILT_IN | dict(names))


class Example:
    def __init__(self, name: str) -> None:
        self.name = name
        self.file = FOLDER / f"{name}.ansatz"
        project = json.loads(self.file.read_text(encoding="utf-8"))
        self.title: str = project["title"]
        self.problem: dict[str, Any] = project["problem"]
        self.space: list[str] = self.problem.get("space", [])
        self.constants: dict[str, float] = {}
        for constant, formula in self.problem.get("constants", {}).items():
            self.constants[constant] = float(evaluate(formula, self.constants))

    def bounds(self) -> dict[str, tuple[float, float]]:
        """The range of each input: space, then time, then parameters."""
        ranges = {}
        if self.space:
            low, high = shape_bounds(self.problem["shape"])
            ranges = {name: (low[axis], high[axis]) for axis, name in enumerate(self.space)}
        time = [self.problem["time"]] if "time" in self.problem else []
        for span in time + self.problem.get("parameters", []):
            ranges[span["name"]] = (span["min"], span["max"])
        return ranges

    def contains(self, points: Columns) -> npt.NDArray[np.bool_]:
        if not self.space:
            return np.ones_like(next(iter(points.values())), dtype=bool)
        position = np.stack([points[name] for name in self.space], axis=-1)
        return shape_contains(self.problem["shape"], position)

    def formula(self, text: str, points: Columns) -> Array:
        names: dict[str, Any] = {**self.constants, **points}
        for name, definition in self.problem.get("definitions", {}).items():
            try:
                names[name] = evaluate(definition, names)
            except NameError:
                continue  # It reads a field, so no exact formula can use it.
        return np.asarray(evaluate(text, names), dtype=float)

    def exact(self, points: Columns) -> Columns:
        return {field: self.formula(text, points) for field, text in self.problem["exact"].items()}


def examples(names: Sequence[str]) -> list[Example]:
    """Those named, or else all on equations. A wrong name ends the program."""
    every = [Example(file.stem) for file in sorted(FOLDER.glob("*.ansatz"))]
    known = [example.name for example in every if example.problem["type"] == "equations"]
    for name in names:
        if name not in known:
            raise SystemExit(f'There is no example "{name}". The examples are {", ".join(known)}.')
    return [Example(name) for name in names or known]


def shape_bounds(shape: Mapping[str, Any]) -> tuple[Array, Array]:
    match shape["type"]:
        case "box":
            return np.array(shape["min"], float), np.array(shape["max"], float)
        case "ball" | "ellipse":
            reach = np.array(shape.get("radius") or shape["semi_axes"], float)
            return shape["center"] - reach, shape["center"] + reach
        case "polygon":
            return np.min(shape["vertices"], axis=0), np.max(shape["vertices"], axis=0)
        case "cylinder":  # Upright.
            reach = shape["radius"] * np.array([1.0, 1.0, 0.0])
            return shape["bottom"] - reach, shape["top"] + reach
        case "difference":
            return shape_bounds(shape["of"][0])
    lows, highs = zip(*map(shape_bounds, shape["of"]), strict=True)
    if shape["type"] == "union":
        return np.min(lows, axis=0), np.max(highs, axis=0)
    return np.max(lows, axis=0), np.min(highs, axis=0)


def shape_contains(shape: Mapping[str, Any], position: Array) -> npt.NDArray[np.bool_]:
    """The last axis of `position` holds the coordinates."""
    low, high = shape_bounds(shape)
    unit = (2 * position - low - high) / (high - low)
    parts = [shape_contains(part, position) for part in shape.get("of", [])]
    inside: Any
    match shape["type"]:
        case "box":
            inside = np.all((low <= position) & (position <= high), axis=-1)
        case "ball" | "ellipse":
            inside = np.sum(unit**2, axis=-1) <= 1
        case "cylinder":
            inside = (np.sum(unit[..., :2] ** 2, axis=-1) <= 1) & (np.abs(unit[..., 2]) <= 1)
        case "polygon":  # By the angle that the edges sweep around the point.
            rays = np.array(shape["vertices"]) @ [1, 1j] - (position @ [1, 1j])[..., None]
            inside = np.abs(np.angle(np.roll(rays, 1, -1) * rays.conj()).sum(axis=-1)) > np.pi
        case "union":
            inside = np.any(parts, axis=0)
        case "intersection":
            inside = np.all(parts, axis=0)
        case "difference":
            inside = parts[0] & ~np.any(parts[1:], axis=0)
    return np.asarray(inside, dtype=bool)
