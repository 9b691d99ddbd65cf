"""Machines that really work: gear trains, drivelines, linkages and contacts, from Wheelwork's C++ core."""

from ._core import InputError, RunError, version
from ._documents import convert
from ._gearbox_model import Coupling, GearboxModel
from ._machine import Machine

__version__ = version()
del version

__all__ = ["Coupling", "GearboxModel", "InputError", "Machine", "RunError", "convert"]
