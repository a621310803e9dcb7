"""Findings per granted patent, by rule.

python -m benchmarks.proofreading DATA/patents/dev-mixed.jsonl.gz [--show 'numeral-*']
"""

import argparse
import gzip
import json
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from wherein.checks.catalogue import all_rules
from wherein.checks.finding import Finding, Severity
from wherein.checks.options import Options
from wherein.checks.run import check
from wherein.cli.reports import in_context
from wherein.draft.model import Draft
from wherein.draft.reading import read_draft
from wherein.formats.records import record_paragraphs

# The antecedent rules have a labelled set, and a benchmark, of their own.
OTHER_RULES = Options(rules={name: None for name in all_rules() if name.startswith("antecedent-")})


def granted_patents(path: Path) -> Iterator[tuple[str, Draft]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            if record["kind"] == "grant":
                yield record["id"], read_draft(record_paragraphs(record))


def describe(finding: Finding, draft: Draft) -> str:
    before, words, after = in_context(finding.span, draft, 50)
    return f"{finding.severity} {finding.rule}: {before}«{words}»{after} | {finding.message}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patents", type=Path, help="patent records, as gzipped JSON lines")
    parser.add_argument("--show", default="", help="print these rules' findings")
    arguments = parser.parse_args()
    counts: Counter[tuple[str, Severity]] = Counter()
    patents = clean = 0
    for name, draft in granted_patents(arguments.patents):
        findings = check(draft, options=OTHER_RULES)
        patents += 1
        clean += all(finding.severity is not Severity.ERROR for finding in findings)
        counts.update((finding.rule, finding.severity) for finding in findings)
        counts.update(("all", finding.severity) for finding in findings)
        for finding in findings:
            if fnmatch(finding.rule, arguments.show):
                print(name, describe(finding, draft))
    if not patents:
        parser.error(f"no granted patents in {arguments.patents}")
    print(f"{patents} granted patents, {clean} of them with no error. Findings per patent:")
    print(f"{'':30}", *(f"{grade:>8}" for grade in Severity))
    for rule in [*filter(OTHER_RULES.is_on, all_rules()), "all"]:
        print(f"{rule:30}", *(f"{counts[rule, grade] / patents:8.2f}" for grade in Severity))


if __name__ == "__main__":
    main()
