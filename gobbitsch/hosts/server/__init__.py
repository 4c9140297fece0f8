"""`gobbitsch play`: all screens from one Tornado process."""
