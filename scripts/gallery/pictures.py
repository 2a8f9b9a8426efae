#!/usr/bin/python3
"""Draws each example's picture from its exact formula or its classical solution."""

import argparse
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import colormaps
from PIL import Image, ImageDraw

from example import FOLDER, Array, Columns, Example, evaluate, examples
from solvers import solution_of

WIDTH, HEIGHT, MARGIN = 400, 280, 18
BANDS = 20
BACKGROUND, AXIS, PROBE = "#1e2230", "#464d60", "#ffffff"
CURVES = ("#88d682", "#fde725", "#4fa3e0")
PROBES_SHOWN = 200
# Curves are drawn this many times as large and then shrunk, which smooths their edges.
ZOOM = 3

Colour = str | tuple[int, ...]

SPEED = "sqrt(u^2 + v^2)"
# What a picture shows, where that is not the first field. A map may use slopes such as u_x.
QUANTITIES = {
    "blasius": "f_y",
    "cavity": SPEED,
    "inverse_flow": "v",
    "kirsch": "u_x",
    "kovasznay": SPEED,
    "parametric_channel": SPEED,
    "pressure_pipe": SPEED,
    "stokes": SPEED,
    "taylor_green": "v_x - u_y",
}
# Trajectories that are drawn as one field against another.
PORTRAITS = {"lorenz": ("x", "z")}


def viridis(position: float) -> tuple[int, ...]:
    return tuple(int(channel) for channel in colormaps["viridis"](position, bytes=True)[:3])


def quantity(example: Example, fields: Columns, axes: Columns) -> Array:
    """`axes` has the positions along each axis of the fields' arrays."""
    slopes = {
        f"{field}_{name}": np.gradient(values, positions, axis=axis)
        for field, values in fields.items()
        for axis, (name, positions) in enumerate(axes.items())
    }
    formula = QUANTITIES.get(example.name, next(iter(fields)))
    return np.asarray(evaluate(formula, fields | slopes), dtype=float)


def probes_of(example: Example) -> Columns:
    for domain in example.problem["domains"]:
        if domain["on"] == "table":
            table: Any = np.genfromtxt(FOLDER / domain["file"], delimiter=",", names=True)
            return {name: table[name][:PROBES_SHOWN] for name in table.dtype.names or ()}
    return {}


def draw_dots(image: Image.Image, columns: Array, rows: Array, radius: float) -> None:
    pen = ImageDraw.Draw(image)
    for column, row in zip(columns, rows, strict=True):
        pen.ellipse((column - radius, row - radius, column + radius, row + radius), PROBE)


def plot(across: Array, curves: Sequence[tuple[Array, Colour]], probes: Columns) -> Image.Image:
    image = Image.new("RGB", (ZOOM * WIDTH, ZOOM * HEIGHT), BACKGROUND)
    pen = ImageDraw.Draw(image)
    heights = np.array([values for values, _ in curves])

    def columns(values: Array) -> Array:
        return ZOOM * np.interp(values, (across.min(), across.max()), (MARGIN, WIDTH - MARGIN))

    def rows(values: Array) -> Array:
        return ZOOM * np.interp(values, (heights.min(), heights.max()), (HEIGHT - MARGIN, MARGIN))

    if heights.min() <= 0 <= heights.max():
        zero = rows(np.zeros(1))[0]
        pen.line((ZOOM * MARGIN, zero, ZOOM * (WIDTH - MARGIN), zero), AXIS, 2 * ZOOM)
    for values, colour in curves:
        line = list(zip(columns(across), rows(values), strict=True))
        pen.line(line, colour, 4 * ZOOM, joint="curve")
    if probes:
        positions, measured = probes.values()
        draw_dots(image, columns(positions), rows(measured), 3 * ZOOM)
    return image.reduce(ZOOM)


def draw_curves(example: Example) -> Image.Image:
    """For one input, and perhaps a parameter, which gives a family of curves."""
    (name, span), *parameters = example.bounds().items()
    line = {name: np.linspace(span[0], span[1], 600)}
    solution = solution_of(example)
    curves: list[tuple[Array, Colour]] = []
    if parameters:
        [(parameter, (low, high))] = parameters
        for share in np.linspace(0, 1, 7):
            value = np.full_like(line[name], low * (high / low) ** share)
            values = quantity(example, solution(line | {parameter: value}), line)
            curves.append((values, viridis(0.3 + 0.7 * share)))
        return plot(line[name], curves, {})
    fields = solution(line)
    if example.name in PORTRAITS:
        across, up = PORTRAITS[example.name]
        return plot(fields[across], [(fields[up], CURVES[0])], {})
    shown = [quantity(example, fields, line)] if len(fields) == 1 else list(fields.values())
    curves.extend(zip(shown, CURVES, strict=False))
    return plot(line[name], curves, probes_of(example))


def draw_map(example: Example) -> Image.Image:
    """The x-t plane, or else a plane of space, with other inputs held: y midway and time early."""
    bounds = example.bounds()
    across, up = example.space[0], example.space[-1] if len(example.space) > 1 else "t"
    (left, right), (bottom, top) = bounds[across], bounds[up]
    if up != "t":
        pixel = max((right - left) / (WIDTH - 2 * MARGIN), (top - bottom) / (HEIGHT - 2 * MARGIN))
        left, right = (left + right + np.array([-1, 1]) * pixel * WIDTH) / 2
        bottom, top = (bottom + top + np.array([-1, 1]) * pixel * HEIGHT) / 2
    axes = {up: np.linspace(top, bottom, HEIGHT), across: np.linspace(left, right, WIDTH)}
    grid = dict(zip(axes, np.meshgrid(*axes.values(), indexing="ij"), strict=True))
    for name, (low, high) in bounds.items():
        share = 0.1 if name == "t" else 0.5
        grid.setdefault(name, np.full((HEIGHT, WIDTH), low + share * (high - low)))
    inside = example.contains(grid)
    fields = {}
    points = {name: column[inside] for name, column in grid.items()}
    for field, column in solution_of(example)(points).items():
        fields[field] = np.full((HEIGHT, WIDTH), np.nan)
        fields[field][inside] = column

    values = quantity(example, fields, axes)
    edges = np.linspace(np.nanmin(values), np.nanmax(values), BANDS + 1)[1:-1]
    colours = np.array([viridis(band) for band in np.linspace(0, 1, BANDS)], dtype=np.uint8)
    image = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    bands = Image.fromarray(colours[np.digitize(values, edges)])
    image.paste(bands, mask=Image.fromarray(np.isfinite(values)))
    if probes := probes_of(example):
        columns = np.interp(probes[across], (left, right), (0, WIDTH))
        draw_dots(image, columns, np.interp(probes[up], (bottom, top), (HEIGHT, 0)), 2)
    return image


def save(image: Image.Image, name: str) -> None:
    image.quantize(32).save(FOLDER / f"{name}.png", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="an example; by default all")
    for example in examples(parser.parse_args().names):
        coordinates = len(example.space) + ("time" in example.problem)
        image = draw_curves(example) if coordinates == 1 else draw_map(example)
        save(image, example.name)


if __name__ == "__main__":
    main()
