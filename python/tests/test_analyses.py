import contextlib
import io
import re
import zipfile

import numpy as np
import pytest
import wheelwork


def test_modes_response_and_matrices_are_those_of_the_closed_form(swing):
    machine = wheelwork.Machine(swing, settings={"spring.damping": 2})
    assert machine.modes()["modes"][0]["damping_ratio"] == pytest.approx(0.1)
    model = machine.linearise("hand.torque", "disc.angle")
    np.testing.assert_allclose(model["A"], [[0, 1], [-25, -1]], atol=1e-10)
    assert machine.linearise()["B"].shape == (2, 0)
    response = machine.response("hand.torque", "disc.angle", (0.1, "10 Hz", 7))
    s = 2j * np.pi * np.geomspace(0.1, 10, 7)
    np.testing.assert_allclose(response["gain"] * np.exp(1j * response["phase"]), 1 / (2 * s * s + 2 * s + 50))


def test_an_analysis_has_the_bits_of_the_command_line(command_line):
    machine = wheelwork.Machine("motor")
    machine.advance_to(1)
    assert machine.modes() == command_line("modes", "motor", "--at", "1")


def test_a_fit_takes_arrays_and_its_progress_can_end_it(swing):
    time = np.linspace(0, 3, 100)
    data = {"time": time, "Angle [deg]": np.degrees(0.1 * np.cos(6 * time))}
    machine = wheelwork.Machine(swing)
    result = machine.fit(data, "k", columns={"Angle": "disc.angle"})
    assert result["fitted"][0]["value"] == pytest.approx(72)
    assert wheelwork.Machine(result["document"]).statistics("disc.speed", 2)["disc.speed"]["max"] == pytest.approx(0.6)
    with pytest.raises(ZeroDivisionError):
        machine.fit(data, "k", columns={"Angle": "disc.angle"}, progress=lambda step: step["runs"] / 0)


def test_a_model_is_exported_by_its_ending(tmp_path):
    machine = wheelwork.Machine("printed-clock")
    machine.export(tmp_path / "clock.3MF", lite=True)
    assert b'name="barrel/wheel"' in zipfile.ZipFile(tmp_path / "clock.3MF").read("3D/3dmodel.model")
    with pytest.raises(wheelwork.InputError, match="obj"):
        machine.export(tmp_path / "clock.obj")
    assert not (tmp_path / "clock.obj").exists()


def test_the_manual_s_programs_print_what_their_comments_say(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = [page.read_text() for page in [root / "README.md", *sorted(root.glob("docs/*.md"))]]
    assert sum("```python" in page for page in pages) >= 2
    for page in pages:
        # A page's programs go on from each other.
        names = {}
        for code in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                exec(code, names)
            assert printed.getvalue().splitlines() == re.findall(r"print\(.*\)  # (.*)", code)
