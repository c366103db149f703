"""Reading schemas: arguments that fit, features, and what a rewrite has lost."""

import enum
from datetime import date, datetime
from functools import reduce
from typing import Literal
from uuid import UUID

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator
from openai import pydantic_function_tool
from pydantic import BaseModel, Field

from conformance.compare import compare_definitions
from conformance.core.schemas import Feature, arguments_for, features_used, keywords
from conformance.core.schemas.syntax import HOLDING, NAMING, children, replaced, resolve
from conformance.core.smaller import smaller_tools
from conformance.core.strategies import tools
from conformance.core.tools import Tool

TEXT, WHOLE, NULL = {"type": "string"}, {"type": "integer"}, {"type": "null"}
STATE = {**TEXT, "enum": ["open", "closed"]}


def holding(**properties):
    return {"type": "object", "properties": properties}


def array(items):
    return {"type": "array", "items": items}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


class Colour(enum.StrEnum):
    RED = "red"
    BLUE = "blue"


class Cat(BaseModel):
    kind: Literal["cat"]
    lives: int = Field(gt=3, le=9, multiple_of=2)


class Dog(BaseModel):
    """A dog."""

    kind: Literal["dog"]
    colour: Colour = Field(description="Of its coat.")


class Tree(BaseModel):
    parent: "Tree | None"
    children: list["Tree"]


class Order(BaseModel):
    pet: Cat | Dog
    spare: Dog | None = Field(None, description="In case.")
    code: str = Field(pattern=r"^[A-Z]{3}-\d+(\.[^\s,]+)?$")
    note: str = Field(min_length=10, max_length=12)
    share: float = Field(gt=0, lt=0.5)
    tags: set[int] = Field(min_length=3)
    point: tuple[int, str]
    mixed: Literal[1, "a", None]
    when: datetime | date
    id: UUID
    tree: Tree


ORDER = Order.model_json_schema()


def rewritten(schema, rewrite):
    """With `rewrite` applied to every subschema, innermost first."""
    for path, child in children(schema):
        schema = replaced(schema, path, rewritten(child, rewrite))
    return rewrite(schema)


def without(*dropped):
    return lambda part: {key: value for key, value in part.items() if key not in dropped}


def differences(wanted, sent, strict=None):
    return compare_definitions(Tool("t", "", wanted), Tool("t", "", sent, strict))


def found(wanted, sent, strict=None):
    """For each difference: the feature or keyword, the damage, and the argument."""
    return [
        (
            d.feature or d.keyword,
            "description" if d.part == "description" else d.damage,
            d.place.removeprefix("tools.t(").partition(")")[0],
        )
        for d in differences(wanted, sent, strict)
    ]


def test_arguments_fit_a_pydantic_model():
    arguments = arguments_for(ORDER)
    Draft202012Validator(ORDER).validate(arguments)
    assert Order.model_validate(arguments).pet == Cat(kind="cat", lives=4)
    assert arguments.keys() == ORDER["properties"].keys()


@pytest.mark.parametrize(
    "part",
    [
        {"type": ["null", "integer"], "maximum": -3},
        {"type": "number", "exclusiveMinimum": 1e6, "multipleOf": 0.5},
        {"enum": [0, 1]},
        {"const": False},
        {**array(TEXT), "maxItems": 0},
        {**array(STATE), "minItems": 2, "uniqueItems": True},
        {**TEXT, "maxLength": 1},
        {**TEXT, "pattern": "^(a+)+$", "minLength": 40},
        {**TEXT, "pattern": r"^[\w-]+/[^/]+$"},
        {"type": "object", "additionalProperties": WHOLE, "minProperties": 2},
        {"allOf": [holding(a=TEXT) | {"required": ["a"]}, holding(b=WHOLE) | {"required": ["b"]}]},
        holding(never=False, again={"$ref": "#"}),
    ],
    ids=str,
)
def test_arguments_fit(part):
    schema = holding(x=part) | {"required": ["x"]}
    Draft202012Validator(schema).validate(arguments_for(schema))


def test_features_and_keywords_are_not_confused_with_names_or_values():
    schema = holding(enum=TEXT | {"default": {"$ref": "x"}}, items=WHOLE)
    assert features_used(schema) == {Feature.PROPERTY}
    assert keywords(schema) == {"type", "properties", "default"}
    assert features_used(holding()) == set()
    assert features_used(ORDER) == set(Feature) - {"all-of", "map"}
    assert features_used({"allOf": [{"additionalProperties": TEXT}]}) == {"all-of", "map"}


def strict(part):
    if "properties" not in part:
        return part
    properties = {
        name: inner if name in part.get("required", ()) else {"anyOf": [inner, NULL]}
        for name, inner in part["properties"].items()
    }
    closed = {"required": list(properties), "additionalProperties": False}
    return {**part, "properties": properties, **closed}


