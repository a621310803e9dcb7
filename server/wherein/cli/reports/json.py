"""One array of findings, for programs."""

import json
from collections.abc import Sequence

from wherein.checks.serialise import serialise
from wherein.cli.reports import CheckedFile


def show(files: Sequence[CheckedFile]) -> None:
    findings = [
        finding.model_dump()
        for file in files
        for finding in serialise(file.findings, file.draft, file.name)
    ]
    print(json.dumps(findings, indent=1))
