"""The static site: the same screens in Pyodide, with no server behind them."""
