"""What `players.wasm` is built from. Only upkeep imports it, since it needs Numba."""
