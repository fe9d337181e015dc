/** A client for `askproof serve`. */

import { parseJson, writeJson } from "./json.js";
import type { Approval, Json, Outcome, Receipt, Request, ToolDefinition, ToolOutcome } from "./types.js";
import { valueOfRows } from "./values.js";

const PAGE_ROWS = 10_000;

export interface ClientOptions {
  /** By default, http://127.0.0.1:8000. */
  url?: string;
  token?: string;
  /** Ends every call of this client. */
  signal?: AbortSignal;
  fetch?: typeof fetch;
}

/** Thrown where there is no outcome to return: no server, a reply that is not askproof's, a refused list. */
export class AskproofError extends Error {
  override name = "AskproofError";

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export interface Chat {
  /** All that the conversation remembers. The server keeps none of it. */
  state: Json;
  /** Takes a question, a follow-up, a pick among `candidates`, or "X means Y". Await each before the next. */
  ask(question: string): Promise<Outcome>;
}

type Query = Record<string, string | number | string[] | undefined>;

/** A request that the server refuses gives an outcome, as in Python. Look at its `status`. */
export class Askproof {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions = {}) {
    this.#options = options;
  }

  ask(question: string): Promise<Outcome> {
    return this.#send("/ask", { question });
  }

  /** Begins a conversation, or carries one on from its `state`. */
  chat(state: Json = null): Chat {
    const chat: Chat = {
      state,
      ask: async (question) => {
        const { state, ...outcome } = await this.#send<Outcome & { state?: Json }>("/chat", { question, state: chat.state });
        chat.state = state ?? chat.state;
        return outcome;
      },
    };
    return chat;
  }

  /** Whole questions that a half-typed one may become. */
  async complete(text: string): Promise<string[]> {
    return succeeded(await this.#send<Outcome & { completions: string[] }>(withQuery("/complete", { text }))).completions;
  }

  run(request: Request): Promise<Outcome> {
    return this.#send("/run", request);
  }

  explain(request: Request): Promise<Outcome> {
    return this.#send("/explain", request);
  }

  check(question: string, work: { sql?: string; answer?: string }): Promise<Outcome> {
    return this.#send("/check", { question, ...work });
  }

  /** Takes a receipt, or the id of one that this server made. */
  replay(receipt: Receipt | string): Promise<Outcome> {
    return this.#send("/replay", { receipt });
  }

  sources(only: { name?: string[]; search?: string } = {}): Promise<Outcome> {
    return this.#send(withQuery("/sources", only));
  }

  capabilities(search = "", page: { offset?: number; limit?: number } = {}): Promise<Outcome> {
    return this.#send(withQuery("/capabilities", { search, ...page }));
  }

  result(resultId: string, page: { offset?: number; limit?: number } = {}): Promise<Outcome> {
    return this.#send(withQuery(`/results/${encodeURIComponent(resultId)}`, page));
  }

  /** A preview with all its rows, and a computation's whole `value`. Its `answer` is still the preview's. */
  async whole(outcome: Outcome): Promise<Outcome> {
    const isAnalysis = outcome.receipt?.kind === "analysis";
    if (isAnalysis && outcome.supporting?.some((table) => table.truncated)) {
      const supporting = outcome.supporting.map(async (table) => ({ ...table, truncated: false, rows: await this.#rows(table) }));
      outcome = { ...outcome, supporting: await Promise.all(supporting) };
    }
    if (!outcome.truncated) return outcome;
    const rows = await this.#rows(outcome);
    const value = outcome.value === null || isAnalysis ? outcome.value : valueOfRows(outcome.value, outcome.columns, rows);
    return { ...outcome, truncated: false, rows, value };
  }

  async #rows(outcome: Pick<Outcome, "truncated" | "result_id" | "total_rows" | "rows">): Promise<Json[][]> {
    if (!outcome.truncated) return outcome.rows;
    if (!outcome.result_id) throw new AskproofError("result_not_found", "The whole result was not stored.");
    const rows: Json[][] = [];
    while (rows.length < (outcome.total_rows ?? 0)) {
      const page = succeeded(await this.result(outcome.result_id, { offset: rows.length, limit: PAGE_ROWS }));
      if (!page.rows.length) throw new AskproofError("result_not_found", "The stored result is shorter.");
      rows.push(...page.rows);
    }
    return rows;
  }

  async approvals(): Promise<Approval[]> {
    return succeeded(await this.#send<Outcome & { approvals: Approval[] }>("/approvals")).approvals;
  }

  /** Runs a query that waits for approval, or ends it. The token needs `can_approve`. */
  resume(approvalId: string, approved: boolean): Promise<Outcome> {
    return this.#send(`/approvals/${encodeURIComponent(approvalId)}`, { approved });
  }

  async tools(): Promise<ToolDefinition[]> {
    return succeeded(await this.#send<Outcome & { tools: ToolDefinition[] }>("/tools")).tools;
  }

  /** Never throws: a model is told of every failure as an outcome. */
  async callTool(name: string, input: unknown = {}, signal?: AbortSignal): Promise<ToolOutcome> {
    try {
      return await this.#send(`/tools/${encodeURIComponent(name)}`, input, signal);
    } catch (error) {
      const code = error instanceof AskproofError ? error.code : "invalid_intent";
      const retryable = code === "server_unreachable";
      return { status: "error", error: { code, message: String(error), retryable, nearest_matches: [] } };
    }
  }

  async #send<Reply = Outcome>(path: string, body?: unknown, signal = this.#options.signal): Promise<Reply> {
    const { url = "http://127.0.0.1:8000", token, fetch: send = fetch } = this.#options;
    const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
    const request: RequestInit = { headers, signal };
    if (body !== undefined) {
      headers["Content-Type"] = "application/json";
      Object.assign(request, { method: "POST", body: writeJson(body) });
    }
    let response: Response, text: string;
    try {
      response = await send(url.replace(/\/+$/, "") + path, request);
      text = await response.text();
    } catch (cause) {
      if (signal?.aborted) throw new AskproofError("aborted", "The call was aborted.", { cause });
      throw new AskproofError("server_unreachable", "Cannot reach the askproof server.", { cause });
    }
    try {
      const reply = parseJson(text) as { status?: unknown };
      if (typeof reply.status === "string") return reply as Reply;
    } catch {
      // Said below.
    }
    throw new AskproofError("bad_reply", `The reply (HTTP ${response.status}) is not an askproof outcome.`);
  }
}

function succeeded<Reply extends Outcome>(reply: Reply): Reply {
  if (reply.error) throw new AskproofError(reply.error.code, reply.error.message);
  return reply;
}

function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query).flatMap(([key, given]) =>
    [given ?? []].flat().map((value) => [key, String(value)]),
  );
  return pairs.length ? `${path}?${new URLSearchParams(pairs)}` : path;
}
