"""Step 3: tune a model, in full or with LoRA. It is seeded, and resumes from its last checkpoint.

On several GPUs, start it with `accelerate launch -m models.generator.train`.
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated, Any

import torch
import typer

from models.corpus import read_records
from models.generator.network import Encoded, Network

SAVE_EVERY = 100  # steps


def batches(examples: Sequence[Encoded], tokens: int, chooser: Random) -> list[list[Encoded]]:
    """Examples of like shape together, so that little is padding. Each batch has about `tokens`."""
    examples = chooser.sample(examples, len(examples))
    examples.sort(key=lambda each: (len(each.prompt) // 16, len(each.answer)))
    found: list[list[Encoded]] = []
    for each in examples:
        grown = [*found[-1], each] if found else []
        if grown and _size(grown) <= tokens:
            found[-1] = grown
        else:
            found.append([each])
    return found


def _size(batch: Sequence[Encoded]) -> int:
    return len(batch) * (max(len(e.prompt) for e in batch) + max(len(e.answer) for e in batch))


def _with_lora(network: Network, rank: int, has_new_tags: bool) -> Any:
    from peft import LoraConfig, get_peft_model

    config = LoraConfig(
        task_type="SEQ_2_SEQ_LM" if network.is_encoder_decoder else "CAUSAL_LM",
        r=rank,
        lora_alpha=2 * rank,
        target_modules="all-linear",
        modules_to_save=["embed_tokens", "lm_head"] if has_new_tags else None,
    )
    return get_peft_model(network.model, config)


def main(
    examples: Annotated[Path, typer.Argument(help="The folder that step 2 wrote.")],
    out: Annotated[Path, typer.Option(help="A folder, for checkpoints and the result.")],
    base: Annotated[str, typer.Option(help="A model's name or folder.")] = "google/flan-t5-small",
    lora: Annotated[int, typer.Option(help="The rank; 0 tunes every weight.")] = 0,
    passes: float = 1,
    learning_rate: float = 5e-4,
    batch_tokens: int = 1200,
    most_tokens: Annotated[int, typer.Option(help="A longer example is left out.")] = 2048,
    limit: Annotated[int | None, typer.Option(help="Take so many examples, at random.")] = None,
    seed: int = 0,
) -> None:
    from transformers import Trainer, TrainingArguments, set_seed
    from transformers.trainer_utils import get_last_checkpoint

    set_seed(seed)
    network, chooser = Network(base), Random(seed)
    records = list(read_records([examples / "train.jsonl"]))
    records = chooser.sample(records, len(records))[:limit]
    has_new_tags = network.learn_tags(records)
    encoded = [network.encode(record) for record in records]
    usable = [each for each in encoded if network.can_spell(each) and _size([each]) <= most_tokens]
    if not usable:
        raise typer.BadParameter(f"{examples} holds no example that this model can take")
    typer.echo(f"Training on {len(usable)} of {len(records)} examples", err=True)
    if lora:
        network.model = _with_lora(network, lora, has_new_tags)
    elif not has_new_tags:  # a small corpus would only make it forget the words that it lacks
        network.model.get_input_embeddings().requires_grad_(False)
        network.model.get_output_embeddings().requires_grad_(False)
    on_gpu = torch.cuda.is_available()
    arguments = TrainingArguments(
        output_dir=str(out),
        num_train_epochs=passes,
        learning_rate=learning_rate,
        warmup_steps=10,
        per_device_train_batch_size=1,  # each item is a whole batch
        bf16=on_gpu and torch.cuda.is_bf16_supported(),
        dataloader_pin_memory=on_gpu,
        remove_unused_columns=False,
        save_steps=SAVE_EVERY,
        save_total_limit=1,
        logging_steps=20,
        report_to="none",
        seed=seed,
    )
    trainer = Trainer(
        network.model,
        arguments,
        data_collator=lambda items: network.tensors(items[0]),
        train_dataset=batches(usable, batch_tokens, chooser),
    )
    trainer.train(resume_from_checkpoint=get_last_checkpoint(str(out)))  # type: ignore[no-untyped-call]
    if trainer.is_world_process_zero():
        if lora:
            network.save(out / "adapter")
            network.model = network.model.merge_and_unload()
        network.save(out / "model")


if __name__ == "__main__":
    typer.run(main)
