"""`wherein map`: each claim feature, where it is drawn, and where it is described."""

import json
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

import typer

from wherein.cli.drawings import DrawingsOption, Format, load_drawings

if TYPE_CHECKING:
    from wherein.draft.model import Draft
    from wherein.writing.mapping import FeatureCoverage, MappedFeature, Proposal

    Covered = list[tuple[MappedFeature, FeatureCoverage]]

MOST_PARAGRAPHS = 4


def command(
    file: Annotated[Path, typer.Argument(help="The draft: DOCX, text or USPTO XML.")],
    drawings: DrawingsOption = None,
    output: Annotated[Format, typer.Option("--format", help="How to print it.")] = Format.TEXT,
) -> None:
    """Show where each claim feature is drawn, and where it is described."""
    from wherein.formats.load import load_draft
    from wherein.writing.mapping import coverage, propose_map

    draft = load_draft(file)
    feature_map = propose_map(draft, load_drawings(drawings, draft))
    found = coverage(draft, feature_map)
    covered = [(feature, found[feature.id]) for feature in feature_map.features]
    for notice in feature_map.notices:
        typer.echo(notice, err=True)
    if output is Format.JSON:
        typer.echo(json.dumps([_as_json(*each) for each in covered], indent=1))
    else:
        typer.echo(_as_text(draft, covered))


def _as_json(feature: "MappedFeature", covered: "FeatureCoverage") -> dict[str, object]:
    return {
        "claim": feature.id.claim,
        "feature": feature.id.position,
        "text": feature.text,
        "figures": covered.figures,
        "paragraphs": covered.paragraphs,
        "proposals": [_proposal_json(p, p in feature.chosen) for p in feature.proposals],
    }


def _proposal_json(proposal: "Proposal", chosen: bool) -> dict[str, object]:
    fields = asdict(proposal)
    del fields["block"], fields["more_blocks"]
    return {**fields, "blocks": proposal.blocks, "chosen": chosen}


def _as_text(draft: "Draft", covered: "Covered") -> str:
    lines = []
    for claim, features in groupby(covered, lambda each: each[0].id.claim):
        lines.append(f"Claim {claim}")
        for feature, found in features:
            lines.append(f"  {shorten(feature.text, 96, placeholder='…')}")
            lines += [f"      {line}" for line in [*_drawn(feature), _described(draft, found)]]
        lines.append("")
    drawn = sum(found.drawn for _, found in covered)
    described = sum(found.described for _, found in covered)
    features_named = "1 feature" if len(covered) == 1 else f"{len(covered)} features"
    return "\n".join([*lines, f"{features_named}: {drawn} drawn, {described} described."])


def _drawn(feature: "MappedFeature") -> list[str]:
    if feature.chosen:
        return [f"FIG. {p.figure} ({p.confidence:.0%}). {p.reason}" for p in feature.chosen]
    nearest = [f" Nearest is FIG. {p.figure}. {p.reason}" for p in feature.proposals[:1]]
    return ["No figure found." + "".join(nearest)]


def _described(draft: "Draft", found: "FeatureCoverage") -> str:
    if not found.described:
        return "Not described."
    places = [_paragraph_name(draft, index) for index in found.paragraphs[:MOST_PARAGRAPHS]]
    more = len(found.paragraphs) - len(places)
    return f"Described in {', '.join(places)}{f' and {more} more' if more else ''}."


def _paragraph_name(draft: "Draft", index: int) -> str:
    """Its number as the attorney sees it, or else its first words."""
    from wherein.draft.lines import PARAGRAPH_NUMBER, prose

    paragraph = draft.paragraphs[index]
    typed = PARAGRAPH_NUMBER.match(paragraph.text)
    number = typed[0].strip() if typed else paragraph.label
    return number or f"“{shorten(prose(paragraph), 36, placeholder='…')}”"
