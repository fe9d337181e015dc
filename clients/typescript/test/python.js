import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));

export const python = process.env.ASKPROOF_PYTHON ?? join(root, ".venv/bin/python");

/** Runs a script of the Python tests, and gives what it prints. */
export function script(name, ...args) {
  return execFileSync(python, [join(root, "tests/interfaces", name), ...args], { maxBuffer: 2 ** 28 }).toString();
}
