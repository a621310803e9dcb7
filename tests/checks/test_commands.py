import json
from pathlib import Path

import lxml.html
import pytest

from wherein.checks.catalogue import all_rules
from wherein.errors import BadInput

SOUND = "1. A hinge comprising a substantially round pin.\n"
FAULTY = SOUND + "2. The hinge of claim 7, being brass.\n"


def test_json_is_one_array_over_all_files(wherein, saved):
    first, second = saved(SOUND, "a.txt"), saved(FAULTY, "b.txt")
    result = wherein("check", first, second, "--format", "json")
    findings = json.loads(result.stdout)
    assert result.exit_code == 1
    assert [finding["file"] for finding in findings] == [str(first), str(second), str(second)]
    expected = {"rule": "dependency-missing", "severity": "error", "claim": 2, "paragraph": 1}
    expected |= {"start": 16, "end": 23, "text": "claim 7", "fixes": []}
    assert expected.items() <= findings[2].items()


def test_hints_alone_exit_0(wherein, saved):
    result = wherein("check", saved(SOUND))
    assert (result.exit_code, result.stdout.splitlines()[-1].split(": ")[-1]) == (0, "1 hint")


def test_the_terminal_points_at_the_words_and_passes_no_escape_codes(wherein, saved):
    output = wherein("check", saved(FAULTY.replace("brass", "[red]\x1b[2J brass"))).stdout
    lines = output.splitlines()
    at = lines.index("error  claim 2  dependency-missing")
    assert lines[at + 1].index("claim 7") == lines[at + 2].index("^^^^^^^")
    assert all(line == line.rstrip() for line in lines)
    assert "[red]" in output and "\x1b" not in output


def test_the_html_report_is_escaped_and_self_contained(wherein, saved):
    markup = "<img src=x onerror=alert(1)> {{ 1 + 1 }} café"
    draft = saved(FAULTY.replace("brass", markup), "a&b.txt")
    page = lxml.html.fromstring(wherein("check", draft, "--format", "html").stdout)
    assert markup in page.text_content()
    assert page.xpath("//img | //script | //link") == []
    assert page.xpath("//mark[@class='error']/text()") == ["claim 7"]
    assert page.xpath("//nav//b/text()") == ["1", "2"]
    assert {link[1:] for link in page.xpath("//@href")} <= set(page.xpath("//@id"))


def test_a_finding_is_dismissed_by_its_fingerprint_in_the_configuration(wherein, saved):
    draft = saved(FAULTY)
    finding = json.loads(wherein("check", draft, "--format", "json").stdout)[-1]
    config = saved(f'dismissed = ["{finding["fingerprint"]}"]', "firm.toml")
    assert wherein("check", draft, "--config", config).exit_code == 0


def test_drawings_are_checked_against_the_description(wherein, saved):
    draft = saved("DETAILED DESCRIPTION\nFIG. 1 shows a hinge 10 and a pin 12.\nCLAIMS\n" + SOUND)
    parts = saved("figure,numeral,name\n1,10,hinge\n1,12,pin\n1,14,cap\n", "parts.csv")
    output = wherein("check", draft, "--drawings", parts).stdout
    assert '14 ("cap") is in FIG. 1 but not in the description.' in output
    with pytest.raises(BadInput, match="one file at a time"):
        wherein("check", draft, draft, "--drawings", parts)


def test_a_file_without_claims_exits_2_with_one_line_and_no_results(wherein_process, saved):
    result = wherein_process("check", saved(SOUND), saved("Dear Sir,\nThank you.\n", "letter.txt"))
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "letter.txt: no claims" in result.stderr


def test_rules_lists_every_rule_as_configured_and_explains_one(wherein, saved):
    config = saved("[rules]\nclaim-count = 'off'", "firm.toml")
    rows = [line.split() for line in wherein("rules", "--config", config).stdout.splitlines()]
    assert [row[0] for row in rows] == list(all_rules())
    assert ["claim-count", "off"] in [row[:2] for row in rows]
    assert "37 CFR 1.75(f)" in wherein("rules", "claim-numbering").stdout


def test_the_catalogue_in_the_docs_is_current(wherein):
    page = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")
    current = wherein("rules", "--format", "markdown").stdout
    assert page == current, "run: wherein rules --format markdown > docs/rules.md"
