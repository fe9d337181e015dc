import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from askproof.spec.errors import AskproofError, Rejected

FLOWS = [-1000, 300, 420, 560, 680]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="the memory limit is Linux's")


@pytest.mark.parametrize(
    ("name", "kwargs", "code"),
    [
        (
            "optimization.queue",
            {"arrival_rate": 1, "service_rate": 1, "servers": 10**15, "seconds": 0.3},
            "timeout",
        ),
        ("arrays.linspace", {"start": 0, "stop": 1, "num": 6_000_000}, "output_too_large"),
        pytest.param("linalg.hilbert", {"n": 30_000}, "memory_limit", marks=linux_only),
        pytest.param("text.lpad", {"strings": ["a"] * 9, "width": 10**9}, "memory_limit", marks=linux_only),
    ],
)
def test_a_runaway_call_gives_a_typed_error_and_the_next_works(call, name, kwargs, code):
    with pytest.raises(AskproofError) as caught:
        call(name, **kwargs)
    assert caught.value.code == code
    assert call("stats.sum", FLOWS) == 960


@linux_only
def test_an_interrupted_call_does_not_answer_the_next(call):
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        with pytest.raises(KeyboardInterrupt):
            call("optimization.queue", 1, 1, 10**15)
    finally:
        signal.signal(signal.SIGALRM, previous)
    assert call("stats.sum", [1, 2]) == 3


def test_threads_get_their_own_answers(call):
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda k: call("stats.sum", [k, k]), range(200))) == list(range(0, 400, 2))


@linux_only
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_has_its_own_worker(call):
    call("stats.sum", [1])
    if (child := os.fork()) == 0:
        os._exit(int(call("stats.sum", [3, 4])))
    assert call("stats.sum", [1, 2]) == 3
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7


@pytest.mark.parametrize(
    ("args", "kwargs", "cause"),
    [
        (["10%", FLOWS], {}, "rate needs a finite number"),
        ([True, FLOWS], {}, "rate needs a finite number"),
        ([10**5000, FLOWS], {}, "rate needs a finite number"),
        ([0.1, [1, None]], {}, "not null"),
        ([0.1, [1, float("nan")]], {}, "not nan"),
        ([0.1, [[1], [2]]], {}, "not this list"),
        ([0.1], {}, "Missing cashflows"),
        ([0.1, FLOWS, 3], {}, "3 positional arguments"),
        ([0.1, FLOWS], {"rate": 0.2}, "given twice"),
        ([0.1, FLOWS], {"out": "file"}, "no parameter 'out'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unfit_arguments_are_named(call, args, kwargs, cause):
    with pytest.raises(Rejected, match=cause):
        call("finance.npv", *args, **kwargs)
