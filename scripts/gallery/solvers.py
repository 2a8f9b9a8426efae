"""Classical solutions of the examples that have no exact formula.

Each solver takes the example, for its constants and bounds, and `fine`. The two settings differ in
resolution, so their difference estimates the error of the coarser one.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.polynomial import chebyshev
from scipy import integrate, linalg, optimize, special

from example import Array, Columns, Example, Solution

Slope = Callable[[float, Array], Any]


def trajectory(slope: Slope, start: Any, span: tuple[float, float], fine: bool) -> Any:
    """The state as a function of time, by a Runge-Kutta method of order 8."""
    tolerance = 1e-13 if fine else 1e-11
    return integrate.solve_ivp(
        slope, span, start, "DOP853", dense_output=True, rtol=tolerance, atol=tolerance
    ).sol


def initial_value(example: Example, slope: Slope, start: Sequence[float], fine: bool) -> Solution:
    """The state begins with the example's fields, and may go on with their derivatives."""
    [(name, span)] = example.bounds().items()
    state = trajectory(slope, start, span, fine)
    return lambda points: dict(zip(example.problem["fields"], state(points[name]), strict=False))


def van_der_pol(example: Example, fine: bool) -> Solution:
    mu = example.constants["mu"]
    return initial_value(
        example, lambda _, u: [u[1], mu * (1 - u[0] ** 2) * u[1] - u[0]], [2, 0], fine
    )


def pendulum(example: Example, fine: bool) -> Solution:
    g, length, release = (example.constants[name] for name in ("g", "L", "release"))
    return initial_value(
        example, lambda _, u: [u[1], -g / length * np.sin(u[0])], [release, 0], fine
    )


def lorenz(example: Example, fine: bool) -> Solution:
    sigma, rho, beta = (example.constants[name] for name in ("sigma", "rho", "beta"))

    def slope(_: float, state: Array) -> list[float]:
        x, y, z = state
        return [sigma * (y - x), x * (rho - z) - y, x * y - beta * z]

    return initial_value(example, slope, [-8, 7, 27], fine)


def predator_prey(example: Example, fine: bool) -> Solution:
    rate = example.constants

    def slope(_: float, state: Array) -> list[float]:
        hares, lynxes = state
        return [
            hares * (rate["birth"] - rate["hunting"] * lynxes),
            lynxes * (rate["feeding"] * hares - rate["death"]),
        ]

    return initial_value(example, slope, [30, 6], fine)


def epidemic(example: Example, fine: bool) -> Solution:
    people, beta, gamma = (example.constants[name] for name in ("N", "beta", "gamma"))

    def slope(_: float, state: Array) -> list[float]:
        infections = beta * state[0] * state[1] / people
        return [-infections, infections - gamma * state[1], gamma * state[1]]

    return initial_value(example, slope, [people - 1000, 1000, 0], fine)


def blasius(example: Example, fine: bool) -> Solution:
    """Shoots for the curvature at the wall."""
    span = example.bounds()["y"]

    def slope(_: float, f: Array) -> list[float]:
        return [f[1], f[2], -f[0] * f[2] / 2]

    def miss(curvature: float) -> float:
        return float(trajectory(slope, [0, 0, curvature], span, fine)(span[1])[1] - 1)

    return initial_value(example, slope, [0, 0, optimize.brentq(miss, 0.1, 1, xtol=1e-15)], fine)


def cole_hopf(nu: float, fine: bool) -> Solution:
    """Burgers' equation from -sin(pi x): a ratio of Gaussian integrals, by the trapezoid rule."""
    nodes = np.linspace(-12, 12, 241 if fine else 161)

    def solution(points: Columns) -> Columns:
        source = np.pi * (points["x"][:, None] - np.sqrt(4 * nu * points["t"][:, None]) * nodes)
        weights = special.softmax(-np.cos(source) / (2 * np.pi * nu) - nodes**2, axis=1)
        return {"u": -np.sum(weights * np.sin(source), axis=1)}

    return solution


