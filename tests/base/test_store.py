import json
import subprocess
import sys
from pathlib import Path

import pytest

from gobbitsch.base import disk
from gobbitsch.base.disk import Folder
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, as_file

KEY = Key("things", "one")
COUNTING = """
import json, pathlib, sys
from gobbitsch.base.disk import Folder
from gobbitsch.base.keys import Key
from gobbitsch.base.store import Store, as_file
store, key = Store(Folder(pathlib.Path(sys.argv[1]))), Key("things", "one")
for _ in range(int(sys.argv[2])):
    with store.locked():
        count = (store.load(key, 1, lambda content: content["count"]) or 0) + 1
        store.write(key, as_file(1, {"count": count, "filling": "x" * 100_000}))
    print(count, flush=True)
"""


def counting(folder, times):
    command = [sys.executable, "-c", COUNTING, folder, str(times)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def count_in(folder):
    return json.loads((folder / KEY.file).read_bytes())["count"]


@pytest.mark.parametrize("writes", [1, 7, 20])
def test_a_kill_loses_at_most_the_write_in_flight(tmp_path, writes):
    with counting(tmp_path, 10**6) as writer:
        done = [writer.stdout.readline() for _ in range(writes)]
        writer.kill()
        done += writer.stdout.readlines()
    assert count_in(tmp_path) - int(done[-1]) in (0, 1)
    assert list(Store(Folder(tmp_path)).names("things")) == ["one"]


def test_two_programs_take_turns(tmp_path):
    for writer in [counting(tmp_path, 30), counting(tmp_path, 30)]:
        writer.communicate()
    assert count_in(tmp_path) == 60


def test_work_that_waited_for_the_disk_keeps_what_another_program_wrote(tmp_path, full_disk):
    store = Store(Folder(tmp_path))
    store.write(KEY, as_file(1, {"count": 1}))
    full_disk.undo()
    Store(Folder(tmp_path)).write(KEY, as_file(1, {"count": 2}))
    store.save_again()
    [kept] = tmp_path.glob("things/*.kept")
    assert (count_in(tmp_path), json.loads(kept.read_bytes())["count"]) == (1, 2)
    assert "also changed elsewhere" in str(store.set_aside_notes[KEY])


def test_a_write_waits_in_memory_while_another_program_keeps_the_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "_LOCK_PATIENCE", 0.01)
    store = Store(Folder(tmp_path))
    with Store(Folder(tmp_path)).locked():
        store.write(KEY, as_file(1, {"count": 1}))
        assert "Another Gobbitsch" in str(store.refusal)
        assert not (tmp_path / KEY.file).exists()
    store.save_again()
    assert (store.refusal, count_in(tmp_path)) == (None, 1)


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_still_replaced(tmp_path, monkeypatch):
    replace = Path.replace

    def held_once(_source, _target):
        monkeypatch.setattr(Path, "replace", replace)
        raise PermissionError

    monkeypatch.setattr(Path, "replace", held_once)
    store = Store(Folder(tmp_path))
    store.write(KEY, as_file(1, {"count": 1}))
    assert (store.refusal, count_in(tmp_path)) == (None, 1)


def test_a_script_saves_its_waiting_work_at_its_exit(tmp_path):
    (tmp_path / "things").write_text("in the way")
    script = """
import pathlib, sys
from gobbitsch.base.data_folder import store_in
from gobbitsch.base.keys import Key
folder = pathlib.Path(sys.argv[1])
store_in(folder).save(Key("things", "one"), 1, {"count": 3})
(folder / "things").unlink()
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    assert count_in(tmp_path) == 3
