"""A `PlayerTable` as HTML. It is rendered without a request, so all of a viewer's tabs share it."""

from django.template import Context, Template, engines
from django.utils.safestring import SafeString

from games.matches.render.language import active_language, in_language
from games.matches.render.menu import menu_of
from games.matches.render.regions import (
    Region,
    Regions,
    as_swap,
    macros,
    render,
    render_once,
    whole_html,
)
from games.matches.render.tables import PlayerTable


def page_regions(table: PlayerTable) -> Regions:
    """All of a table's page that a push can change."""
    return {"table": _table(table, ""), "menu": _menu(table)}


def table_html(table: PlayerTable, pick: str = "") -> SafeString:
    """`pick` is what a page without scripts has selected."""
    with in_language(active_language()):
        return SafeString(as_swap(whole_html(_table(table, pick))))


def menu_html(table: PlayerTable) -> SafeString:
    return SafeString(as_swap(whole_html(_menu(table))))


def refusal_html(text: str) -> SafeString:
    return fragment_html("table/refusal.html", refusal=text)


def macro_html(template: str, name: str, *values: object) -> SafeString:
    """Call a macro from outside Jinja2. One without values is rendered once for each language."""
    macro = getattr(macros(template), name)
    with in_language(active_language()):
        return SafeString(whole_html(render(macro, *values) if values else render_once(macro)))


def fragment_html(name: str, /, **values: object) -> SafeString:
    """Render a Django template that needs no request."""
    template: Template = engines["django"].engine.get_template(name)  # type: ignore[attr-defined]
    context = Context({"language": active_language(), **values}, use_l10n=False, use_tz=False)
    return template.render(context)


def _table(table: PlayerTable, pick: str) -> Region:
    public = table.public
    if table.view is None:
        waiting = fragment_html("table/waiting.html", table=table, public=public, you=table.you)
        return Region(waiting.strip(), {})
    game = macros(f"{public.game.package}/table.jinja")
    return render(macros("table/match.jinja").match, game, table, pick)


def _menu(table: PlayerTable) -> Region:
    public = table.public
    if public.settings.is_tutorial:
        menu = macros("tutorials/table.jinja").tutorial_menu
        return render_once(menu, public.id, public.game.slug)
    return render_once(macros("table/menu.jinja").table_menu, menu_of(table))
