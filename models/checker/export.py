"""Step 3: write the trained network as int8 ONNX, with its tokenizer."""

from pathlib import Path
from tempfile import TemporaryDirectory

import torch
import typer
from onnxruntime.quantization import QuantType, quantize_dynamic

from models.checker.network import Network, load_tokenizer, load_trained

_INPUTS = ["ids", "echoes", "mask"]


class _Chances(torch.nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: torch.Tensor, echoes: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return torch.softmax(self.network(ids, echoes, mask), dim=-1)


def main(run: Path, output: Path) -> None:
    network, base = load_trained(run)
    output.mkdir(parents=True, exist_ok=True)
    sample = tuple(torch.ones((1, 20), dtype=torch.long) for _ in _INPUTS)
    with TemporaryDirectory() as folder:
        full = Path(folder, "model.onnx")
        torch.onnx.export(
            _Chances(network).eval(),
            sample,
            full,
            input_names=_INPUTS,
            output_names=["chances"],
            dynamic_axes={name: {1: "tokens"} for name in (*_INPUTS, "chances")},
            dynamo=False,
        )
        # With the full range, processors that lack VNNI overflow and give other answers.
        quantize_dynamic(
            full,
            output / "model.onnx",
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
        )
    load_tokenizer(base).save(str(output / "tokenizer.json"), pretty=False)


if __name__ == "__main__":
    typer.run(main)
