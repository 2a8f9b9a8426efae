"""Tiny projects that together use every node that can be exported, with their samples."""

import csv
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Json = dict[str, Any]
Array = NDArray[np.float64]
ROWS = 40
ACTIVATIONS = "tanh sin sigmoid silu gelu softplus relu leaky_relu elu selu"


@dataclass
class Case:
    name: str
    problem: Json
    model: Json | None  # None for the automatic one
    samples: Path  # what `predict` reads
    feeds: list[Array]  # the same samples, as the ONNX inputs
    header: bool = True
    classes: dict[str, list[str]] = field(default_factory=dict)  # by target


def node(kind: str, *sources: str, **options: Any) -> Json:
    """Without sources it reads the node before it. "cut:part2" names an output."""
    return {"type": kind, "sources": sources, **options}


def chain(*middle: Json, **keys: Any) -> Json:
    given = [node("input", id="in"), *middle] if middle[0]["type"] != "input" else list(middle)
    nodes: list[Json] = []
    edges = []
    for entry in [*given, node("output")]:
        added = {"id": f"n{len(nodes)}"} | entry
        sources = added.pop("sources") or ([] if added["type"] == "input" else [nodes[-1]["id"]])
        for source in sources:
            name, _, output = source.partition(":")
            edges.append({"from": name, "output": output, "to": added["id"]})
        nodes.append(added)
    return {"nodes": nodes, "edges": edges, **keys}


def dense(units: int, *sources: str, **options: Any) -> Json:
    return node("dense", *sources, units=units, bias_spread=0.3, **options)


def write_table(file: Path, columns: dict[str, Any]) -> Path:
    with file.open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows([list(columns), *zip(*columns.values(), strict=True)])
    return file


def on_arrays(folder: Path, name: str, model: Json | None, outputs: int, **inputs: Array) -> Case:
    file = folder / f"{name}.npz"
    targets = np.random.default_rng(1).normal(50, 20, (ROWS, outputs))
    arrays: dict[str, Any] = inputs | {"y": targets}
    np.savez(file, **arrays)
    variables = [{"name": key, "file": file.name, "key": key} for key in arrays]
    problem = {"type": "arrays", "inputs": variables[:-1], "targets": variables[-1:]}
    return Case(name, problem, model, file, list(inputs.values()))


def equation_cases(folder: Path) -> list[Case]:
    points = np.random.default_rng(2).uniform([0, 0], [2, 5], (ROWS, 2))
    samples = write_table(folder / "points.csv", {"t": points[:, 1], "x": points[:, 0]})
    sampling = {"type": "sobol", "points": 32}
    start = {"name": "initial", "domain": "start", "equation": "u = 300 + 20*sin(pi*x)"}
    ends = {"name": "walls", "domain": "ends", "equation": "u = 300"}
    heat = {"name": "heat", "domain": "inside", "equation": "u_t = k*u_xx"}
    rod: Json = {
        "type": "equations",
        "space": ["x"],
        "shape": {"type": "box", "name": "rod", "min": [0], "max": [2]},
        "time": {"name": "t", "min": 0, "max": 5},
        "fields": ["u"],
        "unknowns": [{"name": "k", "start": 0.1}],
        "domains": [
            {"name": "inside", "on": "interior", "sampling": sampling},
            {"name": "start", "on": "interior", "at": {"t": 0}, "sampling": sampling},
            {"name": "ends", "on": "boundary", "sampling": sampling},
        ],
        "conditions": [heat, start, ends],
    }
    exact = rod | {"conditions": [heat, start | {"exact": True}, ends | {"exact": True}]}
    ring = rod | {"periodic": ["x"], "domains": rod["domains"][:2], "conditions": [heat, start]}
    layers = chain(
        node("scale", factor=[1, 0.4], offset=[-1]),
        node("fourier", features=3),
        node("piratenet"),
        node("siren", units=5, omega=2),
        node("residual"),
        node("modified_mlp", units=4, layers=2),
        dense(4, activation="silu", adaptive=True),
        dense(2),
        node("formula", formulas=["atan(n1)*sqrt(1 + x) + log(2 + cos(n2))/exp(t) + abs(n1)^3"]),
    )
    return [
        Case("exact_conditions", exact, None, samples, [points]),
        Case("periodic", ring, None, samples, [points]),
        Case("equation_layers", rod, layers, samples, [points]),
    ]


def table_cases(folder: Path) -> list[Case]:
    random = np.random.default_rng(3)
    area, age = random.normal([[2000], [30]], [[500], [10]], (2, ROWS))
    towns = ["*/ hill", "lake", "zürich"]
    town = np.arange(ROWS) % len(towns)
    columns = {
        "area": area,
        "price": 150 * area - 900 * age,
        "town": [towns[index] for index in town],
        "age": age,
        "kind": np.where(area > 2000, "house", "flat"),
    }
    file = write_table(folder / "houses.csv", columns)
    table = {"type": "table", "file": file.name}
    numbers = table | {"targets": ["price"], "ignore": ["town", "kind"]}
    return [
        Case("regression", numbers, None, file, [np.column_stack([area, age])]),
        Case(
            "categories_and_classes",
            table | {"targets": ["price", "kind"]},
            chain(dense(6, activation="tanh"), dense(3)),
            file,
            [np.column_stack([area, np.eye(len(towns))[town], age])],
            classes={"kind": ["flat", "house"]},
        ),
    ]


