"""`wherein rules`."""

import json
import textwrap
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from wherein.cli.check import ConfigOption

if TYPE_CHECKING:
    from wherein.checks.rule import Rule

_Graded = list[tuple["Rule", str]]


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    MARKDOWN = "markdown"


def command(
    name: Annotated[
        str | None, typer.Argument(help='A rule to explain, or a family such as "numeral-*".')
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="How to print them.")] = Format.TEXT,
    config: ConfigOption = None,
) -> None:
    """List the proofreading rules, or explain one."""
    from wherein.checks.catalogue import all_rules
    from wherein.checks.config import load_options, rules_named

    options = load_options(config)
    rules = [all_rules()[found] for found in rules_named(name or "*")]
    graded = [(rule, str(options.rules.get(rule.name, rule.severity) or "off")) for rule in rules]
    if output is Format.JSON:
        typer.echo(json.dumps([_as_json(rule, grade) for rule, grade in graded], indent=1))
    elif output is Format.MARKDOWN:
        typer.echo(_as_markdown(graded))
    elif name:
        typer.echo("\n\n".join(_explained(rule, grade) for rule, grade in graded))
    else:
        width = max(len(rule.name) for rule in rules)
        typer.echo("\n".join(f"{r.name:{width}}  {grade:7}  {r.summary}" for r, grade in graded))


def _as_json(rule: "Rule", grade: str) -> dict[str, str]:
    fields = ("summary", "why", "authority")
    return {"name": rule.name, "severity": grade} | {key: getattr(rule, key) for key in fields}


def _example(rule: "Rule") -> str:
    from wherein.checks.examples import as_example

    example = as_example(rule.flagged[0])
    drawn = [f"(drawn in FIG. {f}: {name or 'numeral'} {n})" for f, n, name in example.drawn]
    return textwrap.indent("\n".join([example.text, *drawn]), "    ")


def _explained(rule: "Rule", grade: str) -> str:
    parts = (
        f"{rule.name} ({grade}): {rule.summary}",
        textwrap.fill(rule.why, 96),
        f"Authority: {rule.authority}",
        _example(rule),
    )
    return "\n\n".join(parts)


def _as_markdown(graded: _Graded) -> str:
    lines = [
        "# Rules",
        "",
        "`wherein rules --format markdown` writes this page. [Checking](checking.md) says how to",
        "switch a rule off or regrade it. In each example, «guillemets» mark the flagged words.",
        "",
        "| Rule | Default | Finds |",
        "|---|---|---|",
        *(f"| [{r.name}](#{r.name}) | {grade} | {r.summary} |" for r, grade in graded),
    ]
    for rule, _ in graded:
        lines += ["", f"## {rule.name}", "", f"{rule.summary}. {rule.why}", ""]
        lines += [f"Authority: {rule.authority}", "", _example(rule)]
    return "\n".join(lines)
