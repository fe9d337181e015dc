import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { promisify } from "node:util";

import { generateText, stepCountIs } from "ai";
import { MockLanguageModelV3 } from "ai/test";

import { askproofTools } from "../dist/ai.js";
import { Askproof, invocationHash, verifyReceipt } from "../dist/index.js";
import { python, script } from "./python.js";

const TOTAL = { source_name: "orders", metric: "amount", aggregation: "sum" };
const ODD = { source_name: "odd", fields: ["*"], order_by: [{ column: "n" }] };
const NPV = { kind: "computation", module: "finance", function: "npv", args: [0.1, [-100, 60, 60]] };

const folder = mkdtempSync(join(tmpdir(), "askproof-"));
const data = join(folder, "data");
const withHome = (name) => ({ ...process.env, ASKPROOF_HOME: join(folder, name) });
let server, url, client;
const as = (who) => new Askproof({ url, token: `${who}-0123456789` });

before(async () => {
  script("world.py", folder);
  const options = ["-s", data, "--tokens", join(folder, "tokens.toml"), "--port", "0"];
  server = spawn(python, ["-m", "askproof", "serve", ...options], { env: withHome("server") });
  for await (const line of createInterface(server.stderr)) {
    if ((url = /^Listening on (.*)/.exec(line)?.[1])) break;
    console.error(line);
  }
  assert.ok(url, "the server did not start");
  server.stderr.pipe(process.stderr);
  client = as("all-person");
});

after(async () => {
  if (server.kill()) await once(server, "exit");
  rmSync(folder, { recursive: true });
});

test("it asks, explains, checks and lists", async () => {
  const answer = await client.ask("total amount");
  assert.deepEqual([answer.rows, answer.trust], [[[539_700]], "checked"]);
  assert.equal((await client.explain(answer.request)).plan_hash, answer.plan_hash);
  const work = { sql: "SELECT amount FROM orders WHERE id = 5", answer: "It is 61." };
  assert.equal((await client.check("What is the amount of order 5?", work)).trust, "unverified");
  const { sources } = await client.sources({ name: ["orders", "odd"] });
  assert.deepEqual(sources.map(({ name }) => name), ["orders", "odd"]);
  assert.equal((await client.capabilities("net present value", { limit: 1 })).capabilities[0].function, "npv");
});

test("a receipt verifies against its rows, and against no others", async () => {
  const statement = { kind: "sql", sql: "SELECT * FROM odd WHERE n > 0 ORDER BY n" };
  for (const request of [TOTAL, ODD, statement, NPV]) {
    const outcome = await client.run(request);
    assert.deepEqual(await verifyReceipt(outcome.receipt, outcome), { matches: true });
    outcome.rows[0][0] += 1;
    assert.deepEqual(await verifyReceipt(outcome.receipt, outcome), { matches: false, reason: "result_hash" });
  }
});

test("a preview verifies only once it is whole", async () => {
  const sums = { kind: "computation", module: "timeseries", function: "cumulative_sum", args: [Array(300).fill(1)] };
  const square = Array.from({ length: 60 }, (_, row) => Array.from({ length: 60 }, (_, at) => +(at === row)));
  const wide = { kind: "computation", module: "linalg", function: "inv", args: [square] };
  const bins = { kind: "computation", module: "stats", function: "histogram", args: [[1, 2, 9], 250] };
  for (const request of [{ source_name: "orders", fields: ["*"] }, sums, wide, bins]) {
    const preview = await client.run(request);
    assert.equal((await verifyReceipt(preview.receipt, preview)).reason, "preview");
    assert.deepEqual(await verifyReceipt(preview.receipt, await client.whole(preview)), { matches: true });
  }
});

test("a computation's receipt binds its arguments and its value", async () => {
  const { receipt, value } = await client.run(NPV);
  assert.equal(receipt.version, "2");
  assert.deepEqual(await verifyReceipt(receipt, { value }), { matches: true });
  assert.equal((await verifyReceipt(receipt, { value: value + 1e-15 })).reason, "result_hash");
  assert.equal((await verifyReceipt({ ...receipt, invocation_hash: "0" }, { value })).reason, "computation_hash");
  const call = { name: "finance.npv", args: { rate: 0.1, cashflows: [-100, 60, 60] } };
  assert.equal(await invocationHash(call, receipt), receipt.invocation_hash);
});

test("the example of each core function verifies", async () => {
  const { capabilities } = await client.capabilities("", { limit: 1000 });
  const core = capabilities.filter((one) => one.core);
  assert.ok(core.length > 100);
  for (const { name, example } of core) {
    const outcome = await client.whole(await client.run(example));
    assert.deepEqual(await verifyReceipt(outcome.receipt, outcome), { matches: true }, name);
  }
});

