"""What a collector hands to a judge, and what a recording stores.

Each class is a question about one step of a scenario. Its fields are the exchanges that answer it,
and what the collector knew beforehand. Recordings store those names, so a released field keeps its
meaning for ever.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from conformance.core.modes import Choice, Mode
from conformance.core.paths import ToolPath
from conformance.core.scenario import Scenario
from conformance.dialects.exchange import Exchange
from conformance.recordings.token_counts import TokenCounts
from conformance.verdict.results import SkipReason

Exchanges: TypeAlias = tuple[Exchange, ...]
_NO_COUNTS = TokenCounts()


class Suspect(Choice):
    """The part of a refused request that its control left out."""

    DELTA = "delta"
    SEARCH = "search"
    PROMPT_UPDATE = "prompt-update"
    TOOL_LIST = "tool-list"
    PAST_CALL = "past-call"
    ANY_TOOL = "any-tool"
    REAL_REPLY = "real-reply"
    LIST_AFTER_REAL_REPLY = "list-after-real-reply"
    OWN_TOOL = "own-tool"
    TOOL_COUNT = "tool-count"
    OUTPUT_CAP = "output-cap"
    FORM = "form"  # a way to write a message, such as a result in several text parts
    VALID_FORM = "valid-form"
    CALL_ASKED = "call-asked"
    TOOL_CHOICE = "tool-choice"


@dataclass(frozen=True)
class Passage:
    """A part of a conversation."""

    id: str  # fault ids hang on it
    subject: str  # of the claim that it is shown
    words: str


@dataclass(frozen=True, kw_only=True)
class Observation:
    step: int = 0
    mode: Mode | None = None  # if it is not the probe's
    scenario: Scenario | None = None  # likewise: the collector made up a conversation of its own
    measured_once: bool = False  # in format 1, which demanded neither repeats nor controls

    @property
    def roles(self) -> dict[str, Exchanges]:
        """Its exchanges, by the part that they play."""
        return {role: some for role, some in self._roles() if some}

    def _roles(self) -> Iterator[tuple[str, Exchanges]]:
        for name, value in vars(self).items():
            role = name.replace("_", "-")
            if isinstance(value, TokenCounts):
                yield from value.roles("" if name == "counts" else f"{role}-").items()
            elif isinstance(value, tuple) and value and isinstance(value[0], Exchange):
                yield role, value


@dataclass(frozen=True, kw_only=True)
class Skipped(Observation):
    reason: SkipReason
    detail: str
    feature: str | None = None  # of a schema, whose loss is the cause


@dataclass(frozen=True, kw_only=True)
class Taken(Observation):
    subject: Exchanges = ()
    change: str | None = None  # how it carries a tool change, if it has one: `delta` or `list`


@dataclass(frozen=True, kw_only=True)
class Refused(Observation):
    """The request failed each time, while a `control` without the `suspect` passed."""

    suspect: Suspect
    failures: Exchanges = ()
    control: Exchanges = ()
    # After a refused delta: the same history in a weaker mode, if one takes it. If none does,
    # the refused full list, and the same tools in a new conversation.
    fallback: Exchanges = ()
    fallback_mode: Mode | None = None
    full_list: Exchanges = ()
    new_conversation: Exchanges = ()
    feature: str | None = None  # of a schema: all that the control lacks
    form: Passage | None = None  # likewise, of a conversation
    # Of the user's own tools.
    path: ToolPath | None = None
    tool: str | None = None
    others: tuple[str, ...] = ()  # that hold the same cause
    count: int | None = None
    rule: str | None = None
    details: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, kw_only=True)
class SometimesRefused(Refused):
    """The request and its control were sent by turns. Only the failures are kept."""

    pairs: int
    control_failures: Exchanges = ()


@dataclass(frozen=True, kw_only=True)
class Counted(Observation):
    """Two requests that differ only in some padding, which is counted only if it is rendered."""

    counts: TokenCounts = _NO_COUNTS
    text: TokenCounts = _NO_COUNTS  # a control for a missing rise: the user's words, padded


@dataclass(frozen=True, kw_only=True)
class TextCounted(Counted):
    """The user's own words were padded."""

    at_least: int


