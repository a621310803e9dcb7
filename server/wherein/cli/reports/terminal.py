"""Findings with their words in context, for a terminal."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from wherein.checks.finding import Finding, Safety, Severity
from wherein.cli.reports import CheckedFile, in_context, printable, tally, whereabouts
from wherein.draft.model import Draft

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.HINT: "cyan"}
_INDENT = "  "
_WIDEST = 110


def show(files: Sequence[CheckedFile]) -> None:
    console = Console(highlight=False)
    console.width = min(console.width, _WIDEST) if console.is_terminal else 100
    for file in files:
        if len(files) > 1 and file.findings:
            console.print(Text(printable(file.name), "bold underline"), end="\n\n", soft_wrap=True)
        for finding in file.findings:
            console.print(_heading(finding, file), soft_wrap=True)
            width = console.width - len(_INDENT)
            for text in _details(finding, file.draft, width):
                for line in text.wrap(console, width):
                    line.rstrip()
                    console.print(Text(_INDENT) + line, soft_wrap=True)
            console.print()
        summary = f"{printable(file.name)}: {tally(file.findings)}"
        console.print(Text(summary, "bold"), soft_wrap=True)
        if file is not files[-1]:
            console.print()


def _heading(finding: Finding, file: CheckedFile) -> Text:
    return Text.assemble(
        (finding.severity, f"bold {_COLOURS[finding.severity]}"),
        (f"  {whereabouts(finding, file.draft)}", "bold"),
        (f"  {finding.rule}", "dim"),
    )


def _details(finding: Finding, draft: Draft, width: int) -> list[Text]:
    colour = _COLOURS[finding.severity]
    reach = max((width - (finding.span.end - finding.span.start)) // 2 - 3, 8)
    before, words, after = in_context(finding.span, draft, reach)
    underline = " " * cell_len(before) + "^" * max(cell_len(words), 1)
    lines = [
        Text.assemble(before, (words, f"bold {colour}"), after, no_wrap=True, overflow="ellipsis"),
        Text(underline, colour, no_wrap=True, overflow="crop"),
        Text(printable(finding.message)),
    ]
    for fix in finding.fixes:
        label = "Fix" if fix.safety is Safety.SAFE else "Suggestion"
        lines.append(Text(f"{label}: {printable(fix.title)}", "green"))
    return lines
