"""A board's rocks, bushes and tunnels as one value."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Final, Literal, NamedTuple, TypeAlias, assert_never, get_args

from gobbitsch.game.terms import Field

Tunnel: TypeAlias = tuple[Field, Field]
SpecialKind: TypeAlias = Literal["rock", "bush", "tunnel"]

SPECIAL_KINDS: Final[tuple[SpecialKind, ...]] = get_args(SpecialKind)
MOST_TUNNELS: Final = 3


class SpecialFields(NamedTuple):
    """Rocks, bushes and tunnels, each in alphabetical order. Only a `Board` checks them.

    The names of the parts are also the keywords of `Board` and the keys of an edition file.
    """

    rocks: tuple[Field, ...] = ()
    bushes: tuple[Field, ...] = ()
    tunnels: tuple[Tunnel, ...] = ()

    @classmethod
    def of(
        cls,
        rocks: Iterable[Field] = (),
        bushes: Iterable[Field] = (),
        tunnels: Iterable[Tunnel] = (),
    ) -> SpecialFields:
        """Put the parts in order, and drop what is listed twice."""
        pairs = {(min(ends), max(ends)) for ends in tunnels}
        return cls(tuple(sorted({*rocks})), tuple(sorted({*bushes})), tuple(sorted(pairs)))

    @classmethod
    def of_kind(cls, kind: SpecialKind, *fields: Field) -> SpecialFields:
        """Make all of these fields of one kind. A tunnel takes two fields, its ends."""
        match kind:
            case "rock":
                return cls.of(rocks=fields)
            case "bush":
                return cls.of(bushes=fields)
            case "tunnel":
                one, other = fields
                return cls.of(tunnels=[(one, other)])
            case _:
                assert_never(kind)

    @property
    def tunnel_ends(self) -> tuple[Field, ...]:
        return tuple(end for tunnel in self.tunnels for end in tunnel)

    @property
    def fields(self) -> tuple[Field, ...]:
        """Every field that is a rock, a bush or an end of a tunnel."""
        return (*self.rocks, *self.bushes, *self.tunnel_ends)

    def __bool__(self) -> bool:
        return bool(self.fields)

    def kind_of(self, field: Field) -> SpecialKind | None:
        """Whether this field is a rock, a bush or a tunnel's end. A plain field gives None."""
        if field in self.rocks:
            return "rock"
        if field in self.bushes:
            return "bush"
        return "tunnel" if field in self.tunnel_ends else None

    def other_end(self, field: Field) -> Field | None:
        """Where the tunnel from this field comes out, or None if no tunnel begins here."""
        ends = (end for tunnel in self.tunnels if field in tunnel for end in tunnel)
        return next((end for end in ends if end != field), None)

    def without(self, *fields: Field) -> SpecialFields:
        """Make these fields plain. A tunnel goes as a whole with either of its ends."""
        return SpecialFields.of(
            (rock for rock in self.rocks if rock not in fields),
            (bush for bush in self.bushes if bush not in fields),
            (tunnel for tunnel in self.tunnels if not {*tunnel} & {*fields}),
        )

    def with_kind(self, kind: SpecialKind, field: Field) -> SpecialFields:
        """Put a rock or a bush in the place of whatever is on this field."""
        return self.without(field).joined(SpecialFields.of_kind(kind, field))

    def moved(self, to: Mapping[Field, Field]) -> SpecialFields:
        """Put each special field on the field that `to` gives for it."""
        return SpecialFields.of(
            (to[rock] for rock in self.rocks),
            (to[bush] for bush in self.bushes),
            ((to[one], to[other]) for one, other in self.tunnels),
        )

    def joined(self, *others: SpecialFields) -> SpecialFields:
        all_of_each_kind = (chain(*parts) for parts in zip(self, *others, strict=True))
        return SpecialFields.of(*all_of_each_kind)

    def one_by_one(self) -> Iterator[SpecialFields]:
        """Each tunnel, rock and bush by itself, in that order."""
        yield from (SpecialFields(tunnels=(tunnel,)) for tunnel in self.tunnels)
        yield from (SpecialFields(rocks=(rock,)) for rock in self.rocks)
        yield from (SpecialFields(bushes=(bush,)) for bush in self.bushes)

    def by_key(self) -> dict[str, tuple[Field, ...] | tuple[Tunnel, ...]]:
        """The parts that aren't empty, by their names."""
        return {key: part for key, part in self._asdict().items() if part}


NO_SPECIAL_FIELDS: Final = SpecialFields()
SPECIAL_KEYS: Final = SpecialFields._fields
