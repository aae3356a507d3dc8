"""Making sure that each output has one owner, and stays inside the output folder."""

from kidsudoku.formats.names import folded_name, is_safe_path
from kidsudoku.model import Artifact
from kidsudoku.wording import quoted

from ..plugins.registry import plugin_failure

_PLAIN_PATH = r'join its names with /, and let each work on Windows too: no \ : * ? " < > |, and no dot at either end'


def claim_path(artifact: Artifact, plugin: str, owners: dict[str, str]) -> None:
    """Give a plugin an output's path. `owners` holds each file, and each folder with a slash after it."""
    if not isinstance(artifact.path, str) or not isinstance(artifact.content, bytes):
        raise plugin_failure(plugin, "failed in ks_pack: an Artifact needs a path as str and content as bytes")
    if not is_safe_path(artifact.path):
        what = f"failed in ks_pack: {quoted(artifact.path)} is not a plain path inside the output folder"
        raise plugin_failure(plugin, f"{what}; {_PLAIN_PATH}")
    parts = folded_name(artifact.path).split("/")
    *folders, path = ("/".join(parts[: end + 1]) for end in range(len(parts)))
    for rival in (*folders, path, f"{path}/"):
        if rival in owners:
            other = "another of its outputs" if owners[rival] == plugin else f"an output of {quoted(owners[rival])}"
            raise plugin_failure(plugin, f"failed in ks_pack: {quoted(artifact.path)} collides with {other}")
    owners.update(dict.fromkeys([path, *(f"{folder}/" for folder in folders)], plugin))
