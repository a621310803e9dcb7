"""Read drawing files and parts lists."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib import import_module
from itertools import islice
from pathlib import Path, PurePath
from types import ModuleType

from wherein.draft.model import Draft
from wherein.drawings.merging import merge_figures
from wherein.drawings.model import Drawings, DrawnFigure, Progress, Refusal
from wherein.drawings.upload import MAX_BYTES, Upload, no_such_sheet
from wherein.errors import BadInput

# Each reader is a module, imported when it is needed. A drawing's has `sheets(upload)`, which
# gives shapes, and `ADVICE` for a file with no figures; `render(upload, page)` is optional.
# A parts list's has `read(upload)`, which gives figures.
READERS = {
    "parts.text": ".csv .tsv .txt",
    "parts.workbook": ".xlsx .xlsm",
    "diagrams.powerpoint": ".pptx",
    "diagrams.visio": ".vsdx",
    "diagrams.drawio": ".drawio .dio .xml",
    "diagrams.svg": ".svg",
    "diagrams.dxf": ".dxf",
    "diagrams.pdf": ".pdf",
    "scans.images": ".tif .tiff .png .jpg .jpeg",
}

_EXPORT_INSTEAD = {
    ".dwg .dwf": "export it from the CAD program as DXF or PDF",
    ".vsd .vdx": "save it from Visio as .vsdx",
    ".ppt .pps .odp .key": "save it as .pptx or PDF",
    ".xls .ods .numbers": "save it as .xlsx or CSV",
    ".doc .docx .odt .rtf": "export the drawings as PDF, or paste the parts list as text",
    ".odg .ai .eps .cdr .emf .wmf": "export it as SVG or PDF",
}


def read_drawings(
    paths: Iterable[Path | str], draft: Draft | None = None, progress: Progress | None = None
) -> Drawings:
    """The figures of these files, merged, and a refusal for each file that was not read."""
    drawings = read_each(paths, draft, progress)
    return Drawings(merge_figures(drawings.figures, draft), drawings.refusals)


def read_each(
    paths: Iterable[Path | str], draft: Draft | None = None, progress: Progress | None = None
) -> Drawings:
    """The same, but with each figure as its own file gives it."""
    figures: list[DrawnFigure] = []
    refusals = []
    for path in paths:
        try:
            figures += read_drawing(str(path), _load(Path(path)), draft, progress)
        except BadInput as error:
            refusals.append(Refusal(str(path), str(error)))
    return Drawings(tuple(figures), tuple(refusals))


def read_drawing(
    name: str, data: bytes, draft: Draft | None = None, progress: Progress | None = None
) -> tuple[DrawnFigure, ...]:
    """One file's figures, with only the names that it gives. The draft settles doubtful OCR.

    Raises BadInput with a reason that leaves the file's name to the caller.
    """
    known = frozenset(component.numeral for component in draft.components) if draft else frozenset()
    with _reader(name, data) as reader:
        upload = Upload(name, data, known, progress)
        if hasattr(reader, "read"):
            return tuple(reader.read(upload))
        from wherein.drawings.sheets.figures import figures_of

        return tuple(figures_of(upload, reader.sheets(upload), reader.ADVICE))


def read_parts_list(text: str, name: str = "pasted parts list") -> tuple[DrawnFigure, ...]:
    """The figures of a list that was typed, or copied from Excel or Word. Raises BadInput."""
    from wherein.drawings.parts.text import read_text

    return tuple(read_text(text, name))


def render_sheet(name: str, data: bytes, page: int = 0, turn: int = 0) -> bytes:
    """A sheet as PNG, on which a reading's box falls. Pass a figure's `page` and `turn`."""
    from wherein.drawings.preview import as_png, sketch
    from wherein.drawings.sheets.shapes import upright

    with _reader(name, data) as reader:
        upload = Upload(name, data)
        if hasattr(reader, "render"):
            return as_png(reader.render(upload, page), turn)
        sheets = reader.sheets(upload) if hasattr(reader, "sheets") and page >= 0 else ()
        for sheet in islice(sheets, max(page, 0), None):
            return as_png(sketch(upright(sheet)))
        raise no_such_sheet(page)


def _load(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"it cannot be opened ({error.strerror})") from None


@contextmanager
def _reader(name: str, data: bytes) -> Iterator[ModuleType]:
    suffix = PurePath(name).suffix.lower()
    module = next((module for module, kinds in READERS.items() if suffix in kinds.split()), None)
    if module is None:
        raise BadInput(_unsupported(suffix))
    if not data:
        raise BadInput("the file is empty")
    if len(data) > MAX_BYTES:
        raise BadInput(f"it is larger than {MAX_BYTES // 10**6} MB. Split it into smaller files")
    reader = import_module(f"wherein.drawings.{module}")
    try:
        yield reader
    except BadInput:
        raise
    except Exception as error:
        # Each library fails in ways of its own on a damaged file, and may quote the file.
        raise BadInput(
            f"it is damaged, or is not a {suffix} file ({type(error).__name__}). Save it again"
        ) from error


def _unsupported(suffix: str) -> str:
    for kinds, advice in _EXPORT_INSTEAD.items():
        if suffix in kinds.split():
            return f"{suffix} files cannot be read: {advice}"
    kinds = ", ".join(" ".join(READERS.values()).split())
    return f"this kind of file cannot be read. Use one of {kinds}"
