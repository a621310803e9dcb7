"""`wherein suggest`: a title, an abstract, a summary or claims, from what is already written."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import typer

from wherein.cli.batch import read_batch
from wherein.cli.writing_options import (
    EngineOption,
    NounOption,
    VoiceOption,
    chosen_writer,
    house_style,
)
from wherein.errors import BadInput
from wherein.writing.sections.mappings import Direction, Mapping, Stage, section_of, why_none

if TYPE_CHECKING:
    from wherein.writing.sections.suggest import Request
    from wherein.writing.sections.suggestion import Suggestion

IDEA = "Idea to verify: a model invented this."


@dataclass
class _Line:
    text: str


def command(
    mapping: Annotated[
        Literal[Mapping, "flow", "changes"],
        typer.Argument(metavar="MAPPING", help=f"{', '.join(get_args(Mapping))}, flow, changes."),
    ],
    text: Annotated[str | None, typer.Argument(help="The claims, abstract or title.")] = None,
    draft: Annotated[Path | None, typer.Option(help="Take them from this draft instead.")] = None,
    batch: Annotated[
        Path | None, typer.Option(help="Or from JSON lines; - is standard input.")
    ] = None,
    claim: Annotated[int | None, typer.Option(help="The claim to start from.")] = None,
    count: Annotated[
        int | None,
        typer.Option(min=1, max=50, help="How many.", show_default="1; 5 dependent claims"),
    ] = None,
    direction: Annotated[
        Direction, typer.Option(help="For words2...: where words are added.")
    ] = "forward",
    start: Annotated[Stage, typer.Option("--from", help="For flow: what is given.")] = "claim",
    since: Annotated[Path | None, typer.Option(help="For changes: the earlier draft.")] = None,
    engine: EngineOption = None,
    noun: NounOption = None,
    voice: VoiceOption = None,
) -> None:
    """Write a title, an abstract, a summary or claims from one another."""
    from wherein.engines.engine import EngineFailed
    from wherein.formats.load import load_draft
    from wherein.writing.sections.suggest import Request

    if mapping == "changes":
        raise typer.Exit(_report_changes(draft, since))
    if (text, draft, batch).count(None) != 2 or (batch and mapping == "flow"):
        raise BadInput("give one of TEXT, --draft or --batch (which flow does not take)")
    writer = chosen_writer(engine)
    request = Request(
        "dep" if mapping == "flow" else mapping,
        load_draft(draft, need_claims=False) if draft else None,
        text,
        claim,
        count or (5 if mapping in ("dep", "unclaimed", "flow") else 1),
        direction,
        house_style(noun, voice),
        writer.engine if writer else None,
    )
    try:
        if batch:
            _answer_batch(request, batch)
        elif not (_print_flow(start, request) if mapping == "flow" else _print_one(request)):
            raise typer.Exit(1)
    except EngineFailed as error:
        raise BadInput(str(error)) from None


def _report_changes(draft: Path | None, since: Path | None) -> int:
    from wherein.formats.load import load_draft
    from wherein.writing.sections.changes import compare

    if not (draft and since):
        raise BadInput("changes needs --draft and --since, an earlier version of it")
    outdated, _ = compare(load_draft(draft), compare(load_draft(since))[1])
    typer.echo(
        "\n".join(each.message for each in outdated)
        or "No abstract or summary has fallen behind the claims."
    )
    return int(bool(outdated))


def _answer_batch(request: "Request", batch: Path) -> None:
    """Nothing is printed until every line is answered, so a bad one leaves no partial output."""
    from wherein.writing.sections.suggest import suggest

    answers = []
    for number, line in enumerate(read_batch(batch, _Line), 1):
        try:
            found = [_as_json(each) for each in suggest(replace(request, text=line.text))]
        except BadInput as error:
            raise BadInput(f"request {number}: {error}") from None
        first = found[0] if found else {"text": "", "notes": [why_none(request.mapping)]}
        answers.append(first | ({"others": found[1:]} if found[1:] else {}))
    for answer in answers:
        typer.echo(json.dumps(answer))


def _as_json(suggestion: "Suggestion") -> dict[str, Any]:
    source = suggestion.source
    return {
        "text": suggestion.text,
        "source": source,
        "idea": source == "model",
        "notes": suggestion.notes,
    }


def _print_one(request: "Request") -> bool:
    from wherein.writing.sections.suggest import suggest
    from wherein.writing.sections.suggestion import in_sequence

    found = suggest(request)
    return _print(
        request.mapping, in_sequence(found) if request.mapping in ("dep", "unclaimed") else found
    )


def _print_flow(start: Stage, request: "Request") -> bool:
    from wherein.writing.sections.flow import flow

    is_whole = True
    for place, (mapping, found) in enumerate(flow(start, request)):
        heading = "dependent claims" if mapping == "dep" else section_of(mapping)
        typer.echo("\n" * bool(place) + heading.upper())
        is_whole &= _print(mapping, found)
    if request.engine is None:
        typer.echo("wherein: Ideas for dependent claims need a model: see --engine.", err=True)
    return is_whole


def _print(mapping: Mapping, found: list["Suggestion"]) -> bool:
    """The label and the citation go with the text, so that redirecting it cannot lose them."""
    for place, each in enumerate(found):
        labels = [IDEA] * (each.source == "model") + [f"See {cite.label}." for cite in each.cites]
        typer.echo("\n" * bool(place) + "\n".join([each.text, *(f"({label})" for label in labels)]))
        for note in each.notes:
            typer.echo(f"wherein: {note}", err=True)
    if not found:
        typer.echo(f"wherein: {why_none(mapping)}", err=True)
    return bool(found)
