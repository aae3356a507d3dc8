"""The command `publish`."""

import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from typing import Any

from kidsudoku import Campaign, Command, Console, Options, Problem, build, error, load_campaign, note, set_campaign_keys
from kidsudoku.flags import add_project_arguments
from kidsudoku.formats import encode_pcd
from kidsudoku.wording import join_words, printable, quoted

from .client import Client, add_server_flag, notes_in
from .protocol import UUID


def _configure(parser: ArgumentParser) -> None:
    parser.epilog = (
        "Anyone who can reach the server can then see and copy the campaign and its pictures. You need a token from "
        "whoever runs it, in the environment variable KS_TOKEN. `ks-build withdraw` takes a campaign off again."
    )
    add_project_arguments(parser)
    add_server_flag(parser)
    parser.add_argument("--new", action="store_true", help="publish a changed copy as your own, crediting the original")
    parser.add_argument("--theme", metavar="NAME", help="publish only this theme's pictures, and no puzzles")


def _publish(arguments: Namespace, console: Console) -> int:
    client, folder, options = Client(arguments.server), arguments.project, Options(root=arguments.root, jobs=None)
    report = build(folder, options)
    console.report(report.diagnostics)
    if not report.ok:
        console.print("Nothing was published.")
        return report.status
    campaign, _ = load_campaign(folder, options)
    campaign = _only_theme(campaign, arguments.theme) if arguments.theme else campaign
    if not _may_show_pictures(campaign, console):
        console.print("Nothing was published.")
        return 1

    if arguments.theme:
        answer = client.upload("/themes", encode_pcd(campaign))
    elif campaign.id and not arguments.new:
        answer = client.upload(f"/campaigns/{campaign.id}/versions", encode_pcd(campaign))
    else:
        credited = _with_credit(campaign, _credit(campaign, client)) if campaign.id else campaign
        by_language = {each.language: each.text for each in credited.translations if each.key == "description"}
        keys = {"description": by_language or credited.description} if campaign.id else {}
        answer = client.upload("/campaigns", encode_pcd(credited))
        if not UUID.fullmatch(str(answer.get("id"))):
            raise client.strange_answer()
        set_campaign_keys(folder, {**keys, "id": answer["id"]})
        console.print("campaign.yaml now has an `id`. Keep that line: without it, publishing makes a second campaign.")
        build(folder, options)
    console.report(notes_in(answer))
    console.print(printable(_outcome(campaign.title, answer)))
    return 0


def _may_show_pictures(campaign: Campaign, console: Console) -> bool:
    """Pictures without a licence may well be photos of children, so a person at a terminal is asked first."""
    names = [quoted(theme.name) for theme in campaign.themes if theme.atlas and not theme.license]
    if not names:
        return True
    message = f"anyone who can reach the server will be able to see and copy the pictures of {join_words(names)}"
    hint = (
        "share photos of people only if they, or their parents, agree; a `license` in theme.yaml says that you mean to"
    )
    console.report([note("public-pictures", message, hint=hint)])
    if not sys.stdin.isatty():
        return True
    print("Publish them? (y/n) ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _outcome(name: str, answer: dict[str, Any]) -> str:
    version = f", version {answer['version']}" if "version" in answer else ""
    if answer.get("status") == "pending":
        return f"Sent {name}{version}. Once the server's operator has approved it, it will be at {answer.get('url')}"
    return f"Published {name}{version}: {answer.get('url')}"


def _with_credit(campaign: Campaign, credit: str) -> Campaign:
    translations = tuple(
        replace(each, text=f"{each.text} {credit}") if each.key == "description" else each
        for each in campaign.translations
    )
    return replace(campaign, description=f"{campaign.description} {credit}".strip(), translations=translations)


def _credit(campaign: Campaign, client: Client) -> str:
    """The author has probably put their own name in by now, so the server is asked for the original's."""
    try:
        original = client.look_up(f"/campaigns/{campaign.id}")
    except Problem:
        original = {}
    source = f'"{original["title"]}"' if original.get("title") else "the campaign"
    source += f" by {original['author']}" if original.get("author") else ""
    details = ", ".join(str(each) for each in (original.get("license"), campaign.id) if each)
    return printable(f"Based on {source} ({details}).")


def _only_theme(campaign: Campaign, name: str) -> Campaign:
    themes = tuple(theme for theme in campaign.themes if theme.name == name and theme.atlas)
    if not themes:
        message = f"this campaign uses no theme of its own called {quoted(name)}"
        raise Problem(error("unknown-theme", message, hint="use the theme in a stage first"))
    resources = tuple(each for each in campaign.resources if each.name in (f"{name}.plist", f"{name}.png"))
    return Campaign(name, theme=name, themes=themes, resources=resources)


PUBLISH = Command("publish", "build a campaign, and put it on a sharing server", _configure, _publish)
