from datetime import date

import pytest

from wherein.checks.config import load_options
from wherein.checks.options import DEFAULTS, Fees
from wherein.errors import BadInput


def test_reads_every_setting_as_notepad_saves_it(tmp_path):
    path = tmp_path / "wherein.toml"
    path.write_bytes(
        '\ufefflimiting_words = ["clé"]\r\ndismissed = ["0a1b"]\r\n'
        '[rules]\r\nnumeral-dropped = "warning"\r\n"numeral-*" = "off"\r\n'
        "[fees]\r\nas_of = 2025-01-19\r\ntotal_claims = 15\r\n".encode()
    )
    options = load_options(path)
    assert options.rules["numeral-dropped"] == "warning"
    assert not options.is_on("numeral-two-names")
    assert (options.limiting_words, options.dismissed) == (("clé",), {"0a1b"})
    assert options.fees == Fees(date(2025, 1, 19), 15, 3)


def test_an_empty_file_changes_nothing(saved):
    assert load_options(saved("")) == DEFAULTS


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[rules]\nclaim-numberng = 'off'", 'did you mean "claim-numbering"'),
        ("[rules]\nclaim-count = 'loud'", "rules.claim-count: should be 'off', 'hint'"),
        ("[rules]\nclaim-count = off", "not valid TOML.*line 2"),
        ("limiting-words = []", 'no setting "limiting-words"; there are rules, limiting_words'),
        ("limiting_words = 'must'", "limiting_words: should be a valid list"),
        ("limiting_words = [' ']", "at least 1 character"),
        ("[rules]\nlimiting_words = ['must']", "limiting_words must stand above"),
        ("[fees]\ntotal_claims = 15", "fees.as_of: Field required"),
        ("fees = 3", r"should be a table, written \[fees\]"),
    ],
)
def test_a_faulty_file_gets_one_line_that_names_the_fault(saved, text, message):
    with pytest.raises(BadInput, match=f"^.*firm.toml: .*{message}.*$"):
        load_options(saved(text, "firm.toml"))


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="absent"):
        load_options(tmp_path / "absent.toml")
