"""`wherein draft`: a copy of the draft with its detailed description written."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Annotated

import typer

from wherein.cli.drawings import DrawingsOption, load_drawings
from wherein.cli.writing_options import (
    BoldOption,
    EngineOption,
    NounOption,
    VoiceOption,
    best_paragraphs,
    chosen_writer,
    house_style,
)
from wherein.errors import BadInput

if TYPE_CHECKING:
    from wherein.drawings.model import DrawnFigure
    from wherein.writing.description import Description
    from wherein.writing.mapping import FeatureMap


def command(
    file: Annotated[Path, typer.Argument(help="The draft: DOCX, text or USPTO XML.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The DOCX file to write.")],
    drawings: DrawingsOption = None,
    tracked: Annotated[bool, typer.Option("--tracked", help="Write tracked changes.")] = False,
    engine: EngineOption = None,
    noun: NounOption = None,
    voice: VoiceOption = None,
    bold_numerals: BoldOption = None,
) -> None:
    """Write the detailed description into a copy of the draft."""
    from wherein.draft.model import SectionKind
    from wherein.formats.docx_out import Addition, as_docx, insert_paragraphs, renumbering_note
    from wherein.formats.files import read_file, write_atomically
    from wherein.formats.load import draft_from_bytes
    from wherein.writing.briefs import brief_descriptions
    from wherein.writing.candidates.inputs import inputs_of_paragraphs
    from wherein.writing.description import write_description
    from wherein.writing.mapping import propose_map

    style, writer = house_style(noun, voice, bold_numerals), chosen_writer(engine)
    _check_output(output, [file, *(drawings or ())])
    source = as_docx(read_file(file), str(file))
    draft = draft_from_bytes(source, str(file))
    figures = load_drawings(drawings, draft)
    feature_map = propose_map(draft, figures)
    briefs = brief_descriptions(draft, figures)
    description = write_description(draft, figures, style, feature_map)
    additions = [Addition(SectionKind.BRIEF_DESCRIPTION, brief.text) for brief in briefs]
    paragraphs = list(description.paragraphs)
    if writer:
        all_inputs = inputs_of_paragraphs(paragraphs, draft, feature_map, style)
        paragraphs = [best.paragraph for best in best_paragraphs(writer, all_inputs)]
    for paragraph in paragraphs:
        bold = paragraph.numerals if style.bold_numerals else ()
        additions.append(
            Addition(
                SectionKind.DETAILED_DESCRIPTION, paragraph.text, bold=bold, marked=paragraph.added
            )
        )
    result = insert_paragraphs(source, additions, tracked=tracked)
    write_atomically(output, result)
    for notice in feature_map.notices:
        typer.echo(notice, err=True)
    typer.echo(f"Wrote {_count(len(additions), 'paragraph')} to {output}.")
    if any(paragraph.added for paragraph in paragraphs):
        typer.echo("Words that the model added are highlighted in yellow: check each.")
    if briefs:
        typer.echo(f"Brief descriptions added: {_figures([brief.figure for brief in briefs])}")
    for line in _summary(description, feature_map, figures):
        typer.echo(line)
    if note := renumbering_note(result):
        typer.echo(note)


def _check_output(output: Path, inputs: Sequence[Path]) -> None:
    if output.suffix.lower() != ".docx":
        raise BadInput(f"{output}: the output is a Word file, so its name must end in .docx")
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise BadInput(f"{output}: choose another name, so that the original is kept")


def _summary(
    description: "Description", feature_map: "FeatureMap", figures: Sequence["DrawnFigure"]
) -> Iterator[str]:
    described = dict.fromkeys(p.figure for p in description.paragraphs if p.figure)
    if described:
        yield f"Figures described: {_figures(list(described))}"
    counts = {
        "written": len(description.written),
        "already described": len(description.described),
        "covered by a parallel claim": len(description.parallel),
    }
    shares = ", ".join(f"{count} {how}" for how, count in counts.items() if count)
    yield f"Claim features: {len(feature_map.features)} ({shares})"
    if not feature_map.figures:
        yield "No figure is listed or drawn. Give the drawings or a parts list with --drawings."
    elif feature_map.undrawn:
        yield "Not drawn in any figure:"
        for feature in feature_map.undrawn:
            yield f"  claim {feature.id.claim}: {shorten(feature.text, 86, placeholder=' ...')}"
    unnamed = dict.fromkeys(c.numeral for f in figures for c in f.components if not c.name)
    if unnamed:
        yield f"Drawn without a name, and so not described: {', '.join(unnamed)}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _figures(numbers: Sequence[str]) -> str:
    return f"FIG{'S' * (len(numbers) > 1)}. {', '.join(numbers)}"
