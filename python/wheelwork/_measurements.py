"""Gives measured data as the CSV that a fit reads."""

import csv
import io
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from ._core import InputError


class Columns(Protocol):
    """Numbers by heading, as a dict of arrays or a pandas DataFrame has them."""

    def keys(self) -> Iterable[str]: ...
    def __getitem__(self, heading: str, /) -> Any: ...


Data = str | bytes | os.PathLike[str] | Columns


def csv_bytes(data: Data) -> bytes:
    if isinstance(data, bytes):
        return data
    if isinstance(data, str) and "\n" in data:
        return data.encode()
    if isinstance(data, str | os.PathLike):
        return Path(data).read_bytes()
    headings = list(data.keys())
    columns = [np.ravel(data[heading]).tolist() for heading in headings]
    if len({len(column) for column in columns}) > 1:
        raise InputError("data: its columns are not all of one length.")
    text = io.StringIO()
    csv.writer(text).writerows([headings, *zip(*columns, strict=True)])
    return text.getvalue().encode()
