"""`askproof run`: runs a typed request."""

from askproof.interfaces.cli.options import (
    ChartFile,
    CommonOptions,
    Out,
    RequestJson,
    command,
    finish,
    read_request,
)


@command
def run(common: CommonOptions, request: RequestJson, out: Out = None, chart: ChartFile = None) -> None:
    """Run a typed request."""
    with common.connect() as analyst:
        finish(common, analyst.run(read_request(request)), out, chart)
