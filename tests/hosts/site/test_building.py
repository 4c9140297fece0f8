"""`gobbitsch site`, as far as it needs no browser and fetches nothing."""

import io
import re
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from gobbitsch import Edition
from gobbitsch.art.palette import CREAM
from gobbitsch.base.translator import Translator
from gobbitsch.cli import main
from gobbitsch.hosts.site.building import runtime
from gobbitsch.hosts.site.building.folder import write_site
from gobbitsch.hosts.site.building.licences import licence_files
from gobbitsch.hosts.site.building.pictures import icon
from tests.support import ROOT


def test_a_folder_that_is_not_its_own_is_refused_at_once(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["site", str(tmp_path)]) == 1
    assert main(["site", str(tmp_path / "index.html")]) == 1
    printed = capsys.readouterr()
    assert (printed.out, "holds other files" in printed.err) == ("", True)
    assert "not a folder" in printed.err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_second_build_removes_only_what_the_first_wrote(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "files/old.js": b""})
    (tmp_path / "files" / "CNAME").touch()
    write_site(tmp_path, {"index.html": b"2", "files/new.js": b""})
    assert sorted(file.name for file in (tmp_path / "files").iterdir()) == ["CNAME", "new.js"]
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_a_download_with_another_checksum_is_refused_and_not_kept(tmp_path, monkeypatch):
    def fetch(_name, *_command, folder, settings=None):
        for file in (runtime._node_in(folder), runtime._package_in(folder)):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(b"something else")

    monkeypatch.setenv(runtime.CACHE_SETTING, str(tmp_path))
    monkeypatch.setattr(runtime, "run_tool", fetch)
    with pytest.raises(runtime.ToolError, match=r"pyodide-.*checksum differs"):
        runtime.fetch_runtime(Translator(), print, notebooks=False)
    assert [folder.name for folder in tmp_path.iterdir()] == ["node"]


def test_a_tool_that_fails_is_quoted(tmp_path):
    with pytest.raises(runtime.ToolError, match=r"(?s)pip failed.*no route"):
        runtime.run_tool("pip", sys.executable, "-c", "exit('no route')", folder=tmp_path)


def test_the_icon_shows_a_goblin_inside_its_margin():
    image = Image.open(io.BytesIO(icon(Edition(), 192)))
    left, top, right, bottom = ImageChops.difference(
        image, Image.new("RGB", image.size, CREAM)
    ).getbbox()
    assert image.size == (192, 192)
    assert 20 < left < 60 < 130 < right < 172
    assert 20 < top < bottom < 172


@pytest.mark.parametrize(
    ("listed", "others"),
    [
        (runtime._WHEELS, ["pypdfium2"]),
        (runtime._NOTEBOOK_WHEELS, ["jupyterlite-core", "jupyterlite-pyodide-kernel", "numpy"]),
    ],
)
def test_the_site_runs_the_tested_versions(listed, others):
    pinned = (ROOT / "constraints.txt").read_text().split()
    in_the_site = re.findall(r"\S+==\S+", listed.read_text())
    assert [each.split("==")[0] for each in in_the_site if each not in pinned] == others


def wheel_with(folder, name, **files):
    with zipfile.ZipFile(folder / f"{name}-1.0-py3-none-any.whl", "w") as wheel:
        for file, text in files.items():
            wheel.writestr(f"{name}-1.0.dist-info/{file}", text)
    return Path(wheel.filename)


def test_a_library_under_the_lgpl_comes_with_its_text_and_its_source(tmp_path):
    wheel = wheel_with(tmp_path, "bidi", COPYING="GNU LESSER GENERAL PUBLIC LICENSE")
    files = licence_files([wheel])
    text = files.pop("licences.txt").decode()
    assert files == {f"sources/{wheel.name}": wheel.read_bytes()}
    for words in (f"sources/{wheel.name}", "GNU LESSER", "Mozilla Public License", "PSF LICENSE"):
        assert words in text


def test_a_library_without_a_licence_text_fails_the_build(tmp_path):
    with pytest.raises(runtime.ToolError, match=r"mute 1\.0: .* without its licence"):
        licence_files([wheel_with(tmp_path, "mute", METADATA="Name: mute")])
