"""Checks the numbers that a user gives to a chart or to `State.draw`."""

from numbers import Real
from typing import Any

from gobbitsch.base.checks import instance_of, plain
from gobbitsch.base.errors import N_, GobbitschError

_LARGEST = 10**100  # Arithmetic with larger numbers could overflow.


def items_of(key: str, values: Any) -> list[tuple[Any, Any]]:
    """Refuse anything but a dict, or what has items like one, such as a pandas Series."""
    if not hasattr(values, "items"):
        instance_of(key, values, dict)
    return [(plain(name), value) for name, value in values.items()]


def real_number(key: str, value: object) -> Any:
    """Refuse anything but a finite number. A whole number or a fraction stays one."""
    number = plain(value)
    is_real = isinstance(number, Real)
    if not is_real or not abs(number) < _LARGEST:  # NaN fails here too.
        cause = N_("This must be a number, not {value}.")
        raise GobbitschError(cause, value=repr(value)).at(key=key)
    return number
