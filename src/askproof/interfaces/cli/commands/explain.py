"""`askproof explain`: shows a request's plan without running it."""

from askproof.interfaces.cli.options import CommonOptions, RequestJson, command, finish, read_request


@command
def explain(common: CommonOptions, request: RequestJson) -> None:
    """Check a request and show its plan, without running it."""
    with common.connect() as analyst:
        finish(common, analyst.explain(read_request(request)))
