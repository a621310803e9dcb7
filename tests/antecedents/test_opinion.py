"""The shipped neural checker, alone and as a second opinion."""

import json
import shutil
from functools import partial

import pytest

from wherein.checks.antecedents.neural.calibration import CALIBRATION_FILE
from wherein.checks.antecedents.neural.checker import SHIPPED, load_checker
from wherein.checks.antecedents.neural.echoes import wording
from wherein.checks.antecedents.neural.windows import windows
from wherein.checks.antecedents.opinion import second_opinion

PARENT = "A pump comprising a housing, a rotor in the housing, and a shaft fixed to the rotor."
FAULTY = f"1. {PARENT}\n2. The pump of claim 1, wherein the gasket is held by the housing."
CERTAIN, NEVER = [9, 0, 0], [-9, 0, 0]


def _suspects(claim, above):
    return [claim[each.start : each.end] for each in load_checker().tag(claim, above).suspects(0.5)]


@pytest.mark.parametrize("reference", ["the gasket", "said drive belt"])
def test_it_finds_a_missing_antecedent_and_leaves_the_preamble_alone(reference):
    claim = f"The pump of claim 1, wherein {reference} is held by the housing."
    assert _suspects(claim, [PARENT]) == [reference]


def test_it_reads_the_claims_above():
    claim = "The pump of claim 2, wherein the gasket is held by the housing."
    assert _suspects(claim, [PARENT, "The pump of claim 1, further comprising a gasket."]) == []


def test_it_reaches_the_end_of_a_long_claim():
    claim = PARENT[:-1] + ", wherein the rotor turns the shaft" * 60 + ", and said nozzle is brass."
    judged = [index for _, _, core in windows(claim, []) for index in core]
    assert judged == list(range(len(wording(claim).words)))
    assert _suspects(claim, []) == ["said nozzle"]


@pytest.fixture
def believing(tmp_path):
    """The shipped network, with a calibration that settles every doubt one way."""

    def opinion(both, unsupported=(-9, 0)):
        shutil.copytree(SHIPPED, tmp_path / "model")
        calibration = {"alone": [0, 1], "both": both, "unsupported": unsupported}
        (tmp_path / "model" / CALIBRATION_FILE).write_text(json.dumps(calibration))
        return partial(second_opinion, folder=tmp_path / "model")

    return opinion


def test_it_confirms_a_plain_error(checked):
    assert checked(FAULTY, second_opinion).findings == checked(FAULTY).findings != []


def test_a_doubted_finding_is_demoted_and_never_dropped(checked, believing):
    [finding] = checked(FAULTY, believing(NEVER)).findings
    assert finding.severity == "hint"
    assert finding.message.endswith("The neural checker doubts that it matters.")
    assert finding.fixes


def test_what_it_adds_is_never_red(checked, believing):
    claim = "A gauge comprising a rod, wherein the length of the rod is 5 mm."
    assert checked(claim).findings == []
    result = checked(claim, believing(CERTAIN))
    assert [(f.severity, result.words(f.span)) for f in result.findings] == [
        ("warning", "the length")
    ]


def test_it_suspects_a_bare_noun():
    claim = "The pump of claim 1, wherein shaft is held by the housing."
    [suspect] = load_checker().tag(claim, [PARENT]).suspects(0.3)
    assert claim[suspect.start : suspect.end] == "shaft"


def test_a_pronoun_is_only_a_hint(checked, believing):
    claims = f"1. {PARENT}\n2. The pump of claim 1, wherein a seal is pressed against it."
    result = checked(claims, believing(CERTAIN, unsupported=[9, 0]))
    assert {result.words(f.span): f.severity for f in result.findings}["it"] == "hint"


def test_canceled_and_empty_claims_are_passed_over(checked):
    assert checked(f"1. {PARENT}\n2. (Canceled)\n3. ", second_opinion).findings == []
