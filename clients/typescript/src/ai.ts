/** The server's agent tools, in the form that the Vercel AI SDK takes. */

import { jsonSchema, tool, type Tool } from "ai";

import type { Askproof } from "./client.js";
import type { ToolOutcome } from "./types.js";

export type AskproofTool = Tool<Record<string, unknown>, ToolOutcome>;
export type AskproofTools = Record<"listSources" | "explainQuery" | "queryData", AskproofTool>;

/** Names, descriptions and schemas come from the server, where they are defined once. */
export async function askproofTools(client: Askproof): Promise<AskproofTools> {
  const entries = (await client.tools()).map(({ name, description, input_schema }): [string, AskproofTool] => [
    name,
    tool({
      description,
      inputSchema: jsonSchema<Record<string, unknown>>(input_schema),
      // Strict mode allows no optional key.
      strict: false,
      execute: (input, { abortSignal }) => client.callTool(name, input, abortSignal),
    }),
  ]);
  return Object.fromEntries(entries) as AskproofTools;
}