def respelt(old, new):
    return lambda part: without(old)(part) | new(part[old]) if old in part else part


HARMLESS = {
    "stripped": without("title", "default", "format", "pattern", "minimum", "maximum", "maxItems"),
    "strict": strict,
    "const as enum": respelt("const", lambda value: {"enum": [value]}),
    "enum as consts": respelt("enum", lambda values: {"anyOf": [{"const": v} for v in values]}),
    "oneOf, reordered": respelt("anyOf", lambda branches: {"oneOf": branches[::-1]}),
    "nullable": respelt(
        "anyOf", lambda bs: {"anyOf": [b | {"nullable": NULL in bs} for b in bs if b != NULL]}
    ),
    "type list": respelt("type", lambda name: {"type": [name, "null"]}),
    "upper case": respelt("type", lambda name: {"type": name.upper(), "nullable": True}),
    "words added": respelt("description", lambda text: {"description": f"{text} (default: 1)"}),
    "ref in allOf": respelt("$ref", lambda pointer: {"allOf": [{"$ref": pointer}]}),
    "renamed": lambda part: respelt("$defs", lambda defs: {"definitions": defs})(
        respelt("$ref", lambda pointer: {"$ref": pointer.replace("$defs", "definitions")})(part)
    ),
}


@pytest.mark.parametrize("rewrite", HARMLESS)
def test_normalising_is_no_difference(rewrite):
    assert found(ORDER, rewritten(ORDER, HARMLESS[rewrite])) == []


def test_the_strict_mode_of_openais_sdk_is_no_difference():
    assert found(ORDER, pydantic_function_tool(Order)["function"]["parameters"]) == []


@given(tools())
def test_a_drawn_schema_survives_normalising_and_inlining(tool):
    schema = tool.input_schema
    inline = respelt("$ref", lambda pointer: resolve(pointer, schema))
    for rewrite in (*HARMLESS.values(), inline):
        assert found(schema, rewritten(schema, rewrite)) == []


@given(tools())
def test_deleting_a_construct_is_named_as_its_feature(tool):
    schema = tool.input_schema
    for keyword, feature in {
        "items": "items",
        "enum": "enum",
        "anyOf": "union",
        "$ref": "ref",
    }.items():
        lost = {each for each, _, _ in found(schema, rewritten(schema, without(keyword)))}
        assert lost == {feature} & features_used(schema)


A, B = holding(a=TEXT), holding(b=TEXT)
MAP = {"type": "object", "additionalProperties": TEXT}
DESCRIBED = TEXT | {"description": "The whole path."}


@pytest.mark.parametrize(
    ("wanted", "sent", "difference"),
    [
        (TEXT, WHOLE, ("property", "type", "x")),
        (TEXT, {}, ("property", "type", "x")),
        (A, holding(), ("nested", "missing", "x.a")),
        (A, holding(a=TEXT, b=TEXT), ("nested", "extra", "x.b")),
        (A | {"required": ["a"]}, A, ("nested", "required", "x.a")),
        (DESCRIBED, TEXT | {"description": "The whole"}, ("property", "description", "x")),
        (holding(a=DESCRIBED), A, ("nested", "description", "x.a")),
        (array(STATE), {"type": "array"}, ("items", "missing", "x[]")),
        (array(WHOLE), array(TEXT), ("items", "type", "x[]")),
        (array(STATE), array(TEXT), ("enum", "values", "x[]")),
        (TEXT, STATE, ("enum", "values", "x")),
        ({"const": 1}, {"const": True}, ("enum", "values", "x")),
        (WHOLE | {"enum": [1]}, TEXT | {"enum": ["1"]}, ("enum", "values", "x")),
        ({"enum": [1, "a"]}, {}, ("enum", "missing", "x")),
        ({"anyOf": [A, B]}, A, ("union", "missing", "x")),
        ({"anyOf": [A, B]}, B, ("union", "missing", "x")),
        ({"oneOf": [ref("A"), B]}, {}, ("union", "missing", "x")),
        ({"anyOf": [ref("A"), B]}, {"anyOf": [{}, B]}, ("ref", "missing", "x")),
        ({"anyOf": [ref("A"), B]}, {"anyOf": [{"type": "object"}, B]}, ("ref", "missing", "x")),
        ({"anyOf": [STATE, WHOLE]}, {"anyOf": [TEXT, WHOLE]}, ("enum", "values", "x")),
        (TEXT, {"type": ["string", "integer"]}, ("union", "extra", "x")),
        (ref("A"), {"type": "object"}, ("ref", "missing", "x")),
        (ref("A"), TEXT, ("ref", "missing", "x")),
        (ref("A"), ref("Gone"), ("ref", "dangling", "x")),
        (ref("A"), holding(a=WHOLE), ("nested", "type", "x.a")),
        (ref("Described"), A, ("property", "description", "x")),
        (array(DESCRIBED), array(TEXT), ("items", "description", "x[]")),
        ({"allOf": [A, B]}, A, ("all-of", "missing", "x.b")),
        (A, A | {"required": ["a"]}, (None, "made required", "x.a")),
        (A | {"additionalProperties": False}, A, ("additionalProperties", "missing", "x")),
        (MAP, {"type": "object"}, ("map", "missing", "x")),
        (MAP, MAP | {"additionalProperties": False}, ("map", "map closed", "x")),
        (MAP, MAP | {"additionalProperties": WHOLE}, ("nested", "type", "x.*")),
        (WHOLE | {"minimum": 1}, WHOLE | {"minimum": 5}, ("minimum", "changed", "x")),
        (TEXT, TEXT | {"maxLength": 8}, ("maxLength", "extra", "x")),
        (TEXT | {"not": {"const": "rm"}}, TEXT, ("not", "missing", "x")),
        (TEXT | {"unforeseen": 1}, TEXT, ("unforeseen", "missing", "x")),
    ],
)
def test_a_loss_is_named_once(wanted, sent, difference):
    defs = {"$defs": {"A": A, "Described": A | {"description": "A place."}}}
    assert found(holding(x=wanted) | defs, holding(x=sent) | defs) == [difference]


