import json
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def command_line():
    """Run the native program, and give what it prints as JSON, or else its message."""

    def run(*arguments):
        done = subprocess.run([ROOT / "build/bin/wheelwork", *arguments], capture_output=True, text=True, check=False)
        return json.loads(done.stdout) if done.returncode == 0 else done.stderr.strip()

    return run


@pytest.fixture
def swing():
    """A disc on a spring, which swings as 0.1·cos 5t."""
    return {
        "format": 1,
        "name": "A <b>swing</b>",
        "parameters": {"k": "50 N*m/rad"},
        "elements": {
            "disc": {"kind": "shaft", "inertia": 2, "angle": 0.1},
            "spring": {"kind": "spring", "a": "disc", "b": "ground", "stiffness": "=k"},
            "hand": {"kind": "torque", "on": "disc", "torque": 0},
        },
    }
