export { Client } from "./client";
export { saveFile, toBase64 } from "./files";
export { type CallOptions, callOpen, type Sparse } from "./http";
export { newId } from "./ids";
export { Refusal } from "./refusal";
export { SignInForm, SignInPage, SignOutButton } from "./SignInForm";
export { call, credential, download, follow, ownPlayerId, roles, signOut, useSignedIn } from "./staff";
export { useLive } from "./useLive";