test("a receipt fetched here replays in Python, with no server and another store", async () => {
  const big = { ...ODD, filter: { conditions: [{ column: "big", value: 9007199254740993n }] } };
  const outcomes = [await client.run(big), await client.run(NPV), await client.ask("amount by region in 2025")];
  outcomes.push(await client.ask("count of odd where big is 9007199254740993"));
  for (const { receipt } of outcomes) {
    const file = join(folder, "receipt.json");
    writeFileSync(file, JSON.stringify(receipt));
    // A blocked event loop would miss the server's closing of an idle connection.
    const replay = ["-m", "askproof", "replay", file, "-s", data, "--json"];
    const done = await promisify(execFile)(python, replay, { env: withHome("other") });
    assert.deepEqual(JSON.parse(done.stdout).replay, { matches: true, differences: [] });
    assert.equal((await client.replay(receipt)).replay.matches, true);
  }
});

test("approving takes a token with that right", async () => {
  const { approval } = await as("east-agent").run({ kind: "sql", sql: "SELECT count(*) FROM orders" });
  assert.deepEqual(await as("east-person").approvals(), [approval]);
  assert.equal((await as("east-agent").resume(approval.id, true)).error.code, "approval_not_allowed");
  assert.deepEqual((await as("east-person").resume(approval.id, true)).rows, [[300]]);
});

test("an analysis is verified over all its tables", async () => {
  const outcome = await client.run({ kind: "analysis", analysis: "overview" });
  assert.deepEqual(await verifyReceipt(outcome.receipt, outcome), { matches: true });
  const value = { ...outcome.value, summary: { ...outcome.value.summary, rows: 1 } };
  for (const altered of [{ value }, { supporting: outcome.supporting.slice(0, 2) }]) {
    assert.equal((await verifyReceipt(outcome.receipt, { ...outcome, ...altered })).reason, "computation_hash");
  }
});

test("a refusal is an outcome, and having no outcome is an error", async () => {
  assert.equal((await client.run({ ...TOTAL, metric: "amont" })).status, "rejected");
  assert.equal((await as("nobody").run(TOTAL)).error.code, "unauthorized");
  await assert.rejects(as("nobody").tools(), { code: "unauthorized" });
  await assert.rejects(client.run({ ...TOTAL, limit: NaN }), TypeError);
  const down = new Askproof({ url, fetch: () => Promise.reject(new TypeError("fetch failed")) });
  await assert.rejects(down.run(TOTAL), { code: "server_unreachable" });
  assert.equal((await down.callTool("listSources")).error.retryable, true);
  const proxied = new Askproof({ url, fetch: async () => new Response("<html>", { status: 502 }) });
  await assert.rejects(proxied.run(TOTAL), { code: "bad_reply" });
});

test("the Vercel AI SDK calls the three tools", async () => {
  const tools = await askproofTools(as("east-agent"));
  const inputs = { listSources: {}, explainQuery: { request: TOTAL }, queryData: { request: TOTAL } };
  assert.deepEqual(Object.keys(tools), Object.keys(inputs));
  const content = Object.entries(inputs).map(([toolName, input]) => (
    { type: "tool-call", toolCallId: toolName, toolName, input: JSON.stringify(input) }
  ));
  const usage = { inputTokens: {}, outputTokens: {} };
  const reply = { content, finishReason: { unified: "tool-calls" }, usage, warnings: [] };
  const model = new MockLanguageModelV3({ doGenerate: async () => reply });
  const { toolResults } = await generateText({ model, tools, prompt: "Total?", stopWhen: stepCountIs(1) });
  const [listed, plan, ran] = toolResults.map(({ output }) => output);
  assert.deepEqual(model.doGenerateCalls[0].tools[2].inputSchema, (await client.tools())[2].input_schema);
  assert.deepEqual([listed.total_sources, plan.plan_hash, ran.rows], [2, ran.receipt.plan_hash, [[269_400]]]);
  assert.deepEqual(await verifyReceipt(ran.receipt, ran), { matches: true });
});

test("a conversation carries on from its state, and a question is completed", async () => {
  const chat = client.chat();
  await chat.ask("total amount by region");
  const later = await client.chat(JSON.parse(JSON.stringify(chat.state))).ask("only east");
  const alone = await client.ask("total amount in east");
  assert.deepEqual(later.rows.map((row) => row.at(-1)), alone.rows[0]);
  assert.ok((await client.complete("total amount by reg")).some((one) => one.includes("region")));
});
