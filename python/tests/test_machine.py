import base64
import copy
import gzip
import inspect
import json
import multiprocessing
import os
import pickle
import signal
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import wheelwork


def hash_at(machine, time):
    machine.advance_to(time)
    return machine.state()["hash"]


def test_it_is_installed_with_its_types_and_its_version(root):
    folder = Path(wheelwork.__file__).parent
    assert root not in folder.parents
    assert (folder / "py.typed").exists()
    assert (folder / "_core.pyi").exists()
    assert wheelwork.__version__ == json.loads((root / "package.json").read_text())["version"]
    assert all(member.__doc__ for name, member in inspect.getmembers(wheelwork.Machine) if not name.startswith("_"))


@pytest.mark.parametrize("name", ["gearbox", "clock", "jack", "motor"])
def test_it_reaches_the_hash_of_the_command_line(name, command_line):
    assert hash_at(wheelwork.Machine(name), 3) == command_line("run", name, "--until", "3")["hash"]


def test_a_run_gives_arrays_of_the_closed_form(swing):
    machine = wheelwork.Machine(swing, {"k": np.float32(8)})
    table = machine.run(until="1050 ms", every=0.1, watch=["disc.angle", "disc.speed"])
    np.testing.assert_allclose(table["time"], [*np.arange(11) / 10, 1.05])
    np.testing.assert_allclose(table["disc.angle"], 0.1 * np.cos(2 * table["time"]), atol=1e-9)
    np.testing.assert_allclose(machine.run(2, watch="disc.speed")["disc.speed"], -0.2 * np.sin([2.1, 4]), atol=1e-9)


def test_a_path_text_and_bytes_open_alike_and_a_table_is_found_beside_its_file(swing, tmp_path):
    swing["elements"]["hand"]["torque"] = {"table": [[0, 0], [1, 3]]}
    expected = hash_at(wheelwork.Machine(swing), 2)
    text = json.dumps(swing)
    swing["elements"]["hand"]["torque"] = {"table": "push.csv"}
    (tmp_path / "push.csv").write_text("t;T\n0;0\n1;3,0\n")
    (tmp_path / "swing.json").write_text(json.dumps(swing), encoding="utf-16")
    for source in [text, text.encode(), tmp_path / "swing.json", str(tmp_path / "swing.json")]:
        assert hash_at(wheelwork.Machine(source), 2) == expected


def test_a_control_is_the_same_as_commands(swing):
    controlled, commanded = wheelwork.Machine(swing), wheelwork.Machine(swing)
    read, write = controlled.watch("disc.speed"), controlled.control("hand.torque")
    for _ in range(60):
        torque = -3 * read() + 0.5
        write(torque)
        commanded.set({"element": "hand", "command": {"torque": torque[0]}})
        controlled.step(1 / 60)
        commanded.step(1 / 60)
    assert controlled.time == 1
    assert controlled.state() == commanded.state()
    assert hash_at(wheelwork.Machine(controlled.document()), 1) == controlled.state()["hash"]


def test_errors_are_exceptions_with_the_same_messages(swing, command_line):
    with pytest.raises(wheelwork.InputError) as refusal:
        wheelwork.Machine("clock", settings={"pendulum.length": "2 kg"})
    assert str(refusal.value) in command_line("check", "clock", "--set", "pendulum.length=2 kg")
    assert type(pickle.loads(pickle.dumps(refusal.value))) is wheelwork.InputError
    machine = wheelwork.Machine(swing)
    for wrong in [{"until": -1}, {"until": 1, "every": 0}, {"until": 1, "watch": "disc.spede"}, {"until": np.nan}]:
        with pytest.raises(ValueError, match=r"until|every|spede"):
            machine.run(**wrong)
    assert machine.time == 0
    swing["elements"]["hand"]["torque"] = "=1 + disc.speed^4"
    with pytest.raises(wheelwork.RunError):
        wheelwork.Machine(swing, {"k": 0}).run(100)


def test_a_machine_pickles_and_runs_in_other_processes_and_threads():
    machine = wheelwork.Machine("jack")
    machine.advance_to(1)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        elsewhere = pool.submit(wheelwork.Machine.run, machine, 5, watch="jack.angle").result()
    with ThreadPoolExecutor(4) as pool:
        hashes = set(pool.map(lambda one: hash_at(one, 5), [copy.deepcopy(machine), machine, machine, machine]))
    assert hashes == {hash_at(wheelwork.Machine("jack"), 5)}
    assert elsewhere["jack.angle"][-1] == machine.state()["elements"]["jack"]["angle"]


def test_another_thread_runs_during_a_run_and_can_interrupt_it():
    machine = wheelwork.Machine("clock")
    # A shell starts a background job with this signal ignored, and Python then sets no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        machine.run(until="8 days")
    assert 0 < machine.time < 8 * 86400


def test_a_gearbox_takes_a_model_of_ones_own():
    class Fixed:
        def pre(self, h, coupling):
            return {"ratio": 4, "capacity": np.inf}

        def post(self, h, coupling):
            self.speed = coupling.output_speed

        def command(self, command):
            raise LookupError(command["gear"])

        def state(self):
            return {"speed": getattr(self, "speed", 0)}

    elements = {
        "a": {"kind": "shaft", "inertia": 1},
        "b": {"kind": "shaft", "inertia": 16},
        "push": {"kind": "torque", "on": "a", "torque": 8},
        "box": {"kind": "gearbox", "input": "a", "output": "b"},
    }
    machine = wheelwork.Machine({"format": 1, "elements": elements}, models={"box": Fixed()})
    machine.advance_to(1)
    assert machine.state()["models"]["box"]["speed"] == pytest.approx(1)
    with pytest.raises(LookupError, match="7"):
        machine.set({"element": "box", "command": {"gear": 7}})
    assert machine._repr_html_() is None


def test_a_notebook_shows_a_link_that_holds_the_run(swing):
    machine = wheelwork.Machine(swing)
    machine.advance_to(2)
    address, data = machine.link("https://example.org/site/").split("#run=1.")
    run = json.loads(gzip.decompress(base64.urlsafe_b64decode(data + "==")))
    assert address == "https://example.org/site/workbench/"
    assert hash_at(wheelwork.Machine(run["document"]), run["time"]) == run["hash"]
    assert "A &lt;b&gt;swing" in machine._repr_html_()
