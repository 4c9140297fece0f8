"""The screens as widgets, and the JupyterLab launcher. Only this package knows ipywidgets."""
