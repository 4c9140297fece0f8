"""Everything that docs/reference.md names is used by the program in test_promises.py."""

import ast
import re
from keyword import kwlist

import pytest

from tests.support import ROOT

REFERENCE = (ROOT / "docs" / "reference.md").read_text("utf-8")
PROGRAM = ast.parse((ROOT / "tests" / "test_promises.py").read_text("utf-8"))

_WORD = re.compile(r"--?[a-z][a-z-]*|/[a-z][a-z0-9-]*|\b[A-Za-z]\w*")
_CALL = re.compile(r"(\w+)\(((?:[^()]|\([^()]*\))*)\)")
# These are places and placeholders in the reference's sentences, and no part of the surface.
_PROSE = re.compile(r"python3 run\.py|~/\S+|…\.kept|\b[A-Z]+\b")


def unused(reference):
    """The words in code marks that the program lacks, and the keywords that it never passes."""
    without_examples = re.sub(r"```.*?```", "", reference, flags=re.DOTALL)
    code = [_PROSE.sub("", span) for span in re.findall(r"`([^`]+)`", without_examples)]
    named = {word for span in code for word in _WORD.findall(span)}
    for function, parameters in (call for span in code for call in _CALL.findall(span)):
        keywords = re.findall(r"(?:^|, )([a-z_]+)=", parameters)
        named |= {f"{function}({keyword}=)" for keyword in keywords}
    return named - {*_used(), *kwlist}


def _used():
    docstring = PROGRAM.body[0].value
    for node in ast.walk(PROGRAM):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) | ast.keyword(arg=name):
                yield name
            case ast.Constant(value=str(text)) if node is not docstring:
                yield from _WORD.findall(text)
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                yield from (f"{name}({keyword.arg}=)" for keyword in node.keywords)


def test_the_program_uses_all_that_the_reference_names():
    assert unused(REFERENCE) == set()


@pytest.mark.parametrize(
    ("promise", "missing"),
    [
        ("`board.volcanoes`", "volcanoes"),
        ("`fairness(edition=None, *, pairs=2)`", "fairness(pairs=)"),
        ("`gobbitsch print --glitter`", "--glitter"),
        ("`/shop`", "/shop"),
    ],
)
def test_a_new_promise_is_noticed(promise, missing):
    assert unused(promise) == {missing}
