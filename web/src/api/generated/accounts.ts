// Generated from accounts.proto by `make proto`. Do not edit.
import type { Route } from "../route";
import type { AuditEntry } from "./common";

export interface Federation {
  federation_id: string;
  name: string;
}

export interface Account {
  account_id: string;
  username: string;
  name: string;
  federation_id: string;
  federation_name: string;
  operator: boolean;
  admin: boolean;
  disabled: boolean;
}

export interface Invitation {
  token: string;
  url: string;
  expires_at_ms: number;
}

export interface StaffMember {
  account?: Account;
  roles: string[];
}

export interface GetSetupStateRequest {
}

export interface GetSetupStateResponse {
  needs_setup: boolean;
  public_url: string;
  staff_url: string;
  plain_http: boolean;
}

export interface SetUpRequest {
  token: string;
  username: string;
  password: string;
  name: string;
  federation_name: string;
}

export interface SetUpResponse {
  credential: string;
  account?: Account;
}

export interface SignInRequest {
  username: string;
  password: string;
}

export interface SignInResponse {
  credential: string;
  account?: Account;
}

export interface SignOutRequest {
  credential: string;
}

export interface SignOutResponse {
}

export interface IssueTokenRequest {
  credential: string;
  event_id: string;
  federation_id: string;
}

export interface IssueTokenResponse {
  token: string;
  expires_at_ms: number;
  roles: string[];
  player_id: string;
}

export interface InspectInvitationRequest {
  token: string;
}

export interface InspectInvitationResponse {
  account?: Account;
}

export interface AcceptInvitationRequest {
  token: string;
  username: string;
  password: string;
}

export interface AcceptInvitationResponse {
  credential: string;
  account?: Account;
}

export interface GetOwnAccountRequest {
}

export interface GetOwnAccountResponse {
  account?: Account;
}

export interface ChangePasswordRequest {
  old_password: string;
  new_password: string;
}

export interface ChangePasswordResponse {
  credential: string;
}

export interface CreateFederationRequest {
  request_id: string;
  name: string;
}

export interface CreateFederationResponse {
  federation?: Federation;
}

export interface ListFederationsRequest {
}

export interface ListFederationsResponse {
  federations: Federation[];
}

export interface RenameFederationRequest {
  federation_id: string;
  name: string;
}

export interface RenameFederationResponse {
  federation?: Federation;
}

export interface InviteAccountRequest {
  federation_id: string;
  request_id: string;
  name: string;
  admin: boolean;
}

export interface InviteAccountResponse {
  account?: Account;
  invitation?: Invitation;
}

export interface ListAccountsRequest {
  federation_id: string;
}

export interface ListAccountsResponse {
  accounts: Account[];
}

export interface UpdateAccountRequest {
  federation_id: string;
  account_id: string;
  name?: string;
  admin?: boolean;
  disabled?: boolean;
}

export interface UpdateAccountResponse {
  account?: Account;
}

export interface ResetPasswordRequest {
  federation_id: string;
  account_id: string;
}

export interface ResetPasswordResponse {
  invitation?: Invitation;
}

export interface ListAccountHistoryRequest {
  federation_id: string;
}

export interface ListAccountHistoryResponse {
  entries: AuditEntry[];
}

export interface ListStaffRequest {
  event_id: string;
}

export interface ListStaffResponse {
  staff: StaffMember[];
}

export interface InviteStaffRequest {
  event_id: string;
  request_id: string;
  name: string;
  role: string;
}

export interface InviteStaffResponse {
  account?: Account;
  invitation?: Invitation;
}

export interface GrantRoleRequest {
  event_id: string;
  account_id: string;
  role: string;
  hold_both: boolean;
  reason: string;
}

export interface GrantRoleResponse {
}

export interface RemoveRoleRequest {
  event_id: string;
  account_id: string;
  role: string;
}

export interface RemoveRoleResponse {
}

export const getSetupState: Route<GetSetupStateRequest, GetSetupStateResponse> = { method: "GET", path: "/api/v1/setup" };

export const setUp: Route<SetUpRequest, SetUpResponse> = { method: "POST", path: "/api/v1/setup" };

export const signIn: Route<SignInRequest, SignInResponse> = { method: "POST", path: "/api/v1/sign-in" };

export const signOut: Route<SignOutRequest, SignOutResponse> = { method: "POST", path: "/api/v1/sign-out" };

export const issueToken: Route<IssueTokenRequest, IssueTokenResponse> = { method: "POST", path: "/api/v1/tokens" };

export const inspectInvitation: Route<InspectInvitationRequest, InspectInvitationResponse> = { method: "POST", path: "/api/v1/invitations/inspect" };

export const acceptInvitation: Route<AcceptInvitationRequest, AcceptInvitationResponse> = { method: "POST", path: "/api/v1/invitations/accept" };

export const getOwnAccount: Route<GetOwnAccountRequest, GetOwnAccountResponse> = { method: "GET", path: "/api/v1/me" };

export const changePassword: Route<ChangePasswordRequest, ChangePasswordResponse> = { method: "POST", path: "/api/v1/me/password" };

export const createFederation: Route<CreateFederationRequest, CreateFederationResponse> = { method: "POST", path: "/api/v1/federations" };

export const listFederations: Route<ListFederationsRequest, ListFederationsResponse> = { method: "GET", path: "/api/v1/federations" };

export const renameFederation: Route<RenameFederationRequest, RenameFederationResponse> = { method: "PUT", path: "/api/v1/federations/{federation_id}" };

export const inviteAccount: Route<InviteAccountRequest, InviteAccountResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/accounts" };

export const listAccounts: Route<ListAccountsRequest, ListAccountsResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/accounts" };

export const updateAccount: Route<UpdateAccountRequest, UpdateAccountResponse> = { method: "PUT", path: "/api/v1/federations/{federation_id}/accounts/{account_id}" };

export const resetPassword: Route<ResetPasswordRequest, ResetPasswordResponse> = { method: "POST", path: "/api/v1/federations/{federation_id}/accounts/{account_id}/reset" };

export const listAccountHistory: Route<ListAccountHistoryRequest, ListAccountHistoryResponse> = { method: "GET", path: "/api/v1/federations/{federation_id}/history" };

export const listStaff: Route<ListStaffRequest, ListStaffResponse> = { method: "GET", path: "/api/v1/events/{event_id}/staff" };

export const inviteStaff: Route<InviteStaffRequest, InviteStaffResponse> = { method: "POST", path: "/api/v1/events/{event_id}/staff" };

export const grantRole: Route<GrantRoleRequest, GrantRoleResponse> = { method: "PUT", path: "/api/v1/events/{event_id}/staff/{account_id}/roles/{role}" };

export const removeRole: Route<RemoveRoleRequest, RemoveRoleResponse> = { method: "DELETE", path: "/api/v1/events/{event_id}/staff/{account_id}/roles/{role}" };
