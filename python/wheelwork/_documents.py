"""Turns what users hand in into the JSON text that the core takes."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from . import _core

Json = dict[str, Any]
Quantity = float | str
Source = str | bytes | os.PathLike[str] | Mapping[str, Any]


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{type(value).__name__} is not a number, text, a list or a mapping")


def to_json(value: object, what: str) -> str:
    try:
        return json.dumps(value, allow_nan=False, default=_plain)
    except (TypeError, ValueError) as error:
        raise _core.InputError(f"{what}: it cannot be written as JSON. {error}") from error


def seconds(time: Quantity, field: str) -> float:
    return _core.seconds(time if isinstance(time, str) else repr(float(time)), field)


def convert(quantity: Quantity, unit: str) -> float:
    """Give a quantity such as "50 km/h" as a number in another unit, such as "mph"."""
    return _core.convert(to_json(quantity, "quantity"), unit)


def document_text(source: Source, changes: Mapping[str, object]) -> str:
    """Give the document with the changes made, and with the rows of its CSV files, which lie beside its own file."""
    folder = Path()
    # A built-in name is a bare word, and a document's text has a brace.
    if isinstance(source, os.PathLike) or (isinstance(source, str) and "{" not in source and _is_path(source)):
        folder = Path(source).parent
        source = Path(source).read_bytes()
    elif not isinstance(source, bytes):
        source = (source if isinstance(source, str) else to_json(source, "document") + "\n").encode()

    def file_named(name: str) -> bytes | None:
        return (folder / name).read_bytes() if (folder / name).is_file() else None

    return _core.document(source, [f"{path}={to_json(value, path)}" for path, value in changes.items()], file_named)


def _is_path(text: str) -> bool:
    return any(mark in text for mark in "./\\") or Path(text).is_file()
