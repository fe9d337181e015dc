import pytest

from askproof.compute import contract, runner
from askproof.compute.arguments import check_arguments


@pytest.fixture
def call():
    """Runs an operation in the real worker, and gives its value."""

    def call(name, *args, seed=None, seconds=60, **kwargs):
        arguments = check_arguments(contract.operation(name), args, kwargs)
        return runner.run(contract.entries()[name], arguments, seed, seconds).value

    return call
