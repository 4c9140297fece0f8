"""Serves the notebooks: as a code-free app through Voila, or in JupyterLab."""
