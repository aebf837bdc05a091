"""What every message is built from."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, PlainSerializer, PlainValidator, WithJsonSchema

from game.engine.errors import Refusal
from game.engine.squares import Square, square_named


def _square(given: object) -> Square:
    square = square_named(given) if isinstance(given, str) else given
    if not isinstance(square, Square):
        raise ValueError("not a square")
    return square


# A Square in Python, and its name, such as "C12", on the wire.
NamedSquare = Annotated[
    Square,
    PlainValidator(_square),
    PlainSerializer(lambda square: square.name),
    WithJsonSchema({"type": "string"}),
]


class Schema(BaseModel):
    # Errors leave out their input, so that no token reaches a traceback or a log.
    model_config = ConfigDict(
        strict=True,
        frozen=True,
        extra="forbid",
        hide_input_in_errors=True,
        json_schema_serialization_defaults_required=True,
    )


class Text(Schema):
    """A text of the locales, which each phone puts into its own language."""

    key: str
    values: dict[str, str | int]

    @classmethod
    def of(cls, key: str, /, **values: str | int) -> Self:
        return cls(key=key, values=values)

    @classmethod
    def of_refusal(cls, refusal: Refusal) -> Self:
        return cls(key=refusal.key, values=refusal.values)
