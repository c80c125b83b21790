"""Mounts the scripts under static/."""

from functools import cache
from pathlib import Path
from typing import Any

from streamlit.components.v2 import component

STATIC = Path(__file__).with_name("static")
_SCRIPTS = {"page": ("page.js",), "table": ("table.js",), "drawing": ("layout.js", "drawing.js")}


def mount(kind: str, key: str, data: dict[str, Any]) -> None:
    script = _text("dom.js", *_SCRIPTS[kind])
    component(f"framegraph_{kind}", js=script, isolate_styles=False)(key=key, data=data)


def mount_page() -> None:
    mount("page", "page-script", {"styles": _text("page.css")})


@cache
def _text(*names: str) -> str:
    return "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)
