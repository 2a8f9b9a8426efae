#!/usr/bin/python3
"""Writes the synthetic samples of the examples on data, their pictures, and the trained encoder."""

import csv
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from example import CLI, FOLDER, Array, Columns
from pictures import BACKGROUND, CURVES, HEIGHT, MARGIN, WIDTH, ZOOM, plot, save, viridis

Random = np.random.RandomState  # Its stream is the same in every version of NumPy.

MODULI = {"steel": 210e3, "titanium": 110e3, "aluminium": 70e3}  # N/mm²
BEAM_WIDTH = 20  # mm


def write_table(name: str, columns: dict[str, Sequence[object]]) -> None:
    with (FOLDER / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
        rows = zip(*columns.values(), strict=True)
        csv.writer(file, lineterminator="\n").writerows([list(columns), *rows])


def write_arrays(name: str, arrays: Columns) -> None:
    singles = {key: values.astype(np.float32) for key, values in arrays.items()}
    np.savez_compressed(FOLDER / f"{name}.npz", **singles)


def scatter(across: Array, up: Array, groups: NDArray[np.int_]) -> Image.Image:
    image = Image.new("RGB", (ZOOM * WIDTH, ZOOM * HEIGHT), BACKGROUND)
    pen = ImageDraw.Draw(image)
    columns = ZOOM * np.interp(across, (across.min(), across.max()), (MARGIN, WIDTH - MARGIN))
    rows = ZOOM * np.interp(up, (up.min(), up.max()), (HEIGHT - MARGIN, MARGIN))
    for column, row, group in zip(columns, rows, groups, strict=True):
        pen.ellipse((column - 8, row - 8, column + 8, row + 8), CURVES[int(group)])
    return image.reduce(ZOOM)


def family(curves: Array) -> Image.Image:
    shades = [viridis(shade) for shade in np.linspace(0.3, 1, len(curves))]
    return plot(np.linspace(0, 1, curves.shape[1]), list(zip(curves, shades, strict=True)), {})


def layers(heights: Sequence[float], levels: int = 1, sheets: int = 1) -> Image.Image:
    """A network as a row of bars, each cut into levels or stacked from sheets."""
    image = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    pen = ImageDraw.Draw(image)
    for layer, height in enumerate(heights):
        colour = viridis(0.3 + 0.7 * layer / (len(heights) - 1))
        for sheet in range(sheets if height > 0.4 else 1):
            left = WIDTH * (layer + 0.3) / len(heights) + 7 * sheet
            edges = HEIGHT / 2 + 100 * height * np.linspace(-1, 1, levels + 1) + 5 * sheet
            for top, bottom in zip(edges, edges[1:], strict=False):
                pen.rectangle((left, top, left + 34, bottom), colour, BACKGROUND, 2)
    return image


def beam_tests(random: Random) -> None:
    count = 1200
    length = random.uniform(400, 1000, count).round()
    height = random.uniform(20, 40, count).round(1)
    load = random.uniform(50, 300, count).round()
    material = random.randint(len(MODULI), size=count)
    stiffness = np.array(list(MODULI.values()))[material] * BEAM_WIDTH * height**3 / 12
    deflection = load * length**3 / (3 * stiffness) * random.normal(1, 0.01, count)
    temperature = random.normal(21, 2, count).round(1)
    write_table(
        "beam_tests",
        {
            "length_mm": list(length),
            "height_mm": list(height),
            "load_N": list(load),
            "material": [list(MODULI)[index] for index in material],
            "room_C": ["" if row % 97 == 5 else value for row, value in enumerate(temperature)],
            "deflection_mm": list(deflection.round(4)),
        },
    )
    save(scatter(length[:400], np.log(deflection[:400]), material[:400]), "beam_tests")


def spirals(random: Random) -> None:
    arm = np.arange(900) % 3
    radius = random.uniform(0.1, 1, arm.size)
    angle = 2 * np.pi * (arm / 3 + radius) + random.normal(0, 0.2, arm.size)
    x, y = (radius * np.cos(angle)).round(4), (radius * np.sin(angle)).round(4)
    names = [("green", "yellow", "blue")[index] for index in arm]
    write_table("spirals", {"x": list(x), "y": list(y), "arm": names})
    save(scatter(x, y, arm), "spirals")
    save(layers((0.2, 1, 1, 0.3)), "feedback_alignment")


def spectra(random: Random) -> None:
    """One peak of any position, width and height, on a level."""
    position, width, height, level = random.uniform(
        (0.25, 0.08, 0.5, 0), (0.75, 0.2, 1.5, 0.3), (700, 4)
    ).T[..., None]
    curves = level + height * np.exp(-(((np.linspace(0, 1, 48) - position) / width) ** 2))
    noisy = (curves + random.normal(0, 0.01, curves.shape)).round(3)
    write_arrays("spectra", {"spectrum": noisy[:600]})
    write_arrays("spectra_labelled", {"spectrum": noisy[600:], "position": position[600:, 0]})
    save(layers((1, 0.7, 0.15, 0.7, 1)), "autoencoder")
    save(family(curves[600:606]), "reused_encoder")


def integrals(random: Random) -> None:
    """Sums of five cosines, each with its integral up to ten places."""
    waves = np.pi * np.arange(1, 6)
    amplitudes = np.repeat(random.normal(size=(250, 5)) / np.arange(1, 6), 10, axis=0)
    function = (amplitudes @ np.cos(waves[:, None] * np.linspace(0, 1, 16))).round(4)
    x = random.uniform(size=len(amplitudes))
    integral = (amplitudes * np.sin(waves * x[:, None]) / waves).sum(axis=1)
    write_arrays("integrals", {"function": function, "x": x, "integral": integral})
    save(family(amplitudes[:50:10] @ np.cos(waves[:, None] * np.linspace(0, 1, 200))), "deeponet")


def ringing(random: Random) -> None:
    frequency, phase, decay = random.uniform((1, 0, 0), (4, 2 * np.pi, 2), (1200, 3)).T[..., None]

    def signal(samples: int) -> Array:
        time = np.linspace(0, 1, samples)
        return np.asarray(np.exp(-decay * time) * np.sin(2 * np.pi * frequency * time + phase))

    write_arrays("ringing", {"signal": signal(16).round(3), "frequency": frequency[:, 0]})
    save(family(signal(300)[:3]), "recurrent")


def train_encoder() -> None:
    with tempfile.TemporaryDirectory() as folder:
        run, export = Path(folder) / "run", FOLDER / "autoencoder.safetensors"
        subprocess.run([CLI, "train", FOLDER / "autoencoder.ansatz", "--out", run], check=True)
        subprocess.run(
            [CLI, "export", run, "--format", "safetensors", "--output", export], check=True
        )


def topics(random: Random) -> None:
    """Documents as counts of words. Each tag has six words of its own, among common ones."""
    rows, words, tags = 2000, 1500, 300
    own_words = random.randint(50, words, (tags, 6))
    tag_odds, word_odds = 1 / (np.arange(tags) + 8), 1 / (np.arange(words) + 3)
    lines = [f"{rows} {words} {tags}"]
    dots = []
    for row in range(rows):
        chosen = np.unique(random.choice(tags, random.randint(1, 5), p=tag_odds / tag_odds.sum()))
        telling = [random.choice(own_words[tag], 4) for tag in chosen]
        common = random.choice(words, 10, p=word_odds / word_odds.sum())
        indices, counts = np.unique(np.concatenate([*telling, common]), return_counts=True)
        pairs = [f"{index}:{count}" for index, count in zip(indices, counts, strict=True)]
        lines.append(" ".join([",".join(map(str, chosen)), *pairs]))
        dots += [(tag, row // 8) for tag in chosen if tag < 40 and row < 200]
    (FOLDER / "topics.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    across, up = np.array(dots, dtype=float).T
    save(scatter(across, up, across.astype(int) % 3), "topics")


def main() -> None:
    for write in (beam_tests, spirals, spectra, integrals, ringing, topics):
        write(Random(0))
    save(layers((1, 0.7, 0.5, 0.15)), "fashion_dense")
    save(layers((0.9, 0.65, 0.45, 0.35, 0.15), sheets=4), "fashion_cnn")
    save(layers((1, 0.8, 0.6, 0.45), levels=15), "fashion_analog")
    train_encoder()


if __name__ == "__main__":
    main()
