"""Step 4: the folder that the embedded engine or vLLM loads."""

import shutil
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import torch
import typer

from models.generator.network import Network
from wherein.engines.embedded import TOKENIZER_FILE


class Target(StrEnum):
    EMBEDDED = "embedded"
    VLLM = "vllm"


def main(
    model: Annotated[Path, typer.Argument(help="The `model` folder that step 3 wrote.")],
    out: Annotated[Path, typer.Option(help="A new folder.")],
    to: Target = Target.EMBEDDED,
) -> None:
    if out.exists():
        raise typer.BadParameter(f"{out} exists already")
    network = Network(model)
    if network.is_encoder_decoder != (to is Target.EMBEDDED):
        raise typer.BadParameter("the embedded engine runs encoder-decoders, and vLLM the others")
    if to is Target.VLLM:
        network.model = network.model.to(torch.bfloat16)
        network.save(out)
        return
    from ctranslate2.converters import TransformersConverter

    TransformersConverter(str(model)).convert(str(out), quantization="int8")
    shutil.copyfile(model / TOKENIZER_FILE, out / TOKENIZER_FILE)


if __name__ == "__main__":
    typer.run(main)
