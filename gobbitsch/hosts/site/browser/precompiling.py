"""Run once, in Pyodide, while a site is built: a browser then needn't compile anything."""

from pathlib import Path

PACKS = Path("/packs")
_TEMPLATES = PACKS / "game" / "templates"


def use_compiled_templates() -> None:
    from jinja2 import FileSystemBytecodeCache

    from gobbitsch.ui.rendering import templates

    templates().bytecode_cache = FileSystemBytecodeCache(str(_TEMPLATES))


def precompile() -> None:
    import compileall
    import py_compile
    import shutil

    from gobbitsch.ui.rendering import templates

    _TEMPLATES.mkdir()
    use_compiled_templates()
    for name in templates().list_templates(extensions=["html"]):
        templates().get_template(name)
    if (PACKS / "notebook").exists():
        shutil.copytree(_TEMPLATES, PACKS / "notebook" / _TEMPLATES.name)
    timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
    for pack in PACKS.iterdir():
        level = 0 if pack.name == "notebook" else 2  # In a notebook, people read docstrings.
        if not compileall.compile_dir(
            pack, legacy=True, optimize=level, quiet=1, invalidation_mode=timeless
        ):
            raise SystemExit(1)
