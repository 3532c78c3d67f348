from evenhand_proto.v1 import common_pb2 as _common_pb2
from evenhand_proto.v1 import events_pb2 as _events_pb2
from evenhand_proto.v1 import members_pb2 as _members_pb2
from evenhand_proto.v1 import options_pb2 as _options_pb2
from evenhand_proto.v1 import sign_up_settings_pb2 as _sign_up_settings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class SignUpStatus(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SIGN_UP_STATUS_UNSPECIFIED: _ClassVar[SignUpStatus]
    SIGN_UP_STATUS_AWAITING_APPROVAL: _ClassVar[SignUpStatus]
    SIGN_UP_STATUS_WAITING: _ClassVar[SignUpStatus]
    SIGN_UP_STATUS_IN: _ClassVar[SignUpStatus]
    SIGN_UP_STATUS_RESERVE: _ClassVar[SignUpStatus]
    SIGN_UP_STATUS_DECLINED: _ClassVar[SignUpStatus]
    SIGN_UP_STATUS_WITHDRAWN: _ClassVar[SignUpStatus]
    SIGN_UP_STATUS_NO_SHOW: _ClassVar[SignUpStatus]
    SIGN_UP_STATUS_CLEARED: _ClassVar[SignUpStatus]

class SignUpMark(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    SIGN_UP_MARK_UNSPECIFIED: _ClassVar[SignUpMark]
    SIGN_UP_MARK_APPROVED: _ClassVar[SignUpMark]
    SIGN_UP_MARK_DECLINED: _ClassVar[SignUpMark]
    SIGN_UP_MARK_ENTERED: _ClassVar[SignUpMark]
    SIGN_UP_MARK_PAID: _ClassVar[SignUpMark]
    SIGN_UP_MARK_UNPAID: _ClassVar[SignUpMark]
    SIGN_UP_MARK_CHECKED_IN: _ClassVar[SignUpMark]
    SIGN_UP_MARK_NOT_CHECKED_IN: _ClassVar[SignUpMark]

class MemberClaim(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    MEMBER_CLAIM_UNSPECIFIED: _ClassVar[MemberClaim]
    MEMBER_CLAIM_UNKNOWN: _ClassVar[MemberClaim]
    MEMBER_CLAIM_OTHER_NAME: _ClassVar[MemberClaim]
    MEMBER_CLAIM_MATCHES: _ClassVar[MemberClaim]
    MEMBER_CLAIM_PROVEN: _ClassVar[MemberClaim]
SIGN_UP_STATUS_UNSPECIFIED: SignUpStatus
SIGN_UP_STATUS_AWAITING_APPROVAL: SignUpStatus
SIGN_UP_STATUS_WAITING: SignUpStatus
SIGN_UP_STATUS_IN: SignUpStatus
SIGN_UP_STATUS_RESERVE: SignUpStatus
SIGN_UP_STATUS_DECLINED: SignUpStatus
SIGN_UP_STATUS_WITHDRAWN: SignUpStatus
SIGN_UP_STATUS_NO_SHOW: SignUpStatus
SIGN_UP_STATUS_CLEARED: SignUpStatus
SIGN_UP_MARK_UNSPECIFIED: SignUpMark
SIGN_UP_MARK_APPROVED: SignUpMark
SIGN_UP_MARK_DECLINED: SignUpMark
SIGN_UP_MARK_ENTERED: SignUpMark
SIGN_UP_MARK_PAID: SignUpMark
SIGN_UP_MARK_UNPAID: SignUpMark
SIGN_UP_MARK_CHECKED_IN: SignUpMark
SIGN_UP_MARK_NOT_CHECKED_IN: SignUpMark
MEMBER_CLAIM_UNSPECIFIED: MemberClaim
MEMBER_CLAIM_UNKNOWN: MemberClaim
MEMBER_CLAIM_OTHER_NAME: MemberClaim
MEMBER_CLAIM_MATCHES: MemberClaim
MEMBER_CLAIM_PROVEN: MemberClaim

class SignUpStanding(_message.Message):
    __slots__ = ("player_id", "name", "team", "status", "position", "entered", "paid", "checked_in_at_ms", "signed_up_at_ms")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    POSITION_FIELD_NUMBER: _ClassVar[int]
    ENTERED_FIELD_NUMBER: _ClassVar[int]
    PAID_FIELD_NUMBER: _ClassVar[int]
    CHECKED_IN_AT_MS_FIELD_NUMBER: _ClassVar[int]
    SIGNED_UP_AT_MS_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    name: str
    team: str
    status: SignUpStatus
    position: int
    entered: bool
    paid: bool
    checked_in_at_ms: int
    signed_up_at_ms: int
    def __init__(self, player_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., status: _Optional[_Union[SignUpStatus, str]] = ..., position: _Optional[int] = ..., entered: _Optional[bool] = ..., paid: _Optional[bool] = ..., checked_in_at_ms: _Optional[int] = ..., signed_up_at_ms: _Optional[int] = ...) -> None: ...

class GetSignUpFormRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class GetSignUpFormResponse(_message.Message):
    __slots__ = ("event_name", "sign_up", "conditions", "needs_team", "time_zone", "now_ms", "federation_id")
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    SIGN_UP_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_FIELD_NUMBER: _ClassVar[int]
    NEEDS_TEAM_FIELD_NUMBER: _ClassVar[int]
    TIME_ZONE_FIELD_NUMBER: _ClassVar[int]
    NOW_MS_FIELD_NUMBER: _ClassVar[int]
    FEDERATION_ID_FIELD_NUMBER: _ClassVar[int]
    event_name: str
    sign_up: _sign_up_settings_pb2.SignUpSummary
    conditions: _events_pb2.Conditions
    needs_team: bool
    time_zone: str
    now_ms: int
    federation_id: str
    def __init__(self, event_name: _Optional[str] = ..., sign_up: _Optional[_Union[_sign_up_settings_pb2.SignUpSummary, _Mapping]] = ..., conditions: _Optional[_Union[_events_pb2.Conditions, _Mapping]] = ..., needs_team: _Optional[bool] = ..., time_zone: _Optional[str] = ..., now_ms: _Optional[int] = ..., federation_id: _Optional[str] = ...) -> None: ...

class SignUpRequest(_message.Message):
    __slots__ = ("event_id", "request_id", "name", "team", "member_number", "categories", "contact", "conditions_edition", "member_code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    TEAM_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    CONTACT_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_EDITION_FIELD_NUMBER: _ClassVar[int]
    MEMBER_CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    request_id: str
    name: str
    team: str
    member_number: str
    categories: _containers.RepeatedScalarFieldContainer[str]
    contact: _members_pb2.Contact
    conditions_edition: int
    member_code: str
    def __init__(self, event_id: _Optional[str] = ..., request_id: _Optional[str] = ..., name: _Optional[str] = ..., team: _Optional[str] = ..., member_number: _Optional[str] = ..., categories: _Optional[_Iterable[str]] = ..., contact: _Optional[_Union[_members_pb2.Contact, _Mapping]] = ..., conditions_edition: _Optional[int] = ..., member_code: _Optional[str] = ...) -> None: ...

class SignUpResponse(_message.Message):
    __slots__ = ("code",)
    CODE_FIELD_NUMBER: _ClassVar[int]
    code: str
    def __init__(self, code: _Optional[str] = ...) -> None: ...

class GetOwnSignUpRequest(_message.Message):
    __slots__ = ("event_id", "code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...

class GetOwnSignUpResponse(_message.Message):
    __slots__ = ("event_name", "standing", "has_page", "can_withdraw", "has_contact", "public_url", "opened", "is_meet")
    EVENT_NAME_FIELD_NUMBER: _ClassVar[int]
    STANDING_FIELD_NUMBER: _ClassVar[int]
    HAS_PAGE_FIELD_NUMBER: _ClassVar[int]
    CAN_WITHDRAW_FIELD_NUMBER: _ClassVar[int]
    HAS_CONTACT_FIELD_NUMBER: _ClassVar[int]
    PUBLIC_URL_FIELD_NUMBER: _ClassVar[int]
    OPENED_FIELD_NUMBER: _ClassVar[int]
    IS_MEET_FIELD_NUMBER: _ClassVar[int]
    event_name: str
    standing: SignUpStanding
    has_page: bool
    can_withdraw: bool
    has_contact: bool
    public_url: str
    opened: bool
    is_meet: bool
    def __init__(self, event_name: _Optional[str] = ..., standing: _Optional[_Union[SignUpStanding, _Mapping]] = ..., has_page: _Optional[bool] = ..., can_withdraw: _Optional[bool] = ..., has_contact: _Optional[bool] = ..., public_url: _Optional[str] = ..., opened: _Optional[bool] = ..., is_meet: _Optional[bool] = ...) -> None: ...

class WithdrawOwnSignUpRequest(_message.Message):
    __slots__ = ("event_id", "code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...

class WithdrawOwnSignUpResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EraseSignUpContactRequest(_message.Message):
    __slots__ = ("event_id", "code")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CODE_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    code: str
    def __init__(self, event_id: _Optional[str] = ..., code: _Optional[str] = ...) -> None: ...

class EraseSignUpContactResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SetSignUpRequest(_message.Message):
    __slots__ = ("event_id", "settings", "based_on")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    BASED_ON_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    settings: _sign_up_settings_pb2.SignUpSettings
    based_on: _sign_up_settings_pb2.SignUpSettings
    def __init__(self, event_id: _Optional[str] = ..., settings: _Optional[_Union[_sign_up_settings_pb2.SignUpSettings, _Mapping]] = ..., based_on: _Optional[_Union[_sign_up_settings_pb2.SignUpSettings, _Mapping]] = ...) -> None: ...

class SetSignUpResponse(_message.Message):
    __slots__ = ("sign_up",)
    SIGN_UP_FIELD_NUMBER: _ClassVar[int]
    sign_up: _sign_up_settings_pb2.SignUpSummary
    def __init__(self, sign_up: _Optional[_Union[_sign_up_settings_pb2.SignUpSummary, _Mapping]] = ...) -> None: ...

class ListedSignUp(_message.Message):
    __slots__ = ("standing", "member_number", "claim", "categories", "conditions_edition", "address_group", "likely_double")
    STANDING_FIELD_NUMBER: _ClassVar[int]
    MEMBER_NUMBER_FIELD_NUMBER: _ClassVar[int]
    CLAIM_FIELD_NUMBER: _ClassVar[int]
    CATEGORIES_FIELD_NUMBER: _ClassVar[int]
    CONDITIONS_EDITION_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_GROUP_FIELD_NUMBER: _ClassVar[int]
    LIKELY_DOUBLE_FIELD_NUMBER: _ClassVar[int]
    standing: SignUpStanding
    member_number: str
    claim: MemberClaim
    categories: _containers.RepeatedScalarFieldContainer[str]
    conditions_edition: int
    address_group: str
    likely_double: bool
    def __init__(self, standing: _Optional[_Union[SignUpStanding, _Mapping]] = ..., member_number: _Optional[str] = ..., claim: _Optional[_Union[MemberClaim, str]] = ..., categories: _Optional[_Iterable[str]] = ..., conditions_edition: _Optional[int] = ..., address_group: _Optional[str] = ..., likely_double: _Optional[bool] = ...) -> None: ...

class SignUpClearing(_message.Message):
    __slots__ = ("clearing", "at_ms", "count")
    CLEARING_FIELD_NUMBER: _ClassVar[int]
    AT_MS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    clearing: int
    at_ms: int
    count: int
    def __init__(self, clearing: _Optional[int] = ..., at_ms: _Optional[int] = ..., count: _Optional[int] = ...) -> None: ...

class ListSignUpsRequest(_message.Message):
    __slots__ = ("event_id", "known_version")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    KNOWN_VERSION_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    known_version: int
    def __init__(self, event_id: _Optional[str] = ..., known_version: _Optional[int] = ...) -> None: ...

class ListSignUpsResponse(_message.Message):
    __slots__ = ("unchanged", "version", "sign_up", "people", "clearings", "can_draw")
    UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    SIGN_UP_FIELD_NUMBER: _ClassVar[int]
    PEOPLE_FIELD_NUMBER: _ClassVar[int]
    CLEARINGS_FIELD_NUMBER: _ClassVar[int]
    CAN_DRAW_FIELD_NUMBER: _ClassVar[int]
    unchanged: bool
    version: int
    sign_up: _sign_up_settings_pb2.SignUpSummary
    people: _containers.RepeatedCompositeFieldContainer[ListedSignUp]
    clearings: _containers.RepeatedCompositeFieldContainer[SignUpClearing]
    can_draw: bool
    def __init__(self, unchanged: _Optional[bool] = ..., version: _Optional[int] = ..., sign_up: _Optional[_Union[_sign_up_settings_pb2.SignUpSummary, _Mapping]] = ..., people: _Optional[_Iterable[_Union[ListedSignUp, _Mapping]]] = ..., clearings: _Optional[_Iterable[_Union[SignUpClearing, _Mapping]]] = ..., can_draw: _Optional[bool] = ...) -> None: ...

class DownloadSignUpsRequest(_message.Message):
    __slots__ = ("event_id",)
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    def __init__(self, event_id: _Optional[str] = ...) -> None: ...

class DownloadSignUpsResponse(_message.Message):
    __slots__ = ("file",)
    FILE_FIELD_NUMBER: _ClassVar[int]
    file: _common_pb2.File
    def __init__(self, file: _Optional[_Union[_common_pb2.File, _Mapping]] = ...) -> None: ...

class GetSignUpContactRequest(_message.Message):
    __slots__ = ("event_id", "player_id")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_id: str
    def __init__(self, event_id: _Optional[str] = ..., player_id: _Optional[str] = ...) -> None: ...

class GetSignUpContactResponse(_message.Message):
    __slots__ = ("contact",)
    CONTACT_FIELD_NUMBER: _ClassVar[int]
    contact: _members_pb2.Contact
    def __init__(self, contact: _Optional[_Union[_members_pb2.Contact, _Mapping]] = ...) -> None: ...

class MarkSignUpsRequest(_message.Message):
    __slots__ = ("event_id", "player_ids", "mark", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    MARK_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    player_ids: _containers.RepeatedScalarFieldContainer[str]
    mark: SignUpMark
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., player_ids: _Optional[_Iterable[str]] = ..., mark: _Optional[_Union[SignUpMark, str]] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class MarkSignUpsResponse(_message.Message):
    __slots__ = ("standings",)
    STANDINGS_FIELD_NUMBER: _ClassVar[int]
    standings: _containers.RepeatedCompositeFieldContainer[SignUpStanding]
    def __init__(self, standings: _Optional[_Iterable[_Union[SignUpStanding, _Mapping]]] = ...) -> None: ...

class ClearSignUpsRequest(_message.Message):
    __slots__ = ("event_id", "since_ms", "through", "address_group", "spared_ids", "preview")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    SINCE_MS_FIELD_NUMBER: _ClassVar[int]
    THROUGH_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_GROUP_FIELD_NUMBER: _ClassVar[int]
    SPARED_IDS_FIELD_NUMBER: _ClassVar[int]
    PREVIEW_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    since_ms: int
    through: int
    address_group: str
    spared_ids: _containers.RepeatedScalarFieldContainer[str]
    preview: bool
    def __init__(self, event_id: _Optional[str] = ..., since_ms: _Optional[int] = ..., through: _Optional[int] = ..., address_group: _Optional[str] = ..., spared_ids: _Optional[_Iterable[str]] = ..., preview: _Optional[bool] = ...) -> None: ...

class ClearSignUpsResponse(_message.Message):
    __slots__ = ("cleared", "through")
    CLEARED_FIELD_NUMBER: _ClassVar[int]
    THROUGH_FIELD_NUMBER: _ClassVar[int]
    cleared: _containers.RepeatedCompositeFieldContainer[SignUpStanding]
    through: int
    def __init__(self, cleared: _Optional[_Iterable[_Union[SignUpStanding, _Mapping]]] = ..., through: _Optional[int] = ...) -> None: ...

class RestoreSignUpsRequest(_message.Message):
    __slots__ = ("event_id", "clearing")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    CLEARING_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    clearing: int
    def __init__(self, event_id: _Optional[str] = ..., clearing: _Optional[int] = ...) -> None: ...

class RestoreSignUpsResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DrawThoseWhoCameRequest(_message.Message):
    __slots__ = ("event_id", "preview", "based_on", "clubs_apart", "consent")
    EVENT_ID_FIELD_NUMBER: _ClassVar[int]
    PREVIEW_FIELD_NUMBER: _ClassVar[int]
    BASED_ON_FIELD_NUMBER: _ClassVar[int]
    CLUBS_APART_FIELD_NUMBER: _ClassVar[int]
    CONSENT_FIELD_NUMBER: _ClassVar[int]
    event_id: str
    preview: bool
    based_on: str
    clubs_apart: bool
    consent: _common_pb2.Consent
    def __init__(self, event_id: _Optional[str] = ..., preview: _Optional[bool] = ..., based_on: _Optional[str] = ..., clubs_apart: _Optional[bool] = ..., consent: _Optional[_Union[_common_pb2.Consent, _Mapping]] = ...) -> None: ...

class DrawThoseWhoCameResponse(_message.Message):
    __slots__ = ("no_shows", "promoted", "players", "based_on", "clubs_apart", "short_teams")
    class ShortTeamsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    NO_SHOWS_FIELD_NUMBER: _ClassVar[int]
    PROMOTED_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    BASED_ON_FIELD_NUMBER: _ClassVar[int]
    CLUBS_APART_FIELD_NUMBER: _ClassVar[int]
    SHORT_TEAMS_FIELD_NUMBER: _ClassVar[int]
    no_shows: _containers.RepeatedCompositeFieldContainer[SignUpStanding]
    promoted: _containers.RepeatedCompositeFieldContainer[SignUpStanding]
    players: int
    based_on: str
    clubs_apart: bool
    short_teams: _containers.ScalarMap[str, int]
    def __init__(self, no_shows: _Optional[_Iterable[_Union[SignUpStanding, _Mapping]]] = ..., promoted: _Optional[_Iterable[_Union[SignUpStanding, _Mapping]]] = ..., players: _Optional[int] = ..., based_on: _Optional[str] = ..., clubs_apart: _Optional[bool] = ..., short_teams: _Optional[_Mapping[str, int]] = ...) -> None: ...
