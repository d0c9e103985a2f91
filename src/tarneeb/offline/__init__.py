"""What runs in the browser, under Pyodide, for play with no connection."""
