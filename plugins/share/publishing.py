"""The command `publish`."""

import re
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from typing import Any

from kidsudoku import Campaign, Command, Console, Options, Problem, build, error, load_campaign, set_campaign_keys
from kidsudoku.flags import add_project_arguments
from kidsudoku.formats import encode_pcd
from kidsudoku.wording import printable, quoted

from .client import Client, add_server_flag

UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def _configure(parser: ArgumentParser) -> None:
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

    if arguments.theme:
        answer = client.upload("/themes", encode_pcd(_only_theme(campaign, arguments.theme)))
    elif campaign.id and not arguments.new:
        answer = client.upload(f"/campaigns/{campaign.id}/versions", encode_pcd(campaign))
    else:
        keys = {"description": _with_credit(campaign, client)} if campaign.id else {}
        description = keys.get("description", campaign.description)
        answer = client.upload("/campaigns", encode_pcd(replace(campaign, description=description)))
        if not UUID.fullmatch(str(answer.get("id"))):
            raise client.strange_answer()
        set_campaign_keys(folder, {**keys, "id": answer["id"]})
        build(folder, options)
    console.print(printable(_outcome(arguments.theme or campaign.title, answer)))
    return 0


def _outcome(name: str, answer: dict[str, Any]) -> str:
    version = f", version {answer['version']}" if "version" in answer else ""
    if answer.get("status") == "pending":
        return f"Sent {name}{version}. Once the server's operator has approved it, it will be at {answer.get('url')}"
    return f"Published {name}{version}: {answer.get('url')}"


def _with_credit(campaign: Campaign, client: Client) -> str:
    """The author has probably put their own name in by now, so the server is asked for the original's."""
    try:
        original = client.look_up(f"/campaigns/{campaign.id}")
    except Problem:
        original = {}
    source = f'"{original["title"]}"' if original.get("title") else "the campaign"
    source += f" by {original['author']}" if original.get("author") else ""
    details = ", ".join(str(each) for each in (original.get("license"), campaign.id) if each)
    return f"{campaign.description} {printable(f'Based on {source} ({details}).')}".strip()


def _only_theme(campaign: Campaign, name: str) -> Campaign:
    themes = tuple(theme for theme in campaign.themes if theme.name == name and theme.atlas)
    if not themes:
        message = f"this campaign uses no theme of its own called {quoted(name)}"
        raise Problem(error("unknown-theme", message, hint="use the theme in a stage first"))
    resources = tuple(each for each in campaign.resources if each.name in (f"{name}.plist", f"{name}.png"))
    return Campaign(name, theme=name, themes=themes, resources=resources)


PUBLISH = Command("publish", "build a campaign, and put it on a sharing server", _configure, _publish)
