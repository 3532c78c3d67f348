from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TeamsListed(_message.Message):
    __slots__ = ("teams",)
    class Team(_message.Message):
        __slots__ = ("team_id", "name")
        TEAM_ID_FIELD_NUMBER: _ClassVar[int]
        NAME_FIELD_NUMBER: _ClassVar[int]
        team_id: str
        name: str
        def __init__(self, team_id: _Optional[str] = ..., name: _Optional[str] = ...) -> None: ...
    TEAMS_FIELD_NUMBER: _ClassVar[int]
    teams: _containers.RepeatedCompositeFieldContainer[TeamsListed.Team]
    def __init__(self, teams: _Optional[_Iterable[_Union[TeamsListed.Team, _Mapping]]] = ...) -> None: ...

class LineUpNamed(_message.Message):
    __slots__ = ("team_id", "player_ids")
    TEAM_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    team_id: str
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, team_id: _Optional[str] = ..., player_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class SubstitutionAsked(_message.Message):
    __slots__ = ("number", "team_id", "player_id", "reserve_id", "illness")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    TEAM_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    RESERVE_ID_FIELD_NUMBER: _ClassVar[int]
    ILLNESS_FIELD_NUMBER: _ClassVar[int]
    number: int
    team_id: str
    player_id: str
    reserve_id: str
    illness: bool
    def __init__(self, number: _Optional[int] = ..., team_id: _Optional[str] = ..., player_id: _Optional[str] = ..., reserve_id: _Optional[str] = ..., illness: _Optional[bool] = ...) -> None: ...
