/** RFC 8785 canonical JSON, and SHA-256 over it under a versioned prefix. */

import type { Json } from "./types.js";

export function canonicalJson(document: Json): string {
  if (Array.isArray(document)) return `[${Array.from(document, canonicalJson).join(",")}]`;
  if (typeof document === "object" && document !== null && !(document instanceof Date)) {
    // The default sort is by UTF-16 code unit, as the RFC asks.
    const keys = Object.keys(document).sort();
    return `{${keys.map((key) => `${canonicalJson(key)}:${canonicalJson(document[key]!)}`).join(",")}}`;
  }
  const isText = typeof document === "string" && !/\p{Surrogate}/u.test(document);
  if (isText || document === null || typeof document === "boolean" || Number.isFinite(document)) {
    return JSON.stringify(document);
  }
  throw new TypeError(`${String(document)} has no canonical JSON form.`);
}

/** The hash of a document, in hexadecimal. Each `kind` has its own prefix, so two kinds never collide. */
export async function digest(kind: string, document: Json): Promise<string> {
  const bytes = new TextEncoder().encode(`askproof/${kind}/1\n${canonicalJson(document)}`);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
