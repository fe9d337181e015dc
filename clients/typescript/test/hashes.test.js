import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  canonicalJson, computationHash, digest, invocationHash, parseJson, resultHash, taggedCell, verifyReceipt,
} from "../dist/index.js";
import { script } from "./python.js";

test("10,000 seeded values have Python's bytes and hashes", async () => {
  const { vectors, all_in_one_row } = JSON.parse(script("http/vectors.py"));
  assert.equal(vectors.length, 10_000);
  const pinned = { contract_hash: "contract", deterministic_scope: "scope" };
  for (const { type, cell, ...expected } of vectors) {
    const [plain, result, invocation] = await Promise.all([
      digest("plan", cell),
      resultHash([{ name: "x", type }], [[cell]]),
      invocationHash({ name: "m.f", args: { x: cell }, seed: 7 }, pinned),
    ]);
    const computation = await computationHash(invocation, result);
    const bytes = { canonical: canonicalJson(cell), tagged: canonicalJson(taggedCell(cell, type)) };
    assert.deepEqual({ ...bytes, digest: plain, result, invocation, computation }, expected);
  }
  assert.equal(await resultHash(vectors, [vectors.map(({ cell }) => cell)]), all_in_one_row);
});

test("a receipt of release 0.1.0 verifies, and one of an unknown version does not", async () => {
  const saved = parseJson(readFileSync(new URL("../../../tests/releases/0.1.0/outcome.json", import.meta.url), "utf8"));
  assert.equal(saved.receipt.version, "1");
  assert.deepEqual(await verifyReceipt(saved.receipt, saved), { matches: true });
  assert.equal((await verifyReceipt({ ...saved.receipt, version: "3" }, saved)).reason, "version");
});

test("what JSON cannot hold has no canonical form", () => {
  for (const value of [NaN, Infinity, "\ud800", [undefined], new Date(0), 1n]) {
    assert.throws(() => canonicalJson(value), TypeError);
  }
});

test("only integers that float64 would change are read as strings", () => {
  const text = '[9007199254740993, 9007199254740991, 1e+21, 0.12345678901234567, "\\": 9007199254740993"]';
  const expected = ["9007199254740993", 9007199254740991, 1e21, 0.12345678901234567, '": 9007199254740993'];
  assert.deepEqual(parseJson(text), expected);
});
