"""ONNX files as other programs write them."""

import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn
from torch.nn import functional

Shape = tuple[int, ...]


class Wired(nn.Module):  # type: ignore[misc]
    def __init__(self, wiring: Callable[..., Any], **layers: Any) -> None:
        super().__init__()
        self.wiring = wiring
        self.layers = nn.ModuleDict(layers)

    def forward(self, x: Any) -> Any:
        return self.wiring(x, **self.layers)


def skip_connection(x: Any, stem: Any, body: Any, head: Any) -> Any:
    x = stem(x)
    x = functional.max_pool2d(functional.relu(x + body(x)), 2)
    return functional.softmax(head(x.view(x.size(0), -1)), dim=1)


def constrained(x: Any, net: Any) -> Any:
    space, time = x[:, :1], x[:, 1].unsqueeze(1)
    features = torch.cat([torch.sin(3 * space), torch.cos(space), time**2], dim=1)
    return space * (1 - space) * net(features) + torch.exp(-time)


def deeponet(x: Any, branch: Any, trunk: Any) -> Any:
    function, place = x.split([4, 1], dim=1)
    return (functional.normalize(branch(function)) * trunk(place)).sum(dim=1, keepdim=True)


def torch_models() -> dict[str, tuple[Any, Shape]]:
    torch.manual_seed(0)
    activations = [nn.GELU(), nn.SiLU(), nn.LeakyReLU(0.2), nn.ELU(), nn.Softplus(), nn.ReLU6()]
    mlp = nn.Sequential(
        nn.Linear(3, 8, bias=False),
        nn.LayerNorm(8),
        nn.Tanh(),
        nn.BatchNorm1d(8),
        nn.Dropout(),
        *(layer for function in activations for layer in (nn.Linear(8, 8), function)),
        nn.Linear(8, 2),
    )
    cnn = Wired(
        skip_connection,
        stem=nn.Sequential(nn.Conv2d(2, 4, 3, padding=1), nn.BatchNorm2d(4), nn.ReLU()),
        body=nn.Conv2d(4, 4, 4, padding="same"),
        head=nn.Linear(48, 3),
    )
    decoder = nn.Sequential(
        nn.Conv1d(2, 4, 3, stride=2),
        nn.Upsample(scale_factor=2),
        nn.ConvTranspose1d(4, 3, 3, stride=2, padding=1, output_padding=1),
        nn.SELU(),
        nn.AvgPool1d(2),
        nn.AdaptiveAvgPool1d(1),
        nn.Flatten(),
    )
    net = nn.Sequential(nn.Linear(3, 6), nn.Tanh(), nn.Linear(6, 1))
    return {
        "torch_dense": (mlp, (3,)),
        "torch_cnn": (cnn, (2, 8, 6)),
        "torch_sequence": (decoder, (2, 11)),
        "torch_constrained": (Wired(constrained, net=net), (2,)),
        "torch_deeponet": (Wired(deeponet, branch=nn.Linear(4, 6), trunk=nn.Linear(1, 6)), (5,)),
    }


def helper_model(shape: Shape) -> Any:
    """Operators in the style of the converters from Keras, in opset 11."""
    random = np.random.default_rng(5)
    sizes = {"kernel": (3, 2, 2, 2), "shift": (3, 1, 1), "matrix": (27, 2), "bias": (2,)}
    graph = helper.make_graph(
        [
            helper.make_node("Conv", ["x", "kernel"], ["a"], auto_pad="SAME_UPPER", strides=[2, 2]),
            helper.make_node("Sub", ["a", "shift"], ["b"]),
            helper.make_node("Transpose", ["b"], ["c"], perm=[0, 2, 3, 1]),
            helper.make_node("Sigmoid", ["c"], ["d"]),
            helper.make_node("Flatten", ["d"], ["e"]),
            helper.make_node("MatMul", ["e", "matrix"], ["f"]),
            helper.make_node("Add", ["f", "bias"], ["y"]),
        ],
        "helper",
        [helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, ["batch", *shape])],
        [helper.make_tensor_value_info("y", onnx.TensorProto.FLOAT, ["batch", 2])],
        [
            numpy_helper.from_array(random.normal(size=size).astype(np.float32), name)
            for name, size in sizes.items()
        ],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)], ir_version=7)


def foreign_files(folder: Path) -> dict[Path, Shape]:
    """Writes the files. Each has the input x, of that shape after the batch."""
    files: dict[Path, Shape] = {folder / "helper.onnx": (2, 5, 6)}
    onnx.save(helper_model((2, 5, 6)), folder / "helper.onnx")
    for name, (model, shape) in torch_models().items():
        example = torch.randn(8, *shape) + 1
        with warnings.catch_warnings(action="ignore"):
            model(example)  # moves the running statistics
            torch.onnx.export(
                model.eval(),
                (example,),
                folder / f"{name}.onnx",
                input_names=["x"],
                dynamic_axes={"x": {0: "batch"}},
                dynamo=False,
            )
        files[folder / f"{name}.onnx"] = shape
    return files
