"""Runs `players.wasm`: with wasmtime, or in a browser with the browser's own engine."""

import atexit
import ctypes
import sys
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

MODULE = Path(__file__).parent / "players.wasm"

Data: TypeAlias = ctypes.Structure | ctypes.Array[Any]


# An instance is a running copy of the module. Its memory has a named place for each parameter.
_idle_instances: "list[_InWasmtime | _InBrowser]" = []


def call(function: str, given: dict[str, Data], changed: dict[str, Data]) -> None:
    """Call a compiled function with the `given` and `changed` records, and read `changed` back.

    Several threads can call at once, since each gets its own instance of the module.
    """
    try:
        instance = _idle_instances.pop()
    except IndexError:
        instance = _InBrowser() if sys.platform == "emscripten" else _InWasmtime()
    for place, data in (given | changed).items():
        instance.write(place, data)
    instance.run(function)
    for place, data in changed.items():
        instance.read(place, data)
    _idle_instances.append(instance)


class _InWasmtime:
    def __init__(self) -> None:
        import wasmtime

        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        instance: Any = wasmtime.Instance(self._store, module, [])
        self._exports = instance.exports(self._store)
        self._memory = memoryview(self._exports["memory"].get_buffer_ptr(self._store)).cast("B")

    def write(self, place: str, data: Data) -> None:
        self._memory_at(place, data)[:] = _bytes_of(data)

    def run(self, function: str) -> None:
        self._exports[function](self._store)

    def read(self, place: str, into: Data) -> None:
        _bytes_of(into)[:] = self._memory_at(place, into)

    def _memory_at(self, place: str, data: Data) -> memoryview:
        address = self._exports[place].value(self._store)
        return self._memory[address : address + ctypes.sizeof(data)]


@cache
def _compiled() -> tuple[Any, Any]:
    import wasmtime

    config = wasmtime.Config()
    config.parallel_compilation = False  # Its threads would be missing in a forked process.
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, MODULE.read_bytes())


@atexit.register
def _free_instances() -> None:
    """Free the instances at exit. Later in Python's shutdown, wasmtime would fail to, and warn."""
    _idle_instances.clear()
    _compiled.cache_clear()


class _InBrowser:
    def __init__(self) -> None:
        from js import Uint8Array, WebAssembly
        from pyodide.ffi import to_js

        module = WebAssembly.Module.new(to_js(MODULE.read_bytes()))
        self._exports = WebAssembly.Instance.new(module).exports
        self._memory = Uint8Array.new(self._exports.memory.buffer)

    def write(self, place: str, data: Data) -> None:
        self._memory_at(place, data).assign(_bytes_of(data))

    def run(self, function: str) -> None:
        getattr(self._exports, function)()

    def read(self, place: str, into: Data) -> None:
        self._memory_at(place, into).assign_to(_bytes_of(into))

    def _memory_at(self, place: str, data: Data) -> Any:
        address = getattr(self._exports, place).value
        return self._memory.subarray(address, address + ctypes.sizeof(data))


def _bytes_of(data: Data) -> memoryview:
    return memoryview(data).cast("B")