def burgers(example: Example, fine: bool) -> Solution:
    return cole_hopf(example.constants["nu"], fine)


def inverse_burgers(example: Example, fine: bool) -> Solution:
    return cole_hopf(example.constants["true_nu"], fine)


def allen_cahn(example: Example, fine: bool) -> Solution:
    """Fourier collocation on [-1, 1)."""
    count = 768 if fine else 512
    grid = np.linspace(-1, 1, count, endpoint=False)
    waves = np.pi * np.arange(count // 2 + 1)
    diffusion, rate = example.constants["D"], example.constants["rate"]

    def slope(_: float, u: Array) -> Any:
        return diffusion * np.fft.irfft(-(waves**2) * np.fft.rfft(u)) + rate * (u - u**3)

    start = 0.2 * np.cos(np.pi * grid) + 0.3 * np.sin(2 * np.pi * grid)
    state = trajectory(slope, start, example.bounds()["t"], fine)

    def solution(points: Columns) -> Columns:
        times, row = np.unique(points["t"], return_inverse=True)
        places, column = np.unique(points["x"], return_inverse=True)
        modes = np.fft.rfft(state(times).T) / count
        modes[:, 1:-1] *= 2
        return {"u": (modes @ np.exp(1j * np.outer(waves, places + 1))).real[row, column]}

    return solution


def heat_cylinder(_example: Example, _fine: bool) -> Solution:
    def solution(points: Columns) -> Columns:
        wave = np.pi / 2
        radial = special.i0(wave * np.hypot(points["x"], points["y"])) / special.i0(wave)
        return {"u": radial * np.sin(wave * points["z"])}

    return solution


def inclusion(example: Example, _fine: bool) -> Solution:
    """A uniform gradient in the core, and a dipole added to one in the shell.

    `v` goes on into the core with the values of `u`, so that one picture shows both.
    """
    ratio = example.constants["ratio"]
    core = example.problem["shape"]["of"][1]["radius"] ** 2
    dipole = core * (1 - ratio) / (1 + ratio)

    def solution(points: Columns) -> Columns:
        square = np.maximum(points["x"] ** 2 + points["y"] ** 2, core)
        return {"v": points["x"] * (1 + dipole / square) / (1 + dipole)}

    return solution


def plate_with_holes(example: Example, fine: bool) -> Solution:
    """Fits harmonic functions with the square's symmetry to the boundary values, by least squares.

    They are powers of z^4, and multipoles at the holes and at their mirror images in the rim. Only
    the hole on the diagonal of the first quadrant and half a side then need points.
    """
    order = 32 if fine else 24
    plate, hole = example.problem["shape"]["of"][:2]
    half, radius, offset = plate["max"][0], hole["radius"], hole["center"][0]
    mirrored = 2 * half - offset
    centres = [complex(offset, offset), complex(mirrored, offset), complex(mirrored, mirrored)]

    def basis(z: Any) -> Any:
        turned = [z * 1j**turn for turn in range(4)]
        images = turned + [image.conj() for image in turned]
        columns = [np.vander((z / (half * np.sqrt(2))) ** 4, order).real]
        for centre in centres:
            poles = sum(np.vander(radius / (image - centre), order)[:, :-1] for image in images)
            charge = sum(np.log(np.abs(image - centre)) for image in images)
            columns += [np.real(poles), np.imag(poles), np.reshape(charge, (-1, 1))]
        return np.hstack(columns)

    along = np.linspace(0, 1, 12 * order)
    rim = half + 1j * half * np.sin(np.pi / 2 * along)
    edge = centres[0] + radius * np.exp(2j * np.pi * along)
    values = np.concatenate([np.ones_like(along), np.zeros_like(along)])
    weights = np.linalg.lstsq(basis(np.concatenate([rim, edge])), values, rcond=1e-13)[0]
    return lambda points: {"u": basis(points["x"] + 1j * points["y"]) @ weights}


def cavity(_example: Example, fine: bool) -> Solution:
    """Fits the stream function to its equation and the walls, by the Gauss-Newton method.

    It is a Chebyshev series, plus the biharmonic function r^2 theta about each end of the lid,
    which carries the jump of the vorticity there.
    """
    count = 52 if fine else 42
    viscosity = 0.01

    def series(x: Any, y: Any, *orders: tuple[int, int]) -> Any:
        def along(places: Any, order: int) -> Any:
            derivative = chebyshev.chebder(np.eye(count), order, scl=2)
            return chebyshev.chebvander(2 * places - 1, count - 1 - order) @ derivative

        terms = sum(np.einsum("pi,pj->pij", along(x, i), along(y, j)) for i, j in orders)
        return np.reshape(terms, (len(x), -1))

    def corners(x: Any, y: Any) -> tuple[Any, Any, Any]:
        across, up = np.column_stack([x, x - 1]), np.column_stack([y - 1, y - 1])
        return across, up, np.arctan2(across, -up)

    def flow(x: Any, y: Any) -> tuple[Any, Any, Any]:
        """The matrices from the coefficients to the stream function, u and v."""
        across, up, angle = corners(x, y)
        return (
            np.hstack([series(x, y, (0, 0)), (across**2 + up**2) * angle]),
            np.hstack([series(x, y, (0, 1)), 2 * up * angle + across]),
            -np.hstack([series(x, y, (1, 0)), 2 * across * angle - up]),
        )

    nodes = (chebyshev.chebpts1(count + 6) + 1) / 2
    zeros, ones = np.zeros_like(nodes), np.ones_like(nodes)
    walls = np.vstack(flow(np.r_[nodes, nodes, zeros, ones], np.r_[ones, zeros, nodes, nodes]))
    targets = np.zeros((3, 4, len(nodes)))
    targets[1, 0] = 4 * nodes * (1 - nodes)

    x, y = (axis.ravel() for axis in np.meshgrid(nodes, nodes))
    across, up, _ = corners(x, y)
    _, u, v = flow(x, y)
    spin_x = np.hstack([series(x, y, (3, 0), (1, 2)), -4 * up / (across**2 + up**2)])
    spin_y = np.hstack([series(x, y, (2, 1), (0, 3)), 4 * across / (across**2 + up**2)])
    friction = viscosity * np.hstack([series(x, y, (4, 0), (2, 2), (2, 2), (0, 4)), 0 * up])
    scales = 1 / np.linalg.norm(np.vstack([friction, walls]), axis=1, keepdims=True)
    weights = np.zeros(count**2 + 2)
    for _ in range(7):
        carry = (u @ weights)[:, None] * spin_x + (v @ weights)[:, None] * spin_y - friction
        jacobian = carry + (spin_x @ weights)[:, None] * u + (spin_y @ weights)[:, None] * v
        misfit = np.r_[carry @ weights, walls @ weights - targets.ravel()]
        system = scales * np.column_stack([np.vstack([jacobian, walls]), misfit])
        triangle: Any = np.linalg.qr(system, mode="r")
        weights -= linalg.solve_triangular(triangle[:-1, :-1], triangle[:-1, -1])

    def solution(points: Columns) -> Columns:
        parts = np.array_split(np.stack([points["x"], points["y"]]), 64, axis=1)  # For memory.
        speeds = np.hstack([np.stack(flow(*part)[1:]) @ weights for part in parts])
        return {"u": speeds[0], "v": speeds[1]}

    return solution


SOLVERS: dict[str, Callable[[Example, bool], Solution]] = {
    solver.__name__: solver
    for solver in (
        allen_cahn,
        blasius,
        burgers,
        cavity,
        epidemic,
        heat_cylinder,
        inclusion,
        inverse_burgers,
        lorenz,
        pendulum,
        plate_with_holes,
        predator_prey,
        van_der_pol,
    )
}


def solution_of(example: Example, fine: bool = True) -> Solution:
    return example.exact if "exact" in example.problem else SOLVERS[example.name](example, fine)
