export { canonicalJson, digest } from "./canonical.js";
export { Askproof, AskproofError, type Chat, type ClientOptions } from "./client.js";
export { parseJson } from "./json.js";
export { computationHash, invocationHash, resultHash, verifyReceipt } from "./receipts.js";
export type { Result, Verdict } from "./receipts.js";
export { type Envelope, type SignatureVerdict, verifyOutcome, verifyReport } from "./signatures.js";
export { type Tagged, tagged, taggedCell } from "./tagging.js";
export type * from "./types.js";
