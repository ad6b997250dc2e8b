"""The XML files inside an xlsx or ods file, parsed as they are unpacked."""

import io
import re
import zipfile
from collections.abc import Callable
from xml.parsers import expat

from deckbuilder.errors import UserError
from deckbuilder.formats import files, zips

MAX_PARTS = 50_000
MAX_UNPACKED = 10 * files.MAX_BYTES
MAX_GROWTH = 200  # times the file's own size, past the first 10 MB

Attributes = dict[str, str]

_DIRECTORY_ENTRY = b"PK\x01\x02"


class Parts:
    def __init__(self, data: bytes) -> None:
        if data.count(_DIRECTORY_ENTRY) > MAX_PARTS:
            raise UserError(f"A spreadsheet can hold at most {MAX_PARTS:,} sheets and pictures.")
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._members = {
            each.filename.replace("\\", "/").lower(): each for each in self._archive.infolist()
        }
        self._limit = min(MAX_UNPACKED, 10 * files.MEGABYTE + MAX_GROWTH * len(data))
        self._unpacked = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    @property
    def has_pictures(self) -> bool:
        return any(re.match(r"(xl/media|pictures)/.", name) for name in self._members)

    def parse(
        self,
        name: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Call these for each element's start, its end and the text between. No tree is built."""
        member = self._members[name.lower()]
        self._unpacked += member.file_size
        if self._unpacked > self._limit:
            raise UserError(
                f"The spreadsheet unpacks to over {self._limit // files.MEGABYTE} MB: "
                "save the list as CSV."
            )
        zips.check(member, self._limit)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = text
        with self._archive.open(member) as file:
            while piece := file.read(files.MEGABYTE):
                parser.Parse(piece)
        parser.Parse(b"", True)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("A document type can define text that expands without limit.")
