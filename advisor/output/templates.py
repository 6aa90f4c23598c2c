"""Rendering the files in `templates/`."""

from functools import cache

from jinja2 import Environment, FunctionLoader, StrictUndefined

from advisor.output import text
from advisor.places import data_file


def render(template: str, /, **values: object) -> str:
    """Fill in a template. Values are escaped in `*.html.j2`; elsewhere, use the filters."""
    return _environment().get_template(template).render(values)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(lambda name: data_file("advisor.templates", name).read_text("utf-8")),
        autoescape=lambda name: bool(name and name.endswith(".html.j2")),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        plain=text.plain,
        md=text.markdown,
        prose=text.markdown_prose,
        wrap=text.wrap,
        counted=text.count,
        tokens=text.tokens,
        dollars=text.dollars,
        short_path=text.short_path,
    )
    return environment
