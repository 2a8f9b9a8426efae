"""Fixed amounts of work on equations, and the operations that they take."""

from dataclasses import dataclass
from itertools import pairwise

from product import Project


@dataclass(frozen=True)
class Case:
    equations: tuple[str, ...]
    layers: int
    width: int
    channels: int  # the values and derivatives that the engine carries inside the shape
    inside: int = 8192
    edge: int = 1024
    space: str = "xy"
    time: bool = False
    fields: str = "u"
    batch: int | None = None

    def project(self, bits: int = 32, optimizer: str = "adam", steps: int = 10**9) -> Project:
        def domain(name: str, on: str, points: int) -> Project:
            return {"name": name, "on": on, "sampling": {"type": "random", "points": points}}

        conditions = [("inside", equation) for equation in self.equations]
        conditions += [("edge", f"{field} = 0") for field in self.fields]
        hidden: Project = {"type": "dense", "units": self.width, "activation": "tanh"}
        nodes: list[Project] = [
            {"id": "in", "type": "input"},
            *({"id": f"hidden{layer}", **hidden} for layer in range(self.layers)),
            {"id": "head", "type": "dense", "units": len(self.fields)},
            {"id": "out", "type": "output"},
        ]
        corner = len(self.space)
        return {
            "format": 1,
            "problem": {
                "type": "equations",
                "space": list(self.space),
                "shape": {"type": "box", "name": "box", "min": [0] * corner, "max": [1] * corner},
                **({"time": {"min": 0, "max": 1}} if self.time else {}),
                "fields": list(self.fields),
                "domains": [
                    domain("inside", "interior", self.inside),
                    domain("edge", "boundary", self.edge),
                ],
                "conditions": [
                    {"name": f"c{index}", "domain": where, "equation": equation}
                    for index, (where, equation) in enumerate(conditions)
                ],
            },
            "model": {
                "nodes": nodes,
                "edges": [{"from": a["id"], "to": b["id"]} for a, b in pairwise(nodes)],
            },
            "training": {
                "precision": f"float{bits}",
                "split": {"train": 1, "test": 0, "validation": 0},
                "batch_size": self.batch,
                "stages": [{"optimizer": {"type": optimizer}, "steps": steps}],
            },
        }

    @property
    def weights(self) -> int:
        ends = len(self.space) + self.time + len(self.fields)
        return self.width * (ends + (self.layers - 1) * self.width)

    @property
    def operations(self) -> float:
        """Of the three matrix products of a first-order step. Nothing else counts."""
        share = self.batch / (self.inside + self.edge) if self.batch else 1
        return 6 * self.weights * (self.inside * self.channels + self.edge) * share

    @property
    def marquardt_operations(self) -> float:
        """The Jacobian of one equation, its Gram matrix and one factorisation."""
        size = self.weights + self.layers * self.width + 1
        return self.operations + (self.inside + self.edge) * size * (size + 1) + size**3 / 3


BURGERS = Case(("u_t + u*u_x = 0.01/pi*u_xx + 1",), 3, 20, 3, 2540, 240, space="x", time=True)
POISSON = Case(("lap(u) = 2*pi^2*sin(pi*x)*sin(pi*y)",), 4, 64, 4)
FLOW = ("u*u_x + v*u_y + p_x = lap(u)/100 + 1", "u*v_x + v*v_y + p_y = lap(v)/100", "u_x + v_y = 0")
CAVITY = Case(FLOW, 5, 100, 4, edge=2048, fields="uvp")
