import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { generateKeyPairSync } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { parseJson, verifyOutcome, verifyReport } from "../dist/index.js";
import { python } from "./python.js";

const cwd = mkdtempSync(join(tmpdir(), "askproof-"));
const env = { ...process.env, ASKPROOF_HOME: join(cwd, "home") };
const askproof = (...args) => execFileSync(python, ["-m", "askproof", ...args], { cwd, env }).toString();
after(() => rmSync(cwd, { recursive: true }));

writeFileSync(join(cwd, "sales.csv"), "city,amount\nZürich,0.1\n北京,2.25\n");
askproof("keygen", "key");
const key = readFileSync(join(cwd, "key.pub"), "utf8");
const other = generateKeyPairSync("ed25519").publicKey.export({ type: "spki", format: "pem" });

test("a signed outcome verifies, and no changed one does", async () => {
  const outcome = parseJson(askproof("ask", "-s", "sales.csv", "--sign", "key", "total amount by city"));
  assert.deepEqual(await verifyOutcome(outcome, key), { matches: true, keyId: outcome.envelope.signatures[0].keyid });
  const columns = outcome.columns.map((column) => ({ ...column, name: "profit" }));
  for (const change of [{ columns }, { answer: "None." }, { rows: [] }, { more: 1 }]) {
    assert.equal((await verifyOutcome({ ...outcome, ...change }, key)).reason, "changed");
  }
  assert.equal((await verifyOutcome(outcome, other)).reason, "signature");
  assert.equal((await verifyOutcome({ ...outcome, envelope: undefined }, key)).reason, "unsigned");
});

test("a signed report verifies, and none with a changed byte does", async () => {
  writeFileSync(join(cwd, "report.md"), "Für 北京: {{ total amount }}");
  askproof("report", "report.md", "-s", "sales.csv", "--sign", "key");
  const file = readFileSync(join(cwd, "report.html"));
  assert.equal((await verifyReport(file, key)).matches, true);
  assert.equal((await verifyReport(file, other)).matches, false);
  for (let at = file.length - 1; at >= 0; at -= at > file.length - 800 ? 1 : 41) {
    const changed = Uint8Array.from(file);
    changed[at] ^= 1 << at % 8;
    assert.equal((await verifyReport(changed, key)).matches, false, `byte ${at}`);
  }
});
