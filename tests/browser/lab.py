"""Finding one's way in JupyterLab."""


def press_start(page):
    page.locator(".jp-StatusBar-TextItem", has_text="| Idle").wait_for()
    page.click("button:has-text('▶ Start')")
    page.click(".jp-Dialog button:has-text('Run Once')")
