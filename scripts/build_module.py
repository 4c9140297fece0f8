"""Build `players.wasm` from `gobbitsch/computer/compiled/source`: python -m scripts.build_module

Numba turns the Python into LLVM's language, llvmlite compiles that for WebAssembly, and the linker
in `ziglang` joins the parts. The same sources give the same bytes.
"""

import ctypes
import inspect
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

# Numba reads these when it is imported. It must not tune the code for this computer.
os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_LOOP_VECTORIZE="0")

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.cpython import slicing

from gobbitsch.computer.compiled.records import MOST_ROWS, Batch, Net, SearchTree, Setup, Trace
from gobbitsch.computer.compiled.runtime import MODULE
from gobbitsch.computer.compiled.source.playout import play_games, trace_games
from gobbitsch.computer.compiled.source.search import search
from gobbitsch.computer.simulation.plan import MOST_ROUNDS
from scripts.module_sources import fingerprint

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"
_RECORDS = {"setup": Setup, "batch": Batch, "trace": Trace, "net": Net, "tree": SearchTree}
_SIZES = {name: ctypes.sizeof(record) for name, record in _RECORDS.items()}
_SIZES["lengths"] = 8 * (MOST_ROUNDS + 1)
_SIZES["rows"] = 8 * MOST_ROWS
_TYPES: dict[str, Any] = {
    name: numba.from_dtype(np.dtype(record)) for name, record in _RECORDS.items()
}
_TYPES["lengths"] = _TYPES["rows"] = numba.types.CPointer(numba.int64)


def places() -> str:
    """LLVM code that reserves memory for each parameter. Fixed addresses need no registers."""
    lines = (f"@{name} = global [{n} x i8] zeroinitializer, align 64" for name, n in _SIZES.items())
    return "\n".join(lines)


def as_llvm(function: Any) -> str:
    """Compile a function to LLVM code, with an entry point that passes it the reserved memory."""
    names = list(inspect.signature(function.py_func).parameters)
    signature = tuple(_TYPES[name] for name in names)
    function.compile(signature)
    symbol = function.overloads[signature].fndesc.mangled_name
    # Records own no memory, so there are no references to count.
    text = re.sub(
        r"^define [^\n]*@(NRT_..cref)\(.*?^}",
        r"define internal void @\1(ptr %memory) {\n ret void\n}",
        function.inspect_llvm(signature),
        flags=re.MULTILINE | re.DOTALL,
    )
    declarations = (f"@{name} = external global [{_SIZES[name]} x i8], align 64" for name in names)
    addresses = ", ".join(f"ptr @{name}" for name in names)
    entry = f"""
        define void @{function.__name__}() {{
            %result = alloca ptr
            %error = alloca ptr
            call i32 @"{symbol}"(ptr %result, ptr %error, {addresses})
            ret void
        }}"""
    return "\n".join([text, *declarations, entry])


def as_object(text: str, exports: list[str]) -> bytes:
    target = llvm.Target.from_triple(_TRIPLE)
    machine = target.create_target_machine(features=_FEATURES, opt=3, codemodel="default")
    module = llvm.parse_assembly(text)
    module.triple = _TRIPLE
    module.data_layout = str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in exports:
            value.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=3)
    options.loop_vectorization = False  # these loops are too short to gain from it
    passes = llvm.create_pass_builder(machine, options)
    passes.getModulePassManager().run(module, passes)
    module.verify()
    return bytes(machine.emit_object(module))


def build() -> bytes:
    slicing.fix_index = lambda _builder, index, _size: index  # We use no negative indexes.
    # Within its usual limit, LLVM loses track of which rules a branch of `play_games` rules out.
    llvm.set_option("", "--memdep-block-number-limit=5000")
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    parts = [(as_llvm(each), [each.__name__]) for each in (play_games, trace_games, search)]
    link = [sys.executable, "-m", "ziglang", "wasm-ld", "--no-entry", "--strip-all"]
    link += ["-o", MODULE.name]
    with tempfile.TemporaryDirectory() as folder:
        for text, exports in (*parts, (places(), list(_SIZES))):
            Path(folder, f"{exports[0]}.o").write_bytes(as_object(text, exports))
            link += [f"{exports[0]}.o", *(f"--export={name}" for name in exports)]
        subprocess.run(link, cwd=folder, check=True)
        return Path(folder, MODULE.name).read_bytes() + _custom_section(fingerprint())


def _custom_section(name: bytes) -> bytes:
    return bytes([0, 1 + len(name), len(name)]) + name


if __name__ == "__main__":
    Path(sys.argv[1] if sys.argv[1:] else MODULE).write_bytes(build())
