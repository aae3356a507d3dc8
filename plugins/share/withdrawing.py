"""The command `withdraw`."""

from argparse import ArgumentParser, Namespace

from kidsudoku import Command, Console, Options, Problem, error, load_campaign
from kidsudoku.flags import add_project_arguments

from .client import Client, add_server_flag, server_in
from .protocol import UUID

_BY_LINK = "give the link of its page on the server with --id"


def _configure(parser: ArgumentParser) -> None:
    parser.epilog = (
        "All its versions go, with its pictures unless they are published elsewhere too. Copies that people have "
        "downloaded stay with them. You need the token that published it, in the environment variable KS_TOKEN."
    )
    add_project_arguments(parser)
    add_server_flag(parser)
    parser.add_argument("--id", metavar="ID", help="the campaign's link or id, where you no longer have its folder")


def _withdraw(arguments: Namespace, console: Console) -> int:
    # The token belongs to the server that is set, so a link does not lead it elsewhere.
    client = Client(arguments.server, last_resort=server_in(arguments.id or ""))
    try:
        named = arguments.id or load_campaign(arguments.project, Options(root=arguments.root))[0].id
    except Problem as problem:
        unknown = error("refused", "nothing was withdrawn, because the campaign's id could not be read", hint=_BY_LINK)
        raise Problem(*problem.diagnostics, unknown) from problem
    match = UUID.search(named.lower())
    if not match:
        message = "this is no campaign's id" if arguments.id else "this campaign has no `id`, so it was not published"
        raise Problem(error("refused", message, hint=_BY_LINK))
    client.delete(f"/campaigns/{match[0]}")
    console.print("The campaign is off the server. To publish it again, first remove `id:` from its campaign.yaml.")
    return 0


WITHDRAW = Command("withdraw", "take a campaign that you published off its server", _configure, _withdraw)