@dataclass(frozen=True, kw_only=True)
class SizeCounted(Counted):
    """The later requests are other spellings of one prompt."""

    size: str  # names what is larger in them


@dataclass(frozen=True, kw_only=True)
class Shown(Counted):
    """Descriptions or appended prompts were padded. On a shortfall, only one was.

    Padding is itself a change under the same name, so the controls use new names.
    """

    paths: Mapping[str, ToolPath]  # by name
    at_least: int
    at_most: int | None = None
    renamed: TokenCounts = _NO_COUNTS
    short: TokenCounts = _NO_COUNTS  # renamed too, and with a short description
    tool: str | None = None  # the one that is missing, if it is the user's own
    others: tuple[str, ...] = ()  # the user's further tools that were missing at a first look


@dataclass(frozen=True, kw_only=True)
class FeatureShown(Counted):
    """Places inside schemas were padded. On a shortfall, only one `place` was."""

    features: tuple[str, ...]
    path: ToolPath
    at_least: int
    place: str = ""
    place_id: str = ""  # its part in a fault's id; format 2 used `place`
    unusual: bool = False  # it is not the plainest place of its feature
    lost_when_listed: bool = False
    renamed: TokenCounts = _NO_COUNTS  # for a changed tool: the same schemas under new names


@dataclass(frozen=True, kw_only=True)
class PassageShown(Counted):
    """Passages of the conversation were padded. On a shortfall, only the `missed` one was."""

    subjects: tuple[str, ...]
    at_least: int
    missed: Passage | None = None
    # For a call's argument: the names and results of calls as plain messages, and the calls.
    markup: TokenCounts = _NO_COUNTS
    slack: int = 0  # within which those two are equal


@dataclass(frozen=True, kw_only=True)
class ImageShown(Counted):
    """A result gained an image. With `at_most`, only the file of its image grew."""

    by_user: TokenCounts = _NO_COUNTS  # a control: the same, in the user's message
    at_least: int | None = None
    at_most: int | None = None


@dataclass(frozen=True, kw_only=True)
class KeywordShown(Counted):
    """The later request has a keyword that renderers may leave out, and routes may refuse."""

    keyword: str


@dataclass(frozen=True, kw_only=True)
class Withheld(Counted):
    """The later request has a padded deferred tool that nothing adds."""

    at_most: int


@dataclass(frozen=True, kw_only=True)
class Gone(Counted):
    """`after` still lists something large, and `before`, which is sent later, does not."""

    path: ToolPath  # removed, or changed so that it lost large parts
    at_least: int
    small: TokenCounts = _NO_COUNTS  # shows that the large thing is counted at all


@dataclass(frozen=True, kw_only=True)
class DeltaCounted(Counted):
    """A removal or re-addition, whose definition may be in the prompt either way.

    `after` makes the same change for more tools than `before`, so the count should move.
    """

    tool: str
    path: ToolPath
    subject: Exchanges = ()
    equal: TokenCounts = _NO_COUNTS  # several prompts, with and without the one change
    # If nothing moves: the plainest removal, one removal each of a short and a long name, and
    # the removal of a name that no tool has.
    simplest: TokenCounts = _NO_COUNTS
    short_name: TokenCounts = _NO_COUNTS
    long_name: TokenCounts = _NO_COUNTS
    undeclared: Exchanges = ()


@dataclass(frozen=True, kw_only=True)
class SometimesLost(Observation):
    """A padded request, by turns with a `control` that the user's words make as large."""

    path: ToolPath
    margin: int  # a loss takes the count further than this, in this direction
    subject: Exchanges = ()
    control: Exchanges = ()


@dataclass(frozen=True, kw_only=True)
class PrefixKept(Observation):
    """Each `control` repeats a long prefix unchanged, and each `subject` adds a tool after it."""

    subject: Exchanges = ()
    control: Exchanges = ()


