"""A simulated drafter, for the benchmarks that go over HTTP."""

import json
from collections.abc import Sequence
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import Any

from models.corpus import read_records
from wherein.formats.records import record_paragraphs


def drafts(patents: Path, claims_only: bool) -> list[list[str]]:
    """Each patent that has 17 claims or more, cut to its first 17."""
    return [
        [
            paragraph.text
            for paragraph in record_paragraphs(kept | {"claims": record["claims"][:17]})
        ]
        for record in read_records([patents])
        if len(record["claims"]) >= 17 and "cancel" not in " ".join(record["claims"]).lower()
        for kept in [{} if claims_only else record]
    ]


def percentile(values: Sequence[float], rank: int) -> float:
    return quantiles(values, n=100, method="inclusive")[rank - 1]


class Typist:
    """Each edit changes one word of one paragraph of the claims, to a text never seen before."""

    def __init__(self, connection: HTTPConnection, token: str, lines: list[str], seed: int) -> None:
        self._connection, self._original, self._lines = connection, lines, list(lines)
        self._headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._random, self._revision = Random(seed), None
        end = lines.index("ABSTRACT") if "ABSTRACT" in lines else len(lines)
        claims = range(lines.index("CLAIMS") + 1, end)
        self._editable = [index for index in claims if len(lines[index].split()) > 3]
        self.matter: str | None = None

    def post(self, route: str, body: dict[str, Any]) -> Any:
        self._connection.request(
            "POST", f"/api/v1{route}", json.dumps(body).encode(), self._headers
        )
        answer = self._connection.getresponse()
        content = answer.read()
        if answer.status >= 300:
            raise RuntimeError(f"{route}: {answer.status} {content.decode()}")
        return json.loads(content)

    def edit(self) -> int:
        index = self._random.choice(self._editable)
        *words, last = self._original[index].split(" ")
        self._lines[index] = " ".join([*words, f"{self._random.randrange(10**6)}-mm", last])
        return index

    def check(self) -> None:
        self.post("/check", {"paragraphs": [{"text": line} for line in self._lines]})

    def review(self, edited: int | None = None) -> None:
        """As the pane does: the whole draft at first, and then only the paragraph that changed."""
        start, end = (0, 0) if edited is None else (edited, edited + 1)
        lines = self._lines if edited is None else self._lines[start:end]
        change = {"start": start, "end": end, "paragraphs": [{"text": line} for line in lines]}
        body = {"base": self._revision, "changes": [change], "matter": self.matter}
        self._revision = self.post("/review", body)["revision"]
