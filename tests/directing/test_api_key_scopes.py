"""Which routes each scope of an API key opens. A route that is not listed here is closed to every key."""

from evenhand_runtime.api_keys import ANY_SCOPE, SCOPES
from tests.directing.cups import RPCS

OPENS = {
    ANY_SCOPE: "GetOwnAccount ListEvents GetEvent ListPresets ListContestPresets ListHolidays",
    "results": """
        GetConditions GetSeating GetCommitments GetResults ListReleasedHands GetStandings GetScorecards
        GetPlaces DownloadScoreSheet DownloadStandings DownloadResults PrintHandRecord PrintScorecards
        GetMeet GetContest GetLadder ListAnnouncements GetSessionStatistics GetPlayerStatistics
        PrintCertificates
    """,
    "entries": """
        ListEntries PreviewEntries SampleSheet SetEntries AddEntry CorrectEntry WithdrawEntry ReinstateEntry
        SubstituteEntry WithdrawTeam ReinstateTeam ListSignUps MarkSignUps
    """,
    "events": """
        CreateEvent ImportEvent UpdateEvent GetConditions ApproveConditions GetNextStep DrawSeats GetSeating
        StartSession PausePlay ResumePlay AnnounceResults FinishSession ListAnnouncements PostAnnouncement
        RemoveAnnouncement GetNight StartRound HoldNight EndNight SetHousePlayers CreateMeet GetMeet
        SetContestSettings StepContest SetSignUp
    """,
    "members": """
        ListMembers GetMember AddMember UpdateMember RemoveMember LoadMembers SampleMemberFile DownloadMembers
        MergeMembers SplitMember ReviewRegister ListMemberHistory ListMatches SetMatches
    """,
    "contacts": "GetContact SetContact EraseContact",
    "seasons": """
        ListSeasons GetSeason CreateSeason UpdateSeason RemoveSeason ListSeasonHistory GetSeasonRanking
        DownloadSeasonRanking GetCareer
    """,
    "export": "ExportEvent MakeKit GetKitStatus",
    "delete": "DeleteEvent ListDeletions",
}
# Whatever holds one of these lets its reader in as somebody, or shows a deal.
SECRET_FIELDS = {"credential", "token", "invitation", "link", "links", "codes", "door", "decks"}


def test_each_scope_opens_exactly_these():
    assert {scope for rpc in RPCS.values() for scope in rpc.scopes} <= set(OPENS) == {ANY_SCOPE, *SCOPES}
    for scope, names in OPENS.items():
        assert {name for name, rpc in RPCS.items() if scope in rpc.scopes} == set(names.split()), scope


def field_names(message, seen):
    for field in message.fields:
        yield field.name
        if field.message_type and field.message_type not in seen:
            yield from field_names(field.message_type, {*seen, field.message_type})


def test_a_key_gets_only_staff_routes_and_none_that_gives_a_way_in():
    for rpc in (rpc for rpc in RPCS.values() if rpc.scopes):
        assert rpc.http and rpc.allow & {"staff", "admin", "director"}, rpc.name
        assert not rpc.service.endswith(("AccountService", "StaffService", "ApiKeyService")), rpc.name
        assert not SECRET_FIELDS.intersection(field_names(rpc.response_type.DESCRIPTOR, ())), rpc.name


def test_only_the_scope_for_contact_details_reads_them():
    for rpc in RPCS.values():
        if {"email", "phone"}.intersection(field_names(rpc.response_type.DESCRIPTOR, ())):
            assert rpc.scopes <= {"contacts"}, rpc.name
