/** Passkeys and recovery codes. Signing in gives a transfer link, whose page asks before it joins. */
import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
} from "@simplewebauthn/browser";
import { Refusal, request } from "../../shared/api/http";
import { requestAsMe } from "../../shared/api/identity";
import type { Keys } from "../../shared/generated/wire";
import { navigate } from "../../shared/router";
import { toast } from "../../shared/ui";
import { t } from "./keyWords";

type OptionsOf<F extends (given: never) => unknown> = Parameters<F>[0]["optionsJSON"];

export const isKept = (keys: Keys | null): boolean => !!(keys?.passkeys.length || keys?.code_made);

/** They need HTTPS, and a name in the address: a number will not do. */
export const hasPasskeys = (): boolean =>
  browserSupportsWebAuthn() && !/^[\d.]+$|^\[/.test(location.hostname);

/** Closing the device's own prompt, or letting it lapse, is no fault. */
function declined(error: Error): null {
  if (error.name === "InvalidStateError") toast(t().already);
  else if (error.name === "NotAllowedError") toast(t().noPasskeyGiven);
  else if (error.name !== "AbortError") throw new Refusal("bad_passkey");
  return null;
}

export async function addPasskey(): Promise<void> {
  const optionsJSON = await requestAsMe<OptionsOf<typeof startRegistration>>(
    "POST",
    "/app/me/passkeys/options",
  );
  const credential = await startRegistration({ optionsJSON }).catch(declined);
  if (!credential) return;
  await requestAsMe("POST", "/app/me/passkeys", { credential });
  toast(t().added);
}

export async function signInByPasskey(): Promise<void> {
  const optionsJSON = await request<OptionsOf<typeof startAuthentication>>(
    "POST",
    "/app/sign-in/options",
  );
  const credential = await startAuthentication({ optionsJSON }).catch(declined);
  if (credential) await signIn("passkey", { credential });
}

export async function signIn(way: "passkey" | "code", body: object): Promise<void> {
  const { key } = await request<{ key: string }>("POST", `/app/sign-in/${way}`, body);
  navigate(`/me#${key}`);
}
