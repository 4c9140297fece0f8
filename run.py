"""Starts Gobbitsch from a checkout, in a private environment with the tested versions.

python3 run.py         the game, in the browser
python3 run.py lab     the notebooks, in JupyterLab
python3 run.py test    the tests
python3 run.py ...     any other `gobbitsch` command, such as print -o kit.pdf
"""

import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".run-env"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
LEVELS = ("app", "lab", "test")  # each has all that those before it have

# What pip's log says, and what that means. The first that fits counts.
CAUSES = {
    r"No space left|Errno 28": "The disk is full.",
    r"CERTIFICATE_VERIFY_FAILED|SSLError": (
        "The secure connection to the package index failed. A school's web filter can cause that."
    ),
    r"NewConnectionError|ProxyError|TimeoutError|connection broken|Failed to connect": (
        "The package index can't be reached. Setting up needs the internet, once."
    ),
    r"(?:No matching distribution found for|The user requested \(constraint\)) (\S+)": (
        "The package index has no build of {0} for Python {python} on {system}. "
        "Another version of Python may have one."
    ),
}


def set_up(level: str) -> None:
    """A stamp is written last, so an interrupted set-up goes on at the next start."""
    make_environment()
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(recipe).hexdigest()
    stamps = [ENV / f"{each}.stamp" for each in LEVELS[: LEVELS.index(level) + 1]]
    if text_of(stamps[-1]) == digest:
        return
    print("Fetching the libraries, the first time only ", end="", flush=True)
    for arguments in installs(level):
        install(arguments)
    print(" done.", flush=True)
    for stamp in stamps:
        stamp.write_text(digest)


def make_environment() -> None:
    """The libraries stay through a move, and through any update of Python that they still fit."""
    kind = f"{sysconfig.get_config_var('EXT_SUFFIX')} {platform.machine()}"
    own = ascii((sys.executable, sys.version))
    if text_of(ENV / "kind.stamp") != kind:
        print("Setting up Gobbitsch.", flush=True)
        venv.create(ENV, clear=True, symlinks=os.name != "nt")
        if subprocess.run([PYTHON, "-m", "ensurepip"], capture_output=True, check=False).returncode:
            sys.exit("This Python has no ensurepip. On Debian and Ubuntu, install python3-venv.")
        (ENV / "kind.stamp").write_text(kind)
    elif Path(sys.prefix).resolve() == ENV.resolve():
        return
    elif text_of(ENV / "python.stamp") != own or not PYTHON.exists():
        for link in ENV.glob("bin/python*"):  # they lead to a Python that may be gone
            link.unlink()
        venv.create(ENV, symlinks=os.name != "nt")
    (ENV / "python.stamp").write_text(own)


def text_of(stamp: Path) -> str:
    return stamp.read_text() if stamp.exists() else ""


def installs(level: str) -> "list[list[str]]":
    """The arguments for each call of pip."""
    import tomllib

    if level != "app":
        return [["-e", ".[test]" if level == "test" else "."]]
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    heavy = settings["tool"]["run"]["only-for-notebooks"]
    light = [each for each in settings["project"]["dependencies"] if name_of(each) not in heavy]
    return [light, ["--no-deps", "-e", "."]]


def name_of(requirement: str) -> str:
    return re.split(r"[^\w-]", requirement)[0]


def install(arguments: "list[str]") -> None:
    log = ENV / "install.log"
    pip = [str(PYTHON), "-m", "pip", "install", "--only-binary=:all:", "-c", "constraints.txt"]
    with log.open("wb") as output:
        process = subprocess.Popen([*pip, *arguments], cwd=ROOT, stdout=output, stderr=output)
        while process.poll() is None:
            try:
                process.wait(2)
            except subprocess.TimeoutExpired:
                print(".", end="", flush=True)
    if process.returncode:
        print(" failed.", flush=True)
        sys.exit(f"{cause_in(log.read_text(errors='replace'))}\nThe whole log is in {log}")


def cause_in(log: str) -> str:
    system = platform.platform(terse=True) + f" ({platform.machine()})"
    for sign, cause in CAUSES.items():
        if found := re.search(sign, log):
            return cause.format(*found.groups(), python=platform.python_version(), system=system)
    return "\n".join(log.splitlines()[-12:])


def command(arguments: "list[str]") -> "list[str]":
    first = arguments[0] if arguments else "--"
    if first == "test":
        workers = min(4, 1 + (os.cpu_count() or 1))  # Many tests wait for a server or a browser.
        return ["pytest", f"--numprocesses={workers}", *arguments[1:]]
    if first.startswith("--") and first not in ("--help", "--version"):
        return ["gobbitsch", "play", *arguments]
    return ["gobbitsch", *arguments]


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Gobbitsch needs Python 3.11 or newer. This is {sys.version.split()[0]}.")
    level = arguments[0] if arguments[:1] in (["lab"], ["test"]) else "app"
    try:
        set_up(level)
    except OSError as error:
        sys.exit(f"Setting up in {ENV} failed: {error}")
    except KeyboardInterrupt:
        sys.exit("\nStopped. The next start goes on from here.")
    if level == "test":
        os.chdir(ROOT)
    # The environment knows where this folder was, which it may have been moved or copied from.
    paths = filter(None, (str(ROOT), os.environ.get("PYTHONPATH")))
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)
    call = [str(PYTHON), "-P", "-m", *command(arguments)]
    if os.name != "nt":
        os.execv(call[0], call)
    process = subprocess.Popen(call)  # Windows can't replace a process
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:  # it reaches the child too, which stops by itself
            continue


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
