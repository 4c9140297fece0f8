# Runs the slow checks, which `.ci/run` leaves out. See docs/architecture.md.
name: Slow checks

on:
  schedule:
    - cron: "17 3 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install -c constraints.txt -e '.[dev,hub]'
      - run: npm install --global configurable-http-proxy
      - run: python -m pytest -m slow --numprocesses=2
        env:
          GOBBITSCH_CHROMIUM: google-chrome