@dataclass(frozen=True, kw_only=True)
class Forwarded(Observation):
    """A request through a traced gateway, after the scenario's `earlier` ones."""

    subject: Exchanges = ()
    earlier: Exchanges = ()
    paths: Mapping[str, ToolPath] = field(default_factory=dict)  # of the tools that are not listed
    listed_losses: tuple[str, ...] | None = None  # the features that a listed tool loses
    loses_nested: bool = False  # even where no `$ref` leads to the object
    keywords: Mapping[str, str] = field(default_factory=dict)  # looked for to fill a table


@dataclass(frozen=True, kw_only=True)
class OrderKept(Observation):
    """A traced request of format 1, which noted what was altered and kept no upstream request."""

    subject: Exchanges = ()


@dataclass(frozen=True)
class Wanted:
    """A call to ask for. A nonce is the one value that a schema allows, and stands nowhere else."""

    nonces: Mapping[str, str]  # by tool name
    earlier: str | None = None  # the nonce of the definition that was replaced
    namespaced: bool = False
    namespace: str | None = None  # the one that holds the tool, which its call must name
    is_search: bool = False  # it must have the dialect's own type for a tool search
    others: tuple[str, ...] = ()  # the other tools that are offered
    arguments: str | None = None  # all of them as JSON, where they are more or less than a nonce
    # A missing namespace and an id that an earlier reply had do no harm, if the route takes them.
    lenient: bool = False
    once: bool = False  # a second whole call of a tool is damage


@dataclass(frozen=True, kw_only=True)
class CallAsked(Observation):
    """The tries at one call, and at a plainer `control` that was asked for by turns with them."""

    wanted: Wanted
    path: ToolPath
    asked: Exchanges = ()
    special: tuple[str, ...] = ()  # what sets it apart from the plainest call
    control: Exchanges = ()
    control_wanted: Wanted | None = None
    differs: str | None = None  # in what the control is plainer: `stream`, `path` or `shape`
    shape: str | None = None  # names its arguments, if they are not the plain ones


@dataclass(frozen=True, kw_only=True)
class ChoiceAsked(Observation):
    """A call was asked for under a `tool_choice`, and its `control` under none."""

    choice: str
    wanted: Wanted
    asked: Exchanges = ()  # failures, if the route does not offer that choice
    control: Exchanges = ()


@dataclass(frozen=True, kw_only=True)
class Replied(Observation):
    """Of all the run's replies, the first with each breach of the rules, and one that is sound."""

    replies: Exchanges = ()


@dataclass(frozen=True, kw_only=True)
class Recalled(Observation):
    """The model was asked to repeat a nonce from a past call; in the `control`, from a result."""

    nonce: str
    asked: Exchanges = ()
    control: Exchanges = ()


@dataclass(frozen=True, kw_only=True)
class AbsentAsked(Observation):
    """The model was asked for a tool that is not offered."""

    wanted: Wanted
    path: ToolPath
    asked: Exchanges = ()
    visible: bool = False  # its definition may rightly stand in the prompt, as after a removal


@dataclass(frozen=True, kw_only=True)
class OfSaved(Observation):
    """About one of the user's saved requests. For a fault, its exchanges are cut down."""

    number: int  # in its file
    places: tuple[str, ...] = ()  # in the whole request
    tool: str | None = None  # that holds them all


@dataclass(frozen=True, kw_only=True)
class SavedRefused(OfSaved):
    failures: Exchanges = ()
    control: Exchanges = ()


@dataclass(frozen=True, kw_only=True)
class SavedShown(OfSaved, Counted):
    """Texts were padded; or, if a rise of 1 will do, the earlier request lacks the part."""

    at_least: int


@dataclass(frozen=True, kw_only=True)
class SavedForwarded(OfSaved):
    subject: Exchanges = ()
    loss: str | None = None  # the signature of the difference that it was cut down to


@dataclass(frozen=True, kw_only=True)
class Timed(Observation):
    """One repeat of the cache measurement: a request to `warm` the cache, and the next one."""

    arm: str
    warm: Exchanges = ()
    subject: Exchanges = ()
