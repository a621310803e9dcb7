/** Where the bearer token comes from: the manifest, the attorney's Office account, or their hand. */
import type { IPublicClientApplication } from "@azure/msal-browser";
import { create } from "zustand";
import { supports } from "../word/host";
import { type components } from "./schema";

type SignIn = components["schemas"]["SignInJson"];

const PASTED = "wherein.token";
/** Milliseconds before Office is asked again for a token that it would not give. */
const REST = 30_000;

/** On a laptop, the manifest puts the token in the pane's address. */
const key = new URLSearchParams(location.search).get("key");

/** `oidc` is null too in a Word that cannot lend its account. */
export const useSignIn = create<SignIn>(() => ({ method: "local", oidc: null }));

let isKnown = key !== null;
let office: Promise<IPublicClientApplication> | undefined;
let restUntil = 0;
let refusals = 0;

export async function bearer(): Promise<string> {
  if (!isKnown) await askHowToSignIn();
  const token = key ?? pastedToken() ?? (await silentToken());
  return token.replace(/[^!-~]/g, "");
}

export function noteRefusal(isRefused: boolean): void {
  refusals = isRefused ? refusals + 1 : 0;
}

export function pastedToken(): string | null {
  return useSignIn.getState().method === "local" ? null : localStorage.getItem(PASTED);
}

export function keepToken(token: string | null): void {
  if (token === null) localStorage.removeItem(PASTED);
  else localStorage.setItem(PASTED, token);
}

export async function signInWithOffice(oidc: NonNullable<SignIn["oidc"]>): Promise<void> {
  await (await officeAccount(oidc)).acquireTokenPopup({ scopes: [oidc.scope] });
  keepToken(null);
  [restUntil, refusals] = [0, 0];
}

async function askHowToSignIn(): Promise<void> {
  const response = await fetch("/sign-in");
  if (!response.ok) throw new Error("The server does not say how to sign in.");
  const { method, oidc } = (await response.json()) as SignIn;
  useSignIn.setState({ method, oidc: supports("NestedAppAuth", "1.1") ? oidc : null });
  isKnown = true;
}

async function silentToken(): Promise<string> {
  const { oidc } = useSignIn.getState();
  if (!oidc || performance.now() < restUntil) return "";
  const account = await officeAccount(oidc);
  try {
    const request = { scopes: [oidc.scope], forceRefresh: refusals === 1 };
    return (await account.acquireTokenSilent(request)).accessToken;
  } catch {
    restUntil = performance.now() + REST;
    return "";
  }
}

/** MSAL is large, and a laptop never needs it. */
async function officeAccount({ client_id, authority }: NonNullable<SignIn["oidc"]>) {
  const { createNestablePublicClientApplication } = await import("@azure/msal-browser");
  return (office ??= createNestablePublicClientApplication({
    auth: { clientId: client_id, authority },
  }));
}
