"""A token classifier over any encoder, with an embedding for each word's echo."""

from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import AutoModelForTokenClassification, AutoTokenizer

from wherein.checks.antecedents.neural.checker import TAGS
from wherein.checks.antecedents.neural.echoes import Echo
from wherein.checks.antecedents.neural.windows import MOST_TOKENS

DEFAULT_BASE = "microsoft/deberta-v3-base"
CHECKPOINT = "checkpoint.pt"


class Network(torch.nn.Module):
    def __init__(self, base: str) -> None:
        super().__init__()
        self.encoder = AutoModelForTokenClassification.from_pretrained(
            base, num_labels=len(TAGS), dtype=torch.float32
        )
        words = self.encoder.get_input_embeddings()
        # Few words of the vocabulary are seen often enough to learn, and it is most of the weights.
        words.requires_grad_(False)
        self.echoes = torch.nn.Embedding(len(Echo), words.embedding_dim)
        torch.nn.init.normal_(self.echoes.weight, std=float(words.weight.std()) / 2)

    def forward(self, ids: torch.Tensor, echoes: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        embedded = self.encoder.get_input_embeddings()(ids) + self.echoes(echoes)
        scores: torch.Tensor = self.encoder(inputs_embeds=embedded, attention_mask=mask).logits
        return scores


def load_tokenizer(base: str) -> Tokenizer:
    tokenizer: Tokenizer = AutoTokenizer.from_pretrained(base).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return tokenizer


def load_trained(run: Path) -> tuple[Network, str]:
    """The network, and the name of its base."""
    checkpoint = torch.load(run / CHECKPOINT, "cpu", weights_only=True)
    network = Network(checkpoint["base"])
    network.load_state_dict(checkpoint["network"])
    return network.eval(), checkpoint["base"]
