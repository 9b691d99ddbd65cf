"""A user's own logic for an element of kind `gearbox`."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from ._core import InputError
from ._documents import Json, to_json


class Coupling(NamedTuple):
    """What a gearbox's model sees of its two shafts, in SI units. The torque is that on the output."""

    time: float
    input_speed: float
    output_speed: float
    torque: float
    slip: float
    locked: bool
    lost: float


class GearboxModel(Protocol):
    """Your own logic in place of the manual box."""

    def pre(self, h: float, coupling: Coupling) -> Mapping[str, float] | None:
        """Give `ratio`, `capacity` and optionally `efficiency` for the next `h` seconds, or None for neutral."""

    def post(self, h: float, coupling: Coupling) -> None:
        """Take note of the slice that has ended."""

    def command(self, command: Json) -> None:
        """Carry out a command for the element. To refuse it, raise before changing anything."""

    def state(self) -> Mapping[str, Any]:
        """Give what the machine's state shows as `models.NAME`."""


class Bridge:
    """The object that the core calls."""

    def __init__(self, name: str, model: GearboxModel) -> None:
        for method in ("pre", "post", "command", "state"):
            if not callable(getattr(model, method, None)):
                raise InputError(f"models.{name}.{method}: it is not a function.")
        self._name = name
        self._model = model

    def pre(self, h: float, *coupling: Any) -> tuple[float, float, float]:
        relation = self._model.pre(h, Coupling(*coupling))
        if relation is None:
            return 1, 0, 1
        try:
            return float(relation["ratio"]), float(relation["capacity"]), float(relation.get("efficiency", 1))
        except (KeyError, TypeError, ValueError) as error:
            raise InputError(
                f"models.{self._name}.pre: it must return ratio and capacity as numbers, or None for neutral."
            ) from error

    def post(self, h: float, *coupling: Any) -> None:
        self._model.post(h, Coupling(*coupling))

    def command(self, command: str) -> None:
        self._model.command(json.loads(command))

    def state(self) -> str:
        return to_json(self._model.state() or {}, f"models.{self._name}.state")
