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

    from gobbitsch.ui.rendering import templates

    _TEMPLATES.mkdir()
    use_compiled_templates()
    for name in templates().list_templates(extensions=["html"]):
        templates().get_template(name)
    timeless = py_compile.PycInvalidationMode.UNCHECKED_HASH
    if not compileall.compile_dir(
        PACKS, legacy=True, optimize=2, quiet=1, invalidation_mode=timeless
    ):
        raise SystemExit(1)
