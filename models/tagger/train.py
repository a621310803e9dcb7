"""Step 3: train the small tagger on the labels, and report its agreement on held-out patents."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, cast

import spacy
import typer
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from spacy.training.batchers import minibatch_by_words
from thinc.api import NumpyOps, fix_random_seed

from models.corpus import read_records
from models.tagger.label import label_patent
from wherein.draft.tokens import tagger_input

Labelled = list[tuple[str, str]]  # word, label

# The width is set by the first check's time budget: the tagger is most of it.
WIDTH = 64
ARCHITECTURE = {
    "@architectures": "spacy.Tagger.v2",
    "tok2vec": {
        "@architectures": "spacy.Tok2Vec.v2",
        "embed": {
            "@architectures": "spacy.MultiHashEmbed.v2",
            "width": WIDTH,
            "attrs": ["LOWER", "SUFFIX", "SHAPE", "LEMMA"],
            "rows": [12000, 2500, 500, 300],
            "include_static_vectors": False,
        },
        "encode": {
            "@architectures": "spacy.MaxoutWindowEncoder.v2",
            "width": WIDTH,
            "depth": 5,
            "window_size": 1,
            "maxout_pieces": 3,
        },
    },
}
SWAPPED_LABELS = {"NN|B", "NN|I", "NNS|B", "NNS|I", "JJ|B", "JJ|I", "VBZ", "VBG", "VBN"}
SWAP_RATE = 0.08
COMMON = 150  # occurrences; "is" and "comprising" shape a sentence, so they are never swapped


def read_labelled(files: list[Path]) -> list[Labelled]:
    texts = (tokens for patent in read_records(files) for tokens in label_patent(patent))
    return [[(token.text, token.label) for token in tokens] for tokens in texts if tokens]


def with_swapped_words(texts: list[Labelled], chooser: random.Random) -> Iterator[Labelled]:
    """Swap some words for others of their kind, so that context is learnt as well as words."""
    counts: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for word, label in (pair for text in texts for pair in text):
        if label in SWAPPED_LABELS:
            counts[label][word] += 1
    choices = {label: [w for w, n in seen.items() if n > 1] for label, seen in counts.items()}

    def swap(word: str, label: str) -> str:
        rare = 0 < counts[label].get(word, 0) < COMMON and choices[label]
        return chooser.choice(choices[label]) if rare and chooser.random() < SWAP_RATE else word

    for text in chooser.sample(texts, len(texts)):
        yield [(swap(word, label), label) for word, label in text]


def example(nlp: Language, text: Labelled) -> Example:
    words, labels = [word for word, _ in text], [label for _, label in text]
    doc = tagger_input(nlp.vocab, words)
    return Example(doc, Doc(nlp.vocab, words=[token.text for token in doc], tags=labels))


def term_ranges(labels: list[str]) -> set[tuple[int, int]]:
    ranges = set()
    for first, label in enumerate(labels):
        if label.endswith("|B"):
            stop = first + 1
            while stop < len(labels) and labels[stop].endswith("|I"):
                stop += 1
            ranges.add((first, stop))
    return ranges


def agreement(nlp: Language, texts: list[Labelled]) -> dict[str, float]:
    same = words = shared = terms = 0
    docs = nlp.pipe(tagger_input(nlp.vocab, [word for word, _ in text]) for text in texts)
    for text, doc in zip(texts, docs, strict=True):
        truth, ours = [label for _, label in text], [token.tag_ for token in doc]
        same += sum(a.split("|")[0] == b.split("|")[0] for a, b in zip(truth, ours, strict=True))
        words += len(truth)
        shared += len(term_ranges(truth) & term_ranges(ours))
        terms += len(term_ranges(truth)) + len(term_ranges(ours))
    return {"tags": round(100 * same / words, 1), "term_f1": round(200 * shared / terms, 1)}


def save(nlp: Language, folder: Path) -> None:
    """Save the weights over an empty vocabulary, so that no training text ships."""
    clean = blank_tagger()
    clean.from_bytes(nlp.to_bytes(exclude=["vocab"]))
    clean.to_disk(folder)


def blank_tagger() -> Language:
    nlp = spacy.blank("xx", config={"nlp": {"tokenizer": {"@tokenizers": "spacy.Tokenizer.v1"}}})
    nlp.add_pipe("tagger", config={"model": ARCHITECTURE})
    return nlp


def main(
    annotated: list[Path],
    held_out: Annotated[Path, typer.Option()],
    output: Annotated[Path, typer.Option()],
    epochs: int = 9,
) -> None:
    fix_random_seed(0)
    chooser = random.Random(0)
    training, testing = read_labelled(annotated), read_labelled([held_out])
    typer.echo(f"{len(training)} texts, {sum(map(len, training))} words", err=True)
    nlp = blank_tagger()
    for layer in cast(Any, nlp.get_pipe("tagger")).model.walk():
        layer.ops = NumpyOps(use_blis=False)
    optimizer: Any = nlp.initialize(lambda: (example(nlp, text) for text in training))
    for epoch in range(epochs):
        optimizer.learn_rate = 0.003 * (1 - epoch / epochs) ** 1.5
        for batch in minibatch_by_words(with_swapped_words(training, chooser), size=1200):
            nlp.update([example(nlp, text) for text in batch], drop=0.1, sgd=optimizer)
        save(nlp, output)
        typer.echo(json.dumps({"epoch": epoch + 1, **agreement(nlp, testing)}))


if __name__ == "__main__":
    typer.run(main)
