"""One self-contained page, with no scripts. Jinja escapes every value."""

from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from conformance.core.scenario import MUTATIONS
from conformance.diagnose.audit import Audit
from conformance.report import audit_text, bug_report, matrix, picture, saving_text, wording
from conformance.report.reproduce import curl
from conformance.runner.saving import Saving
from conformance.verdict.report import Report


@cache
def _template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader("conformance.report", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=wording.plain,
    )
    return environment.get_template(name)


def audit_page(audit: Audit, passed_over: int) -> str:
    page = _template("audit.html.jinja")
    return page.render(audit=audit, passed_over=passed_over, audit_text=audit_text)


def page(reports: Sequence[Report], savings: Sequence[Saving] = ()) -> str:
    return _template("page.html.jinja").render(
        reports=reports,
        savings=savings,
        mutations=MUTATIONS,
        wording=wording,
        saving_text=saving_text,
        matrix=matrix,
        picture=picture,
        curl=curl,
        bug_report=bug_report,
    )