@pytest.mark.parametrize(
    "emptied", [{"type": "object"}, {}, None, "text", {"$defs": ORDER["$defs"]}]
)
def test_an_emptied_schema_has_lost_its_properties(emptied):
    assert {difference.feature for difference in differences(ORDER, emptied)} == {Feature.PROPERTY}


def chain(link, leaf, length):
    """Definitions that each use the next, which is exponentially large if it is written out."""
    defs = {str(n): link(ref(n + 1)) for n in range(length)} | {str(length): leaf}
    return holding(x=ref(0)) | {"$defs": defs}


def nested(wrap, leaf):
    return holding(x=reduce(lambda inner, _: wrap(inner), range(100), leaf))


EXTREME = {
    "deep objects": lambda leaf: nested(lambda inner: holding(a=inner), leaf),
    "deep arrays": lambda leaf: nested(array, leaf),
    "deep unions": lambda leaf: nested(lambda inner: {"anyOf": [inner, NULL]}, leaf),
    "wide": lambda leaf: holding(**{f"p{n}": dict(TEXT) for n in range(3000)}, x=leaf),
    "doubling objects": lambda leaf: chain(lambda r: holding(a=r, b=dict(r)), leaf, 100),
    "doubling unions": lambda leaf: chain(lambda r: {"anyOf": [r, array(r)]}, leaf, 30),
    "doubling allOf": lambda leaf: chain(lambda r: {"allOf": [r, dict(r)]}, leaf, 50),
    "long chain": lambda leaf: chain(lambda r: holding(a=r), leaf, 1500),
    "recursive": lambda leaf: holding(x=leaf, again={"$ref": "#"}, more=array({"$ref": "#"})),
}


@pytest.mark.parametrize("kind", EXTREME)
def test_extreme_schemas_are_read_to_the_end(kind):
    schema = EXTREME[kind](STATE)
    assert found(schema, EXTREME[kind](STATE)) == []
    assert {feature for feature, _, _ in found(schema, EXTREME[kind](TEXT))} == {"enum"}
    assert Feature.ENUM in features_used(schema)
    assert 2 < len(str(arguments_for(schema))) < 20_000


def test_a_schema_that_no_small_value_fits_gets_no_arguments():
    doubling = chain(lambda r: holding(a=r, b=dict(r)) | {"required": ["a", "b"]}, TEXT, 60)
    endless = holding(x={"$ref": "#"})
    for schema in (doubling, endless, holding(x=TEXT | {"minLength": 10**12})):
        assert arguments_for(schema | {"required": ["x"]}) == {}


WORDS = ["type", "enum", "const", "required", "$ref", "description", "pattern", "format", "a"]
BOUNDS = ["minimum", "exclusiveMaximum", "multipleOf", "minItems", "maxItems", "maxLength"]
LEAVES = [None, True, -1, 0.5, 10**400, float("nan"), "", "#", "#/a", "(", "a"]
MALFORMED = st.recursive(
    st.sampled_from([*LEAVES, "object", "array", "string", "number"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*WORDS * 2, *BOUNDS, *NAMING, *HOLDING[:9]]), inner)
    ),
    max_leaves=15,
)


@settings(max_examples=200)
@given(MALFORMED, MALFORMED)
def test_malformed_schemas_are_read_without_an_error(one, other):
    for schema in (one, holding(a=one)):
        assert found(schema, schema) == []
        assert all(d.place for d in differences(schema, holding(a=other)))
        assert isinstance(arguments_for(schema), dict)
        assert features_used(schema) <= set(Feature)
    tool = Tool("t", "", holding(a=one))
    assert tool not in list(smaller_tools(tool))
