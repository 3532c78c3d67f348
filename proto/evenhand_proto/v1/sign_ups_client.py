# Generated from sign_ups.proto by `make proto`. Do not edit.
from evenhand_proto.transport import Transport
from evenhand_proto.v1 import sign_ups_pb2


class SignUpClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def get_sign_up_form(self, request: sign_ups_pb2.GetSignUpFormRequest) -> sign_ups_pb2.GetSignUpFormResponse:
        return await self._transport.call("/evenhand.v1.SignUpService/GetSignUpForm", request, sign_ups_pb2.GetSignUpFormResponse)

    async def sign_up(self, request: sign_ups_pb2.SignUpRequest) -> sign_ups_pb2.SignUpResponse:
        return await self._transport.call("/evenhand.v1.SignUpService/SignUp", request, sign_ups_pb2.SignUpResponse)

    async def get_own_sign_up(self, request: sign_ups_pb2.GetOwnSignUpRequest) -> sign_ups_pb2.GetOwnSignUpResponse:
        return await self._transport.call("/evenhand.v1.SignUpService/GetOwnSignUp", request, sign_ups_pb2.GetOwnSignUpResponse)

    async def withdraw_own_sign_up(self, request: sign_ups_pb2.WithdrawOwnSignUpRequest) -> sign_ups_pb2.WithdrawOwnSignUpResponse:
        return await self._transport.call("/evenhand.v1.SignUpService/WithdrawOwnSignUp", request, sign_ups_pb2.WithdrawOwnSignUpResponse)

    async def erase_sign_up_contact(self, request: sign_ups_pb2.EraseSignUpContactRequest) -> sign_ups_pb2.EraseSignUpContactResponse:
        return await self._transport.call("/evenhand.v1.SignUpService/EraseSignUpContact", request, sign_ups_pb2.EraseSignUpContactResponse)


class SignUpDeskClient:
    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def set_sign_up(self, request: sign_ups_pb2.SetSignUpRequest) -> sign_ups_pb2.SetSignUpResponse:
        return await self._transport.call("/evenhand.v1.SignUpDeskService/SetSignUp", request, sign_ups_pb2.SetSignUpResponse)

    async def list_sign_ups(self, request: sign_ups_pb2.ListSignUpsRequest) -> sign_ups_pb2.ListSignUpsResponse:
        return await self._transport.call("/evenhand.v1.SignUpDeskService/ListSignUps", request, sign_ups_pb2.ListSignUpsResponse)

    async def download_sign_ups(self, request: sign_ups_pb2.DownloadSignUpsRequest) -> sign_ups_pb2.DownloadSignUpsResponse:
        return await self._transport.call("/evenhand.v1.SignUpDeskService/DownloadSignUps", request, sign_ups_pb2.DownloadSignUpsResponse)

    async def get_sign_up_contact(self, request: sign_ups_pb2.GetSignUpContactRequest) -> sign_ups_pb2.GetSignUpContactResponse:
        return await self._transport.call("/evenhand.v1.SignUpDeskService/GetSignUpContact", request, sign_ups_pb2.GetSignUpContactResponse)

    async def mark_sign_ups(self, request: sign_ups_pb2.MarkSignUpsRequest) -> sign_ups_pb2.MarkSignUpsResponse:
        return await self._transport.call("/evenhand.v1.SignUpDeskService/MarkSignUps", request, sign_ups_pb2.MarkSignUpsResponse)

    async def clear_sign_ups(self, request: sign_ups_pb2.ClearSignUpsRequest) -> sign_ups_pb2.ClearSignUpsResponse:
        return await self._transport.call("/evenhand.v1.SignUpDeskService/ClearSignUps", request, sign_ups_pb2.ClearSignUpsResponse)

    async def restore_sign_ups(self, request: sign_ups_pb2.RestoreSignUpsRequest) -> sign_ups_pb2.RestoreSignUpsResponse:
        return await self._transport.call("/evenhand.v1.SignUpDeskService/RestoreSignUps", request, sign_ups_pb2.RestoreSignUpsResponse)

    async def draw_those_who_came(self, request: sign_ups_pb2.DrawThoseWhoCameRequest) -> sign_ups_pb2.DrawThoseWhoCameResponse:
        return await self._transport.call("/evenhand.v1.SignUpDeskService/DrawThoseWhoCame", request, sign_ups_pb2.DrawThoseWhoCameResponse)
