import json
import pickle
from datetime import datetime
from enum import Enum
from types import SimpleNamespace

from pydantic import BaseModel, ConfigDict

from models.checker import pedantic
from models.checker.labels import read_patents


class Category(Enum):
    ANTECEDENT = "antecedent basis"


class Model(BaseModel):
    """PEDANTIC's records are Pydantic models."""

    model_config = ConfigDict(arbitrary_types_allowed=True)


class Reason(Model):
    category: object
    claim_recitations: list


class Application(Model):
    number: str
    claims: dict
    rejections: dict
    dataset_split: str
    filing_date: datetime = datetime(2021, 1, 1)


def _sample(number, split):
    def reason(category, *cited):
        recitations = [SimpleNamespace(cited_text=text) for text in cited]
        return Reason(category=category, claim_recitations=recitations)

    texts = {1: "1. A hinge comprising a thin leaf.", 2: "The hinge of claim 1,\nwith the  pin."}
    reasons = {
        1: [reason("relative term", "thin")],
        2: [reason(Category.ANTECEDENT, "The pin", "words that are not in the claim")],
    }
    application = Application(
        number=number,
        claims={n: SimpleNamespace(text=text) for n, text in texts.items()},
        rejections={n: SimpleNamespace(rejection_reasons=each) for n, each in reasons.items()},
        dataset_split=split,
    )
    return SimpleNamespace(application=application, claim_number=2)


def test_antecedent_rejections_of_the_training_split_become_labels(tmp_path):
    samples = {"a": _sample("17", "train"), "b": _sample("18", "test")}
    (tmp_path / "dataset.pkl").write_bytes(pickle.dumps(samples))
    pedantic.main(tmp_path, tmp_path / "out")
    [patent] = read_patents([tmp_path / "out/patents.jsonl"], tmp_path / "out/labels.jsonl")
    assert [claim.parents for claim in patent.draft.claims] == [(), (1,)]
    labels = {span.text(patent.draft.paragraphs): v for span, v in patent.labels.items()}
    assert labels == {"the pin": "error"}
    assert json.loads((tmp_path / "out/labels.jsonl").read_text())["read"] == "some"
