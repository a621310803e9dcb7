"""A file on its way to a reader, and the limits that all readers share."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from zipfile import ZipFile

from wherein.drawings.model import Progress
from wherein.errors import BadInput

MAX_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 200_000_000
MAX_SHEETS = 200
MAX_SHAPES = 50_000  # on a sheet
MAX_TEXTS = 2000
WORKING_SIDE = 3300  # pixels along a sheet that is read by OCR: Letter at 300 dpi

_MAX_PART_BYTES = 20_000_000
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes
    known_numerals: frozenset[str] = frozenset()  # the draft's, which settle doubtful readings
    progress: Progress | None = None

    def sheets(self, count: int) -> Iterator[int]:
        """Each sheet's index, with progress reported as it is read."""
        if count > MAX_SHEETS:
            raise BadInput(f"it has {count} sheets. Split it into files of up to {MAX_SHEETS}")
        for index in range(count + 1):
            if self.progress:
                self.progress(self.name, index, count)
            if index < count:
                yield index

    def package(self) -> BytesIO:
        """The data, once it is known to be an Office package of a bearable size."""
        if self.data.startswith(_OLE_SIGNATURE):
            raise BadInput(
                "it is protected by a password, or is in an old binary format. "
                "Save a copy in the current format, without a password"
            )
        with ZipFile(BytesIO(self.data)) as package:
            if sum(entry.file_size for entry in package.infolist()) > MAX_UNPACKED_BYTES:
                raise BadInput(f"it unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB")
            for entry in package.infolist():
                if entry.filename.endswith(".xml") and entry.file_size > _MAX_PART_BYTES:
                    raise BadInput(f"a sheet unpacks to more than {_MAX_PART_BYTES // 10**6} MB")
        return BytesIO(self.data)


def check_shapes(count: int) -> None:
    if count > MAX_SHAPES:
        raise BadInput(f"it has more than {MAX_SHAPES:,} shapes. Export it as PDF, TIFF or PNG")


def no_such_sheet(page: int) -> BadInput:
    return BadInput(f"it has no sheet {page + 1}")
