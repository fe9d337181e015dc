"""Reports: Markdown whose figures are pinned questions, built into a file that its reader can verify."""

from askproof.compute.runtime import sign_manifest
from askproof.proof.signatures import generate_key, read_private_key, sign_outcome
from askproof.reports.build import Report, build_file, build_pins
from askproof.reports.pins import Pin
from askproof.reports.source import ReportError
from askproof.reports.verify import Verdict, verify

__all__ = [
    "Pin",
    "Report",
    "ReportError",
    "Verdict",
    "build_file",
    "build_pins",
    "generate_key",
    "read_private_key",
    "sign_manifest",
    "sign_outcome",
    "verify",
]
