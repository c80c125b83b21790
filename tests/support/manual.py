"""The code in the README and the docs."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_BLOCK = re.compile(
    r"(?P<excused><!-- not run: .+ -->\s*\n)?^(?P<indent> *)```(?P<language>\w*)\n(?P<code>(?s:.*?))^ *```",
    re.MULTILINE,
)
_SHELL_LANGUAGES = ("sh", "bash", "shell", "console")
_COMMAND = re.compile(r"(?:^|\$\(|&& )(?P<settings>(?:\w+=\S+ )*)(?:uv run )?framegraph (?P<rest>.*)")


class Block(NamedTuple):
    language: str
    code: str
    line: int
    excused: bool


class Command(NamedTuple):
    settings: dict[str, str]
    arguments: list[str]
    output: str | None
    """The file that standard output goes to."""


def blocks(page):
    text = page.read_text(encoding="utf-8")
    for found in _BLOCK.finditer(text):
        language = "sh" if found["language"] in _SHELL_LANGUAGES else found["language"]
        code = re.sub(f"(?m)^{found['indent']}", "", found["code"])
        yield Block(language, code, text.count("\n", 0, found.start("code")) + 1, bool(found["excused"]))


def commands(block):
    """The framegraph commands of a shell block, each up to any pipe or redirection."""
    lines = iter(block.code.replace("\\\n", " ").splitlines())
    for line in lines:
        if not (found := _COMMAND.search(line.removeprefix("$ "))):
            continue
        rest = found["rest"].partition(")")[0] if found[0].startswith("$(") else found["rest"]
        while (words := _words(rest)) is None:
            rest += "\n" + next(lines)
        end = next((place for place, word in enumerate(words) if word in ("|", ">", "&&", "&")), len(words))
        settings = dict(setting.split("=", 1) for setting in found["settings"].split())
        yield Command(settings, words[:end], words[end + 1] if words[end : end + 1] == [">"] else None)


def _words(text):
    """None while a quotation is still open."""
    try:
        return shlex.split(text, comments=True)
    except ValueError:
        return None
