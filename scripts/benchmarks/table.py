"""Prints the table of docs/performance.md. Each part is a function; the arguments name some."""

import os
import re
import statistics
import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from cases import BURGERS, CAVITY, POISSON, Case
from product import BUILD, CORES, Project, example, output, train

HERE = Path(__file__).parent
PEERS = Path(os.environ["ANSATZ_PEERS"], "bin", "python")
ROUNDS = 3
ALL = len(CORES)
STEPS = {"burgers": BURGERS, "poisson": POISSON, "cavity": CAVITY}


def row(work: str, ours: str, compared: str) -> None:
    print(f"| {work} | {ours} | {compared} |", flush=True)


def best(*sides: Callable[[], float]) -> list[float]:
    """The sides take turns, so that all meet the same moods of the machine."""
    rounds = [[side() for side in sides] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


@cache
def algebra() -> str:
    return output([BUILD / "tests" / "ansatz-benchmark-algebra"], ALL)


def peak(bits: int, cores: int = 1) -> float:
    """Operations a second, on one core or on all."""
    found = re.findall(r"peak ([\d.]+)", algebra())
    return float(found[cores > 1]) * 1e9 * 64 / bits


def step_times(case: Case, bits: int, *options: str) -> list[float]:
    return train(case.project(bits), "--seconds", 1.5, *options, cores=1).steps


def step(case: Case, bits: int, *options: str) -> float:
    return statistics.median(step_times(case, bits, *options))


def fastest(case: Case, cores: int = 1, ranks: int = 1) -> float:
    """For comparing Ansatz with itself: a busy neighbour moves this less than the median."""
    return min(train(case.project(), "--seconds", 3, cores=cores, ranks=ranks).steps)


def peer_step(peer: str, name: str, bits: int, cores: int = 1) -> float:
    return float(output([PEERS, HERE / "peer_step.py", peer, name, bits, 1], cores)) / 1e3


def machine() -> None:
    target = re.findall(r"thread\(s\), (\w+)", algebra())[0]
    for cores in (1, ALL):
        row(
            f"peak in float64, {target}, cores: {cores}", f"{peak(64, cores) / 1e9:.0f} GFLOP/s", ""
        )


def compare_step(name: str, bits: int) -> None:
    case = STEPS[name]
    every: list[float] = []

    def own() -> float:
        times = step_times(case, bits)
        every.extend(times)
        return statistics.median(times)

    ours, torch, jax = best(
        own,
        lambda: peer_step("torch", name, bits),
        lambda: peer_step("jax", name, bits),
    )
    share = case.operations / min(every) / peak(bits)
    compared = f"PyTorch {torch / ours:.1f}×, JAX {jax / ours:.1f}×, {share:.0%} of peak"
    if "AVX3" in algebra():
        compared += (
            f"; with AVX2, PyTorch {torch / step(case, bits, '--instructions', 'AVX2'):.1f}×"
        )
    row(f"step of {name}, float{bits}", f"{1e3 * ours:.3g} ms", compared)


def steps() -> None:
    for name in STEPS:
        for bits in (32, 64):
            compare_step(name, bits)


def compare_cores(name: str, ranks: int) -> None:
    case = STEPS[name]
    one, many = best(lambda: fastest(case), lambda: fastest(case, ALL, ranks))
    means = "ranks" if ranks > 1 else "threads"
    row(f"step of {name}, {ALL} {means}", f"{1e3 * many:.3g} ms", f"one {one / many:.2f}×")


def threads() -> None:
    for name in STEPS:
        compare_cores(name, 1)


def cliffs() -> None:
    odd = {f"width {width}": replace(POISSON, width=width) for width in (17, 50, 129)}
    odd["batches of 32"] = replace(POISSON, batch=32)
    odd["3D and time"] = replace(
        POISSON, equations=("u_t = lap(u) + 1",), space="xyz", time=True, channels=5
    )
    odd["fourth derivatives"] = replace(POISSON, equations=("lap(lap(u)) = 1",), channels=13)
    cases = [POISSON, *odd.values()]
    times = best(*(partial(fastest, case) for case in cases))
    round_rate, *rates = (case.operations / time for case, time in zip(cases, times, strict=True))
    for name, own in zip(odd, rates, strict=True):
        compared = f"{own / round_rate:.0%} of poisson's rate"
        row(f"poisson with {name}", f"{own / 1e9:.0f} GFLOP/s", compared)


def marquardt() -> None:
    case = replace(POISSON, layers=3, width=30, inside=5000, edge=800)
    project = case.project(64, "levenberg_marquardt", 8)
    for cores in (1, ALL):
        seconds = min(min(train(project, cores=cores).steps) for _ in range(ROUNDS))
        share = case.marquardt_operations / seconds / peak(64, cores)
        work = f"Levenberg-Marquardt, 5,800 × 1,981, cores: {cores}"
        row(work, f"{1e3 * seconds:.0f} ms", f"{share:.0%} of peak")


def accuracy() -> None:
    torch = 15_000 * best(lambda: peer_step("torch", "burgers", 32, ALL))[0]
    runs = [train(example("burgers"), "--seconds", torch / 20, "--seed", seed) for seed in range(5)]
    errors = [run.metrics["relative_l2_error"] for run in runs]
    row(
        f"Burgers' error after {torch / 20:.1f} s, five seeds",
        f"median {statistics.median(errors):.1e}, worst {max(errors):.1e}",
        f"PyTorch takes {torch:.0f} s for 15,000 steps",
    )


def fashion_project(name: str, epochs: int) -> Project:
    """As the peer trains: on all 60,000 images, at a constant rate."""
    project = example(name)
    project["training"]["split"] = {"train": 1, "test": 0, "validation": 0}
    project["training"]["stages"] = [{"optimizer": {"type": "adam"}, "epochs": epochs}]
    project["training"]["log_every"] = 1
    return project


def fashion() -> None:
    for name, network, epochs in (("fashion_dense", "mlp", 5), ("fashion_cnn", "cnn", 1)):
        run = train(fashion_project(name, epochs), cores=1)
        lines = output([PEERS, HERE / "peer_fashion.py", network, epochs], 1).splitlines()
        seconds = sum(float(line.split()[0]) for line in lines)
        row(
            f"epoch of `{name}`; test accuracy after {epochs}",
            f"{run.step_seconds / epochs:.2f} s; {run.metrics['test_accuracy']:.1%}",
            f"PyTorch {seconds / run.step_seconds:.1f}×; {float(lines[-1].split()[1]):.1%}",
        )


def labels() -> None:
    with tempfile.TemporaryDirectory() as folder:
        output([sys.executable, HERE / "synthetic_labels.py", f"{folder}/rows"], 1)
        file = f"{folder}/rows_train.txt"
        table = output([BUILD / "tests" / "ansatz-benchmark-labels", file, 64], 1)
        ours, *peers = (line.split("|") for line in table.splitlines() if "%" in line)
        quickest = min(float(cells[3]) for cells in peers)
        row(
            "a label of the synthetic set", f"{float(ours[2]):.1f} ms", f"LIBLINEAR {quickest:.0f}×"
        )
        project = {"format": 1, "problem": {"type": "multilabel", "train": file}}
        one, many = best(
            lambda: train(project, cores=1).seconds, lambda: train(project, ranks=ALL).seconds
        )
        row(f"all its 3,993 labels, {ALL} ranks", f"{many:.1f} s", f"one {one / many:.2f}×")


def ranks() -> None:
    for name in STEPS:
        compare_cores(name, ALL)


def growth() -> None:
    def tenfold(name: str, project: Callable[[int], Project]) -> None:
        small, large = (train(project(factor), cores=1) for factor in (1, 10))
        compared = f"{large.seconds / small.seconds:.1f} times a tenth's time"
        compared += f", which takes {small.megabytes:.0f} MB"
        row(name, f"{large.seconds:.1f} s, {large.megabytes:.0f} MB", compared)

    tenfold(
        "a million points, 20 steps",
        lambda factor: replace(BURGERS, inside=100_000 * factor).project(steps=20),
    )
    tenfold("10,000 steps", lambda factor: BURGERS.project(steps=1000 * factor))
    with tempfile.TemporaryDirectory() as folder:

        def table(factor: int) -> Project:
            file = Path(folder, f"{factor}.csv")
            lines = (f"{i % 97},{i % 89},{i % 97 * (i % 89)}\n" for i in range(100_000 * factor))
            file.write_text("a,b,c\n" + "".join(lines), encoding="utf-8")
            stages = [{"optimizer": {"type": "adam"}, "epochs": 1}]
            return {
                "format": 1,
                "problem": {"type": "table", "file": str(file), "targets": ["c"]},
                "training": {"batch_size": 256, "stages": stages},
            }

        tenfold("a million rows, one epoch", table)


def main() -> None:
    every = (machine, steps, threads, cliffs, marquardt, accuracy, fashion, labels, ranks, growth)
    parts = {part.__name__: part for part in every}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"there is no part {unknown.pop()}; the parts are {', '.join(parts)}")
    print("| work | Ansatz | compared |\n|---|---|---|")
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
