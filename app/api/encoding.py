"""Fetches the encoder and keeps it loaded."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ...records.progress import Progress
from .settings import Settings

if TYPE_CHECKING:
    from ...analysis.encoder.model import Encoder

_ENCODERS: dict[tuple[Path, tuple[Path, ...]], "Encoder"] = {}


@cache
def model_name(source: str = "encoder") -> str:
    """Names the model and its revision, in the cache and in the settings of results."""
    from ...loader.sources import catalogue

    options = catalogue()[source].options
    return f"{options['repository'].rpartition('/')[2]}-{options['revision'][:8]}-int8"


def shared_encoder(settings: Settings, progress: Progress, source: str = "encoder") -> "Encoder":
    """One for the whole process, since loading the model takes seconds."""
    from ...analysis.encoder.conversion import convert
    from ...analysis.encoder.model import Encoder
    from ...loader.downloads import build_once
    from ...loader.hub import fetch_model
    from ...loader.sources import catalogue

    model, folder = catalogue()[source], settings.cache / "encoder" / model_name(source)

    def build(target: Path) -> None:
        convert(fetch_model(model, settings.data, progress), target, model.options["layers"])

    encoder = Encoder(
        lambda: build_once(folder / "models", build), folder / "vectors.sqlite", model.options["dimensions"]
    )
    return _ENCODERS.setdefault((folder, settings.data), encoder)


def unknown_language(language: str) -> list[str]:
    from ...loader.sources import catalogue

    if language.lower().replace("_", "-").partition("-")[0] in catalogue()["encoder"].options["languages"]:
        return []
    return [
        f"The encoder does not know the language {language!r}: it is not among the 50 that it was trained to align."
    ]
