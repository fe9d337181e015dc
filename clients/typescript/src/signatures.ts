/** Checks the Ed25519 signature of an outcome or of an HTML report, which is in a DSSE envelope. */

import { canonicalJson, digest } from "./canonical.js";
import { tagged } from "./tagging.js";
import type { Json } from "./types.js";

export interface Envelope {
  payloadType: string;
  payload: string;
  signatures: { keyid: string; sig: string }[];
}

export type SignatureVerdict =
  | { matches: true; keyId: string }
  | { matches: false; reason: "unsigned" | "signature" | "changed" | "version" };

const REPORT_MARK = "<!-- askproof signature ";

/** Whether this outcome is, in every key, one that the owner of `publicKey` (the text of KEY.pub) signed. */
export async function verifyOutcome(outcome: object, publicKey: string): Promise<SignatureVerdict> {
  const { envelope, ...rest } = outcome as { envelope?: Envelope };
  return check("outcome", envelope, () => digest("outcome", tagged(rest as Json)), publicKey);
}

/** Whether these are, byte for byte, an HTML report that the owner of `publicKey` signed. */
export async function verifyReport(file: Uint8Array, publicKey: string): Promise<SignatureVerdict> {
  // In this decoding each byte is one character.
  const text = new TextDecoder("latin1").decode(file);
  const at = text.indexOf(REPORT_MARK);
  if (at < 0) return { matches: false, reason: "unsigned" };
  let envelope: Json;
  try {
    envelope = JSON.parse(atob(text.slice(at + REPORT_MARK.length).split(" ")[0]!));
    if (text.slice(at) !== `${REPORT_MARK}${btoa(canonicalJson(envelope))} -->\n`) throw new SyntaxError();
  } catch {
    return { matches: false, reason: "signature" };
  }
  return check("report", envelope as unknown as Envelope, () => sha256(file.subarray(0, at)), publicKey);
}

async function check(
  subject: string,
  envelope: Envelope | undefined,
  hash: () => Promise<string>,
  publicKey: string,
): Promise<SignatureVerdict> {
  const spki = bytes(atob(publicKey.replace(/-----(BEGIN|END) PUBLIC KEY-----|\s/g, "")));
  const key = await crypto.subtle.importKey("spki", spki, "Ed25519", true, ["verify"]);
  const keyId = await sha256(new Uint8Array(await crypto.subtle.exportKey("raw", key)));
  if (!envelope) return { matches: false, reason: "unsigned" };
  const payloadType = `application/vnd.askproof.${subject}+json`;
  let claims: { version?: string; sha256?: string };
  try {
    const [payload, sig] = [atob(envelope.payload), atob(envelope.signatures[0]!.sig)];
    const exact = { payloadType, payload: btoa(payload), signatures: [{ keyid: keyId, sig: btoa(sig) }] };
    const signed = bytes(`DSSEv1 ${payloadType.length} ${payloadType} ${payload.length} ${payload}`);
    const isExact = canonicalJson(exact) === canonicalJson(envelope as unknown as Json);
    if (!isExact || !(await crypto.subtle.verify("Ed25519", key, bytes(sig), signed))) throw new SyntaxError();
    claims = JSON.parse(payload);
  } catch {
    return { matches: false, reason: "signature" };
  }
  if (claims.version !== "1") return { matches: false, reason: "version" };
  return claims.sha256 === (await hash()) ? { matches: true, keyId } : { matches: false, reason: "changed" };
}

function bytes(binary: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
}

async function sha256(content: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new Uint8Array(content)));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
