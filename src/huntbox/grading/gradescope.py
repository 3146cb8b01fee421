"""Gradescope's two formats: a student's `results.json`, and the autograder's zip."""

import json
import zipfile
from importlib import metadata
from pathlib import Path

from huntbox.grading.assignment_folder import ASSIGNMENT_FILE
from huntbox.grading.feedback import NOT_CHECKED, Feedback, MarkedCheck
from huntbox.grading.feedback_text import evidence_text, explanations
from huntbox.programs.submitted_files import Files, read_submission
from huntbox.storage.output import binary_output, write_text

_PACKAGE = Path(__file__).parents[1]
_SCRIPTS = ("setup.sh", "run_autograder")
_EXECUTABLE_FILE = 0o100755 << 16


def write_results(path: Path, feedback: Feedback) -> None:
    """Write `results.json`. Its texts are marked as plain, so that none is read as HTML."""
    summary = [f"{heading}\n{body}".strip() for heading, body in explanations(feedback)]
    results = {
        **({} if feedback.mark is None else {"score": feedback.mark}),
        "output": "\n\n".join([f"{feedback.score}.", *summary]),
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "stdout_visibility": "hidden",
        "extra_data": {"status": feedback.status, "mistakes": [m.id for m in feedback.mistakes]},
        "tests": [_test(check) for check in feedback.checks],
    }
    write_text(path, json.dumps(results, indent=1) + "\n")


def write_bundle(path: Path, game: str, assignment: bytes) -> None:
    """Write the autograder. It carries this very Huntbox, so it marks as this machine does."""
    needs = [line for line in metadata.requires("huntbox") or () if "extra ==" not in line]
    package = package_files()
    files = {f"huntbox/{name}": data for name, data in package.items()}
    files |= {ASSIGNMENT_FILE: assignment, "requirements.txt": "\n".join([*needs, ""]).encode()}
    for name in _SCRIPTS:
        files[name] = package[f"grading/templates/{name}"].replace(b"@GAME@", game.encode())
    with binary_output(path) as file, zipfile.ZipFile(file, "w") as bundle:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = _EXECUTABLE_FILE
            bundle.writestr(member, data, zipfile.ZIP_DEFLATED)


def package_files() -> Files:
    """Return Huntbox's own files."""
    return read_submission(_PACKAGE)


def _test(check: MarkedCheck) -> dict[str, object]:
    """Return one check. One that was not checked is worth nothing here, and has no status."""
    result = check.result
    output = f"{result.message}\n{evidence_text(result.evidence)}".strip()
    if check.mark is None:
        output = f"{check.weight:g} marks: {NOT_CHECKED}.\n{output}".strip()
        return {"name": check.check.title, "score": 0, "max_score": 0, "output": output}
    return {
        "name": check.check.title,
        "score": check.mark,
        "max_score": check.weight,
        "status": "failed" if check.has_failed else "passed",
        "output": output,
    }
