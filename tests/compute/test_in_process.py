from random import Random

import numpy as np
import pytest

from askproof.compute import contract, in_process, runner, runtime
from askproof.compute.arguments import check_arguments
from askproof.compute.runtime import TRUSTED_KEY
from askproof.spec.errors import AskproofError

NPV = {"rate": 0.1, "cashflows": [-1000, 300, 420, 560, 680]}


def attempt(run, name, arguments):
    try:
        return repr(run(contract.entries()[name], arguments, None, 60))
    except AskproofError as error:
        return error.code, error.message


@pytest.mark.parametrize("name", sorted(in_process.CLOSED_FORMS))
def test_a_closed_form_gives_what_the_worker_does(name):
    operation, dice = contract.operation(name), Random(name)
    request = operation.example_request()
    example = check_arguments(operation, request.get("args", ()), request.get("kwargs", {}))
    assert in_process.reply(name, example)

    def varied(value):
        if isinstance(value, list):
            return list(map(varied, value))
        return value * dice.choice([1, 1, 1, 2, 0, -1, 1e-300, 1e300]) if isinstance(value, float) else value

    for _ in range(40):
        arguments = {key: varied(value) for key, value in example.items()}
        assert attempt(runner.run, name, arguments) == attempt(runner._pool.call, name, arguments)


def test_the_callers_numpy_settings_hide_no_caution():
    with np.errstate(all="ignore"):
        arguments = {"rate": 0.0, "cashflows": [1e308, 1e308]}
        computed = runner.run(contract.entries()["finance.npv"], arguments, None, 60)
    assert "overflow" in computed.notes[0].text


def test_a_worker_gets_long_input_and_whatever_a_signature_vouches_for(monkeypatch):
    assert in_process.reply("finance.npv", NPV)
    assert not in_process.reply("finance.npv", NPV | {"cashflows": [1] * (in_process.MAX_NUMBERS + 1)})
    assert not in_process.reply("finance.irr", {"cashflows": NPV["cashflows"]})
    monkeypatch.setenv(TRUSTED_KEY, "key.pub")
    monkeypatch.setattr(runtime, "_check_manifest", lambda key: None)
    monkeypatch.setattr(runner._pool, "call", lambda *call: "from a worker")
    assert runner.run(contract.entries()["finance.npv"], NPV, None, 60) == "from a worker"


def test_a_worker_gets_all_calls_beside_a_stray_library(tmp_path, monkeypatch):
    (tmp_path / "numpy.py").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(in_process, "_has_stray_library", in_process._has_stray_library.__wrapped__)
    assert not in_process.reply("finance.npv", NPV)
