"""What a notebook stores of a widget."""

from ipywidgets import Widget


def bundle(widget: Widget, text: str, svg: str) -> dict[str, object]:
    """The widget, with a picture for where it can't run. ipywidgets 7 has no method for this."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {
        "application/vnd.jupyter.widget-view+json": view,
        "image/svg+xml": svg,
        "text/plain": text,
    }
