"""What a kernel in JupyterLite stores, with a stand-in for the browser's database."""

import asyncio
import json

from gobbitsch.hosts.site.browser.kernel import SharedWork


class SlowBrowser:
    """It takes a moment to store each transaction, in which `meanwhile` is called."""

    def __init__(self):
        self.stored = {}
        self.meanwhile = []

    async def exchange(self, work):
        changes = json.loads(work(json.dumps({"files": [], "isAll": False})))
        await asyncio.sleep(0)
        while self.meanwhile:
            self.meanwhile.pop()()
        self.stored |= {change["name"]: change["text"] for change in changes}
        return ""


def test_a_change_that_is_made_during_a_transaction_is_stored_by_the_next():
    async def play():
        browser = SlowBrowser()
        disk = SharedWork(browser).store.disk
        browser.meanwhile.append(lambda: disk.write("games/a.json", b"second", 2))
        disk.write("games/a.json", b"first", 1)
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others)
        return browser.stored, disk.changes()

    assert asyncio.run(play()) == ({"games/a.json": "second"}, [])
