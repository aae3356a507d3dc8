"""Puts a project's own `.po` files in the pack, and says which of its languages have no words."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from kidsudoku import Campaign, Command, Console, Context, Diagnostic, Resource, errors_in, hookimpl
from kidsudoku.flags import add_project_arguments


@hookimpl
def ks_collect_resources(campaign: Campaign, context: Context) -> Iterator[Resource | Diagnostic]:
    from .own_catalogues import own_catalogues
    from .unknown import unknown_languages, unoffered_languages

    results = [*own_catalogues(campaign, context)] if campaign.place.file else []
    yield from results
    if not errors_in(results):
        own = [each for each in (*campaign.resources, *results) if isinstance(each, Resource)]
        yield from unknown_languages(campaign, own)
    if campaign.place.file:
        yield from unoffered_languages(campaign)


@hookimpl
def ks_commands() -> Command:
    return Command("language", "write a .po file in which to reword or translate our sentences", _configure, _run)


def _configure(parser: ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", help="the language, such as en, de or cy")
    add_project_arguments(parser)


def _run(arguments: Namespace, console: Console) -> int:
    from .starting import start_catalogue

    start_catalogue(arguments.project, arguments.code, console)
    return 0
