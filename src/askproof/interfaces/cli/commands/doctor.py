"""`askproof doctor`: checks the installation and the models."""

import json
from dataclasses import asdict

import typer

import askproof
from askproof.interfaces.cli.options import CommonOptions, command
from askproof.interfaces.cli.output import say


@command
def doctor(common: CommonOptions) -> None:
    """Check the contract and the numeric libraries, and try --model and --reviewer on the demo."""
    from askproof.spec.models import Models
    from askproof.tooling.doctor import try_models

    limits = Models(
        flag_at=common.flag_at,
        pass_at=common.pass_at,
        review_timeout=common.review_timeout,
        model_timeout=common.model_timeout,
    )
    findings = [
        *askproof.verify_installation(),
        *try_models(common.model, common.model_url, common.reviewer, common.reviewer_url, limits),
    ]
    healthy = all(one.ok for one in findings)
    if common.as_json:
        print(json.dumps({"status": "ok" if healthy else "error", "checks": list(map(asdict, findings))}))
    else:
        for one in findings:
            say(f"{'ok    ' if one.ok else 'FAILED'}  {one.check}: {one.detail}")
    raise typer.Exit(0 if healthy else 1)