def neighbours() -> Json:
    """Each node after each other, and beside its own input: ONNX Runtime fuses some such pairs."""
    others = "clamp quantize normalize batch_norm layer_norm softmax"
    kinds = [node(name) for name in f"{ACTIVATIONS} {others}".split()]
    kinds += [dense(3), node("scale", factor=[1.702])]
    nodes = [dense(3, id="z")]
    ends: list[str] = []
    for first in kinds:
        for second in [*kinds, *(node(name, "z", "") for name in ("add", "multiply"))]:
            own = f"first{len(ends)}"
            ends.append(f"second{len(ends)}")
            sources = [source or own for source in second["sources"]]
            nodes += [
                first | {"id": own, "sources": ["z"]},
                second | {"id": ends[-1], "sources": sources},
            ]
    return chain(*nodes, node("concatenate", *ends), dense(2))


def flat_models() -> dict[str, Json]:
    names = ACTIVATIONS.split()
    weight_transforms = [
        {"type": "normalize", "order": 0},
        {"type": "clamp", "max": 0.7},
        {"type": "quantize", "precision": 8},
    ]
    return {
        "activations": chain(
            dense(3, id="z"),
            *(node(name, "z", id=name) for name in names),
            node("concatenate", *names),
            dense(2),
        ),
        "combinations": chain(
            node("split", id="cut", sizes=[1, 2, 1]),
            node("multiply", "cut:part1", "cut:part2", id="a"),
            node("subtract", "cut:part3", "a", id="b"),
            node("add", "a", "b", "cut:part2", id="c"),
            node("dot", "a", "c", id="d"),
            node("concatenate", "d", "b"),
            node("batch_norm"),
            node("layer_norm"),
            node("dropout"),
            node("softmax"),
            dense(2),
        ),
        "neighbours": neighbours(),
        "analog": chain(
            dense(6, weight_transforms=weight_transforms),
            node("normalize", order=3),
            node("clamp", min=-0.5, max=0.6),
            node("quantize", precision=7),
            dense(4),
            node("normalize", order=0),
            dense(2),
        ),
        "blocks": chain(
            node("block", id="first", block="cell"),
            node("block", block="cell", frozen=True),
            node("block", block="cell", weights_of="first"),
            dense(2),
            blocks={"cell": chain(dense(4), node("sin"))},
        ),
        "loop": chain(
            node("step", id="sample"),
            node("delay", "unit", id="state", count=4, start=0.5),
            node("concatenate", "sample", "state"),
            dense(3, id="unit", activation="tanh"),
            dense(2),
            loops=True,
        ),
        # It reads the export of the case before it.
        "trained": chain(node("trained", file="loop.safetensors", until="unit"), dense(2)),
    }


def array_cases(folder: Path) -> list[Case]:
    random = np.random.default_rng(4)
    flat = random.normal([0, 10, -3, 100], [1, 5, 0.5, 30], (ROWS, 4))
    cases = [on_arrays(folder, name, model, 2, x=flat) for name, model in flat_models().items()]
    signal = random.normal(5, 2, (ROWS, 1, 2, 12))
    deeponet = chain(
        node("input", names=["signal"]),
        node("flatten"),
        dense(5, id="branch"),
        node("input", names=["x"]),
        dense(5, id="trunk", activation="tanh"),
        node("dot", "branch", "trunk"),
    )
    cases.append(on_arrays(folder, "two_inputs", deeponet, 1, signal=signal, x=flat))
    sequences = chain(
        node("reshape", shape=[2, 12]),
        node("conv1d", filters=3, size=[4], activation="relu"),
        node("max_pool", size=[3], stride=[2]),
        node("upsample"),
        node("transposed_conv1d", filters=2, stride=[2]),
        node("average_pool"),
        node("layer_norm"),
        node("reshape", shape=[4, -1]),
        node("transposed_conv1d", filters=1, size=[1], stride=[2]),
        node("flatten"),
        dense(2),
    )
    images = chain(
        node("conv2d", filters=3, size=[3, 2], stride=[2, 1], bias=False),
        node("batch_norm"),
        node("transposed_conv2d", filters=2, stride=[2], padding=[1, 0], output_padding=[1, 0]),
        node("max_pool"),
        node("upsample", factor=[1, 2]),
        node("conv2d", filters=4, stride=[2], padding=[2, 0], activation="elu"),
        node("average_pool"),
        node("global_average_pool"),
        dense(2),
    )
    windowed = [
        on_arrays(folder, "sequences", sequences, 2, x=signal),
        on_arrays(folder, "images", images, 2, x=random.uniform(0, 255, (ROWS, 2, 7, 6))),
    ]
    for case in windowed:
        case.header = False
    return cases + windowed


def all_cases(folder: Path) -> list[Case]:
    return equation_cases(folder) + table_cases(folder) + array_cases(folder)
