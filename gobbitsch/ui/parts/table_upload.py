"""Opens a table that a user uploads, without keeping any page waiting."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from gobbitsch.base.errors import GobbitschError
from gobbitsch.base.tables.spreadsheets import LARGEST_WORKBOOK, is_workbook, read_table
from gobbitsch.ui.actions import UploadBytes
from gobbitsch.ui.tasks import Heavy, Tasks, one_slice

T = TypeVar("T")
OPENING = "opening"


@dataclass(frozen=True)
class UploadTable(UploadBytes):
    limit: ClassVar[int] = LARGEST_WORKBOOK


def open_table(
    tasks: Tasks, upload: UploadTable, parse: Callable[[str], T], take: Callable[[T], None]
) -> None:
    """Parse an uploaded table. The worker reads workbooks, so `parse` must be picklable."""
    tasks.cancel(OPENING)
    if is_workbook(upload.data):
        job = one_slice(_read, upload.data, upload.file_name, parse)
        tasks.work(OPENING, Heavy(job, needs="spreadsheets"), take)
    else:
        take(_read(upload.data, upload.file_name, parse))


def _read(data: bytes, file_name: str, parse: Callable[[str], T]) -> T:
    try:
        return read_table(data, parse)
    except GobbitschError as error:
        raise error.at(file=file_name) from None
