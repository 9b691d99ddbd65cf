"""A machine document in motion."""

import base64
import gzip
import html
import json
import math
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._documents import Json, Quantity, Source, document_text, seconds, to_json
from ._gearbox_model import Bridge, GearboxModel
from ._measurements import Data, csv_bytes

Array = NDArray[np.float64]
Paths = str | Iterable[str]

# Where `npx wheelwork-site` serves the site.
_LOCAL_SITE = "http://127.0.0.1:4173/"
_MOST_NUMBERS = 500_000_000


def _listed(paths: Paths) -> list[str]:
    return [paths] if isinstance(paths, str) else list(paths)


def _parsed(text: str) -> Json:
    result: Json = json.loads(text)
    return result


class Machine:
    """A machine document in motion.

    Its state at a time depends on the document and the commands, never on the steps by which it got there. Bad input
    raises InputError and changes nothing, and a run that cannot go on raises RunError. It releases the interpreter's
    lock while it works, and it pickles with its whole state.
    """

    def __init__(
        self,
        source: Source,
        parameters: Mapping[str, Quantity] | None = None,
        *,
        settings: Mapping[str, object] | None = None,
        models: Mapping[str, GearboxModel] | None = None,
    ) -> None:
        """Open a path, a dict, a document's text or a built-in name at time 0.

        `parameters` changes those by their names, and `settings` anything by its path, such as "wheel.inertia".
        `models` gives your own logic to elements of kind `gearbox`.
        """
        changes = {f"parameters.{name}": value for name, value in (parameters or {}).items()}
        self._bridges = {name: Bridge(name, model) for name, model in (models or {}).items()}
        self._core = _core.Machine(document_text(source, {**changes, **(settings or {})}), self._bridges)

    @classmethod
    def restore(cls, snapshot: str) -> "Machine":
        """Go on from the text that `snapshot` gave."""
        machine = cls.__new__(cls)
        machine._bridges = {}
        machine._core = _core.Machine(snapshot)
        return machine

    def __reduce__(self) -> tuple[Callable[[str], "Machine"], tuple[str]]:
        return type(self).restore, (self.snapshot(),)

    @property
    def time(self) -> float:
        """The present time, in seconds."""
        return self._core.time()

    def step(self, duration: Quantity) -> None:
        """Move time forward by so much."""
        self._core.step(seconds(duration, "step") if isinstance(duration, str) else duration)

    def advance_to(self, time: Quantity) -> None:
        """Move time forward to then."""
        self._core.advance_to(seconds(time, "time"))

    def run(self, until: Quantity, every: Quantity | None = None, watch: Paths = ()) -> dict[str, Array]:
        """Run to a time, and give an array for "time" and for each watched path.

        There is a row for now, for each `every` after now, and for `until`.
        """
        start, end = self.time, seconds(until, "until")
        interval = math.inf if every is None else seconds(every, "every")
        paths = list(dict.fromkeys(["time", *_listed(watch)]))
        if interval == 0 or (end - start) / interval * len(paths) > _MOST_NUMBERS:
            raise _core.InputError(f"every: {every} makes over {_MOST_NUMBERS:,} numbers. Give a longer time.")
        inner = np.arange(1, math.ceil((end - start) / interval * (1 - 1e-12)), dtype=np.float64)
        times = np.concatenate(([start] if start < end else [], start + interval * inner, [end]))
        table = np.empty((len(paths), len(times)))
        self._core.run(paths, times, table)
        return dict(zip(paths, table, strict=True))

    def set(self, command: Mapping[str, Any]) -> None:
        """Give {"element": NAME, "command": {...}} or {"parameters": {...}} now."""
        self._core.set(to_json(command, "command"))

    def control(self, paths: Paths) -> Callable[[Iterable[float]], None]:
        """Give a function that sets these signals or parameters to SI numbers, for a command at every step."""
        control = self._core.control(_listed(paths))
        return lambda values: self._core.write(control, list(values))

    def watch(self, paths: Paths) -> Callable[[], Array]:
        """Give a function that reads these numbers of the state. It is far cheaper than `state`."""
        listed = _listed(paths)
        watch = self._core.watch(listed)

        def read() -> Array:
            values = np.empty(len(listed))
            self._core.read(watch, values)
            return values

        return read

    def state(self) -> Json:
        """Give the whole state, with its `hash`."""
        return _parsed(self._core.state())

    def report(self) -> Json:
        """Give each element's settings in SI, its figures, and the warnings."""
        return _parsed(self._core.report())

    def gradient(self, path: str) -> Json:
        """Give the state's derivative by one number of an arm, motor, part or load."""
        return _parsed(self._core.gradient(path))

    def document(self) -> Json:
        """Give the document, with every command so far in its script."""
        return _parsed(self._core.document())

    def snapshot(self) -> str:
        """Give the whole state as text."""
        return self._core.snapshot()

    def drain_events(self) -> list[Json]:
        """Give the events since the last call. The latest 10,000 are kept."""
        return list(json.loads(self._core.drain_events()))

    def dropped_events(self) -> int:
        """Count the events that were lost past those."""
        return self._core.dropped_events()

    def drain_sounds(self, gearbox: str) -> list[Json]:
        """Empty that gearbox's queue of sounds, and give what it held."""
        return list(json.loads(self._core.drain_sounds(gearbox)))

    def _analyse(self, verb: str, **options: object) -> Json:
        given = {name: value for name, value in options.items() if value is not None}
        return _parsed(_core.analyse(verb, self._core.document(), to_json(given, "options")))

    def _moment(self, at: Quantity | None) -> Quantity:
        return self.time if at is None else at

    def modes(
        self, at: Quantity | None = None, *, orders: Sequence[float] = (), of: str | None = None, watch: Paths = ()
    ) -> Json:
        """Find the natural frequencies at a time, which is now if left out. `orders` count the turns of `of`.

        Like the other analyses, it replays the document from time 0, and leaves this machine as it is.
        """
        return self._analyse("modes", at=self._moment(at), orders=orders, of=of, watch=_listed(watch))

    def response(
        self, input: str, output: str, frequencies: tuple[Quantity, Quantity, int], at: Quantity | None = None
    ) -> Json:
        """Find arrays of `frequency`, `gain` and `phase`. `frequencies` is (from, to, count), in Hz."""
        span = dict(zip(("from", "to", "count"), frequencies, strict=False))
        result = self._analyse("response", at=self._moment(at), input=input, output=output, frequencies=span)
        points = result.pop("points")
        return {key: np.array([point[key] for point in points]) for key in ("frequency", "gain", "phase")} | result

    def linearise(self, inputs: Paths = (), outputs: Paths = (), at: Quantity | None = None) -> Json:
        """Find the `states`, and the arrays `A`, `B`, `C` and `D` of the small motions."""
        inputs, outputs = _listed(inputs), _listed(outputs)
        result = self._analyse("linearise", at=self._moment(at), inputs=inputs, outputs=outputs)
        n, m, p = len(result["states"]), len(inputs), len(outputs)
        shapes = {"A": (n, n), "B": (n, m), "C": (p, n), "D": (p, m)}
        return result | {key: np.array(result[key], dtype=np.float64).reshape(shape) for key, shape in shapes.items()}

    def statistics(self, watch: Paths, until: Quantity, start: Quantity = 0) -> Json:
        """Find each path's mean, RMS and true extremes, from `start` to `until`."""
        return self._analyse("statistics", watch=_listed(watch), until=until, **{"from": start})

    def fit(
        self,
        data: Data,
        free: Paths,
        *,
        columns: Mapping[str, str] | None = None,
        progress: Callable[[Json], object] | None = None,
    ) -> Json:
        """Find the values of the `free` settings or parameters with which the run matches the data.

        The data is a CSV file, its text, a dict of arrays or a DataFrame, with "time" and paths as headings.
        `columns` gives the path for any other heading. The result's `document` has the fitted values.
        """
        options = to_json({"free": _listed(free), "columns": columns or {}}, "options")
        tell = progress or (lambda _: None)
        return _parsed(_core.fit(self._core.document(), csv_bytes(data), options, lambda step: tell(_parsed(step))))

    def verdict(self) -> Json:
        """Find whether a clock goes, how well and how long."""
        return self._analyse("verdict")

    def model_report(self) -> Json:
        """Give the sizes that were chosen for the assembled model, and the notes on it."""
        return self._analyse("model_report")

    def export(
        self,
        path: str | os.PathLike[str],
        *,
        assembled: bool = False,
        animate: Quantity = 0,
        lite: bool = False,
        part: str = "",
    ) -> None:
        """Write the model or its parts. The ending gives the format: .glb, .stl, .3mf, .dxf, .svg or .csv."""
        ending = Path(path).suffix.lower().removeprefix(".")
        file = _core.export(self._core.document(), ending, lite, part, assembled, seconds(animate, "animate"))
        Path(path).write_bytes(file)

    def link(self, site: str | None = None) -> str:
        """Give the address at which the workbench replays this run.

        The site is that of the variable WHEELWORK_SITE if left out, or else the one of `npx wheelwork-site`.
        """
        site = site or os.environ.get("WHEELWORK_SITE") or _LOCAL_SITE
        run = {"version": _core.version(), "document": self.document(), "time": self.time, "hash": self.state()["hash"]}
        data = base64.urlsafe_b64encode(gzip.compress(json.dumps(run).encode(), mtime=0)).rstrip(b"=")
        return f"{site.rstrip('/')}/workbench/#run=1.{data.decode()}"

    def __repr__(self) -> str:
        return f"<wheelwork.Machine at {self.time:g} s>"

    def _repr_html_(self) -> str | None:
        try:
            name, link = self.document().get("name") or "This machine", self.link()
        except _core.InputError:
            # A run that cannot be replayed has no link, and a notebook then shows the plain text.
            return None
        words = f"{name} at {self.time:g} s, in the workbench"
        return f'<a href="{html.escape(link)}" target="_blank">{html.escape(words)}</a>'
