"""The browser's side of the few widgets that ipywidgets doesn't have."""

from pathlib import Path


def script(name: str) -> str:
    """As text: given a path, anywidget would watch the file in a thread."""
    return (Path(__file__).parent / "js" / f"{name}.js").read_text("utf-8")
