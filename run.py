"""Starts Gobbitsch from a checkout, in a private environment with the tested versions.

python3 run.py         the game, in the browser
python3 run.py lab     the notebooks, in JupyterLab
python3 run.py test    the tests
python3 run.py ...     any other `gobbitsch` command, such as print -o kit.pdf
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".run-env"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOG = ENV / "install.log"
OLDEST_PYTHON = (3, 11)


def set_up(testing: bool) -> None:
    """A stamp is written last, so an interrupted set-up goes on at the next start."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = ENV / ("test-" * testing + hashlib.sha256(recipe).hexdigest()[:16])
    # An environment works neither after a move nor with another Python.
    made_for = ENV / hashlib.sha256(os.fsencode(f"{ROOT} {sys.version}")).hexdigest()[:16]
    if not (made_for.exists() and PYTHON.exists()):
        print("Setting up Gobbitsch. This takes a minute or two, the first time only.", flush=True)
        venv.create(ENV, clear=True, symlinks=os.name != "nt")
        if subprocess.run([PYTHON, "-m", "ensurepip"], capture_output=True, check=False).returncode:
            sys.exit("This Python has no ensurepip. On Debian and Ubuntu, install python3-venv.")
        made_for.touch()
    if not stamp.exists():
        install(".[test]" if testing else ".")
        stamp.touch()


def install(target: str) -> None:
    print("Fetching the libraries ", end="", flush=True)
    pip = [str(PYTHON), "-m", "pip", "install", "-c", "constraints.txt", "-e", target]
    with LOG.open("wb") as log:
        process = subprocess.Popen(pip, cwd=ROOT, stdout=log, stderr=subprocess.STDOUT)
        while process.poll() is None:
            try:
                process.wait(2)
            except subprocess.TimeoutExpired:
                print(".", end="", flush=True)
    print(" failed." if process.returncode else " done.", flush=True)
    if process.returncode:
        ending = "\n".join(LOG.read_text(errors="replace").splitlines()[-12:])
        sys.exit(f"{ending}\n\nSetting up needs the internet. The whole log is in {LOG}")


def command(arguments: "list[str]") -> "list[str]":
    first = arguments[0] if arguments else "--"
    if first == "test":
        return ["pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments[1:]]
    only_options = first.startswith("--") and first not in ("--help", "--version")
    return ["gobbitsch", *["play"] * only_options, *arguments]


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Gobbitsch needs Python 3.11 or newer. This is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    try:
        set_up(testing)
    except OSError as error:
        sys.exit(f"Setting up in {ENV} failed: {error}")
    except KeyboardInterrupt:
        sys.exit("\nStopped. The next start goes on from here.")
    if testing:
        os.chdir(ROOT)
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
