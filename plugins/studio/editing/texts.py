"""An author's texts as they are written: plain, which counts as the campaign's own language, or by language."""

from typing import Any

from kidsudoku import Campaign
from kidsudoku.words import language_tag

Written = str | dict[str, str] | None
TEXT_KEYS = ("title", "description", "author", "license", "chapter")


def languages_of(campaign: Campaign) -> list[str]:
    """Return their tags, with the campaign's own first."""
    return list(dict.fromkeys(map(_tag, (campaign.language or "en", *campaign.languages))))


def by_tag(written: Written, own_language: str) -> dict[str, str]:
    texts = written if isinstance(written, dict) else {own_language: written or ""}
    return {_tag(name): text for name, text in texts.items() if text and isinstance(text, str)}


def with_tags(keys: dict[str, Any]) -> dict[str, Any]:
    """Spare the page the other spellings of a language, such as `Deutsch`."""
    return keys | {key: by_tag(keys[key], "") for key in TEXT_KEYS if isinstance(keys.get(key), dict)}


def with_text(campaign: Campaign, written: Written, language: str, text: str | None) -> Written:
    """Return a text with one language changed or taken out. Without a `language`, it is the campaign's own."""
    own = languages_of(campaign)[0]
    language = language or own
    texts = dict(written) if isinstance(written, dict) else by_tag(written, own)
    texts[next((name for name in texts if _tag(name) == language), language)] = text or ""
    texts = {name: each for name, each in texts.items() if each}
    return texts[own] if list(texts) == [own] else texts or None


def _tag(name: str) -> str:
    return language_tag(name) or name
