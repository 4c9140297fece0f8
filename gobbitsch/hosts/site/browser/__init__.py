"""What runs in the browser. It only takes and gives JSON, and `worker.js` does the rest."""
