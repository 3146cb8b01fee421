"""Writing a web page from a template. A page is one file, with no script and nothing to fetch."""

from functools import cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from huntbox.core.wording import counted
from huntbox.storage.output import text_output
from huntbox.terminal.console import printable


def write_page(path: Path, package: str, template: str, **data: object) -> None:
    """Fill in a template from the package's `templates` folder. It may extend our `page.html`."""
    page = _templates(package).get_template(template).generate(counted=counted, **data)
    with text_output(path) as file:
        file.writelines(page)


@cache
def _templates(package: str) -> Environment:
    """Return the package's templates, in which every value is escaped."""
    return Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("huntbox.storage")]),
        autoescape=True,
        finalize=_without_control_characters,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def _without_control_characters(value: object) -> object:
    """Spell out the control characters in a text on the page, but keep its lines and tabs."""
    if not isinstance(value, str) or hasattr(value, "__html__"):  # A macro's result is safe.
        return value
    return "\n".join(map(printable, value.expandtabs(4).split("\n")))
