/** Checks a result against its receipt, with no server and no Python. */

import { digest } from "./canonical.js";
import { type Tagged, tagged, taggedCell } from "./tagging.js";
import type { AnalysisValue, Column, ColumnType, Json, Receipt } from "./types.js";
import { valueOfRows } from "./values.js";

export interface Result {
  columns?: Column[];
  rows?: Json[][];
  value?: Json;
  truncated?: boolean;
  supporting?: Result[];
}

export type Verdict =
  | { matches: true }
  | { matches: false; reason: "version" | "preview" | "result_hash" | "computation_hash" };

/** A computation's value has no column types, and JSON spells each of these as a string. */
const SPELLINGS: [RegExp, ColumnType][] = [
  [/^(NaN|-?Infinity)$/, "float"],
  [/^-?\d{16,}$/, "integer"],
  [/^\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d(\.\d{6})?)?$/, "timestamp"],
];

export function resultHash(columns: Column[], rows: Json[][]): Promise<string> {
  const cells = (row: Json[]) => row.map((cell, at) => taggedCell(cell, columns[at]?.type ?? "nested"));
  return digest("result", rows.map(cells));
}

/** `args` has each argument by name, without those that are bound to data or equal their default. */
export function invocationHash(
  call: { name: string; args: Record<string, Json>; seed?: number | null },
  receipt: Pick<Receipt, "input_hash" | "contract_hash" | "deterministic_scope">,
): Promise<string> {
  const pinned = [receipt.input_hash ?? null, receipt.contract_hash, receipt.deterministic_scope];
  return digest("invocation", [call.name, tagged(call.args), tagged(call.seed ?? null), ...pinned]);
}

export function computationHash(invocation: string, result: string): Promise<string> {
  return digest("computation", [invocation, result]);
}

/**
 * Whether these `rows`, and for a computation this `value`, are what the receipt was made for.
 * That the data gives them is shown only by a replay.
 */
export async function verifyReceipt(receipt: Receipt, result: Result): Promise<Verdict> {
  if (!["1", "2"].includes(receipt.version)) return { matches: false, reason: "version" };
  if (result.truncated) return { matches: false, reason: "preview" };
  const { columns = [], rows = [], value = null } = result;
  if (receipt.kind === "analysis") return verifyAnalysis(receipt, result);
  if (receipt.kind !== "computation") {
    const hash = await resultHash(columns, rows);
    return hash === receipt.result_hash ? { matches: true } : { matches: false, reason: "result_hash" };
  }
  for (const form of [value, valueOfRows(value, columns, rows)]) {
    if (!(await hashesTo(form, receipt.result_hash))) return { matches: false, reason: "result_hash" };
  }
  const folded = await computationHash(receipt.invocation_hash ?? "", receipt.result_hash);
  return folded === receipt.computation_hash ? { matches: true } : { matches: false, reason: "computation_hash" };
}

/** `computation_hash` covers `rows` and the other tables, of which the first is repeated in `value.summary`. */
async function verifyAnalysis(receipt: Receipt, result: Result): Promise<Verdict> {
  const value = result.value as unknown as AnalysisValue | null | undefined;
  const tables = [result, ...(result.supporting ?? [])].slice(0, value?.tables?.length);
  if (tables.some((table) => table.truncated)) return { matches: false, reason: "preview" };
  const hashes = await Promise.all(tables.map(({ columns = [], rows = [] }) => resultHash(columns, rows)));
  if (hashes[0] !== receipt.result_hash) return { matches: false, reason: "result_hash" };
  const { columns = [], rows = [] } = tables[1] ?? {};
  const repeated = !value || columns.every(({ name }, at) => value.summary?.[name] === rows[0]?.[at]);
  const matches = repeated && (await digest("analysis", hashes)) === receipt.computation_hash;
  return matches ? { matches: true } : { matches: false, reason: "computation_hash" };
}

/** Tries each reading of the strings, since only one of them can give the hash. */
async function hashesTo(value: Json, hash: string): Promise<boolean> {
  for (let reading = 0; reading < 2 ** SPELLINGS.length; reading++) {
    const spellings = SPELLINGS.filter((_, at) => reading & (1 << at));
    const text = (cell: string): Tagged =>
      taggedCell(cell, spellings.find(([pattern]) => pattern.test(cell))?.[1] ?? "text");
    if ((await digest("value", tagged(value, text))) === hash) return true;
  }
  return false;
}
