"""One self-contained page, with no scripts. Jinja escapes every value."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from conformance.core.scenario import MUTATIONS
from conformance.report import matrix, picture, saving_text, wording
from conformance.report.reproduce import curl
from conformance.runner.saving import Saving
from conformance.verdict.report import Report


def page(reports: Sequence[Report], savings: Sequence[Saving] = ()) -> str:
    environment = Environment(
        loader=PackageLoader("conformance.report", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=wording.plain,
    )
    return environment.get_template("page.html.jinja").render(
        reports=reports,
        savings=savings,
        mutations=MUTATIONS,
        wording=wording,
        saving_text=saving_text,
        matrix=matrix,
        picture=picture,
        curl=curl,
    )
