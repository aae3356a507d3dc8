"""What the studio writes where the author has written nothing yet."""

import secrets
from typing import Any

from kidsudoku import YamlDocument

STAGES_FILE = "stages/stages.yaml"


def new_seed() -> int:
    return secrets.randbelow(900_000) + 100_000


def yaml_text(keys: dict[str, Any]) -> str:
    return YamlDocument(b"", "new.yaml").with_keys({(key,): value for key, value in keys.items()}).data.decode()
