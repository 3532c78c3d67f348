from evenhand_proto.v1 import contest_settings_pb2 as _contest_settings_pb2
from evenhand_proto.v1 import game_views_pb2 as _game_views_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GameActionKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    GAME_ACTION_KIND_UNSPECIFIED: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_MOVE: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_PROPOSE: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_ACCEPT: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_RESIGN: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_OFFER_DRAW: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_ACCEPT_DRAW: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_ASK_TAKE_BACK: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_GRANT_TAKE_BACK: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_DECLINE: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_MARK_DEAD: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_MARK_ALIVE: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_RESUME: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_SIT_OUT: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_RETURN: _ClassVar[GameActionKind]
    GAME_ACTION_KIND_SAY: _ClassVar[GameActionKind]
GAME_ACTION_KIND_UNSPECIFIED: GameActionKind
GAME_ACTION_KIND_MOVE: GameActionKind
GAME_ACTION_KIND_PROPOSE: GameActionKind
GAME_ACTION_KIND_ACCEPT: GameActionKind
GAME_ACTION_KIND_RESIGN: GameActionKind
GAME_ACTION_KIND_OFFER_DRAW: GameActionKind
GAME_ACTION_KIND_ACCEPT_DRAW: GameActionKind
GAME_ACTION_KIND_ASK_TAKE_BACK: GameActionKind
GAME_ACTION_KIND_GRANT_TAKE_BACK: GameActionKind
GAME_ACTION_KIND_DECLINE: GameActionKind
GAME_ACTION_KIND_MARK_DEAD: GameActionKind
GAME_ACTION_KIND_MARK_ALIVE: GameActionKind
GAME_ACTION_KIND_RESUME: GameActionKind
GAME_ACTION_KIND_SIT_OUT: GameActionKind
GAME_ACTION_KIND_RETURN: GameActionKind
GAME_ACTION_KIND_SAY: GameActionKind

class GetGameRequest(_message.Message):
    __slots__ = ("event_id", "game_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    game_id: str
    def __init__(self, event_id: _Optional[str] = ..., game_id: _Optional[str] = ...) -> None: ...

class GetGameResponse(_message.Message):
    __slots__ = ("view", "seat", "now_ms")
    VIEW_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    view: _game_views_pb2.GameView
    seat: int
    now_ms: int
    def __init__(self, view: _Optional[_Union[_game_views_pb2.GameView, _Mapping]] = ..., seat: _Optional[int] = ..., now_ms: _Optional[int] = ...) -> None: ...

class ActInGameRequest(_message.Message):
    __slots__ = ("event_id", "game_id", "id", "after", "kind", "text", "terms", "at_ms")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    TERMS_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    game_id: str
    id: str
    after: int
    kind: GameActionKind
    text: str
    terms: _contest_settings_pb2.GameTerms
    at_ms: int
    def __init__(self, event_id: _Optional[str] = ..., game_id: _Optional[str] = ..., id: _Optional[str] = ..., after: _Optional[int] = ..., kind: _Optional[_Union[GameActionKind, str]] = ..., text: _Optional[str] = ..., terms: _Optional[_Union[_contest_settings_pb2.GameTerms, _Mapping]] = ..., at_ms: _Optional[int] = ...) -> None: ...

class ActInGameResponse(_message.Message):
    __slots__ = ("step",)
    STEP_FIELD_NUMBER: _ClassVar[int]
    step: int
    def __init__(self, step: _Optional[int] = ...) -> None: ...

class GetGameReplayRequest(_message.Message):
    __slots__ = ("event_id", "game_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    game_id: str
    def __init__(self, event_id: _Optional[str] = ..., game_id: _Optional[str] = ...) -> None: ...

class GetGameReplayResponse(_message.Message):
    __slots__ = ("replay",)
    REPLAY_FIELD_NUMBER: _ClassVar[int]
    replay: _game_views_pb2.GameReplay
    def __init__(self, replay: _Optional[_Union[_game_views_pb2.GameReplay, _Mapping]] = ...) -> None: ...

class GetPublicGameRequest(_message.Message):
    __slots__ = ("event_id", "game_id", "delay_minutes", "edition")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    GAME_ID_FIELD_NUMBER: _ClassVar[int]
    DELAY_MINUTES_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    game_id: str
    delay_minutes: int
    edition: str
    def __init__(self, event_id: _Optional[str] = ..., game_id: _Optional[str] = ..., delay_minutes: _Optional[int] = ..., edition: _Optional[str] = ...) -> None: ...

class GetPublicGameResponse(_message.Message):
    __slots__ = ("edition", "replay")
    EDITION_FIELD_NUMBER: _ClassVar[int]
    REPLAY_FIELD_NUMBER: _ClassVar[int]
    edition: str
    replay: _game_views_pb2.GameReplay
    def __init__(self, edition: _Optional[str] = ..., replay: _Optional[_Union[_game_views_pb2.GameReplay, _Mapping]] = ...) -> None: ...
