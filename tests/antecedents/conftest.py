import re
from inspect import cleandoc

import pytest

from wherein.checks.catalogue import all_rules
from wherein.checks.options import Options
from wherein.checks.run import check
from wherein.draft.reading import read_text

ONLY_ANTECEDENTS = Options(
    rules={name: None for name in all_rules() if not name.startswith("antecedent-")}
)


class Checked:
    """Claims, one to a line, and what the antecedent rules find. A lone claim needs no number."""

    def __init__(self, claims, opinion=None):
        claims = cleandoc(claims)
        self.text = "CLAIMS\n" + (claims if re.match(r"\d", claims) else f"1. {claims}")
        self.draft = read_text(self.text)
        self.findings = check(self.draft, options=ONLY_ANTECEDENTS, opinion=opinion)
        self.flags = [finding for finding in self.findings if finding.severity != "hint"]

    def words(self, span):
        return span.text(self.draft.paragraphs)

    @property
    def flagged(self):
        return [(f.rule.removeprefix("antecedent-"), self.words(f.span)) for f in self.flags]

    def fixed(self, fix):
        lines = self.text.split("\n")
        for edit in sorted(fix.edits, key=lambda edit: edit.span, reverse=True):
            span = edit.span
            line = lines[span.paragraph]
            lines[span.paragraph] = line[: span.start] + edit.replacement + line[span.end :]
        return Checked("\n".join(lines[1:]))


@pytest.fixture(scope="session")
def checked():
    return Checked
