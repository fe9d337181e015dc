/** JSON in which no number changes on the way. */

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** An integer that float64 cannot hold becomes a string, which the server reads as the same number. */
export function parseJson(text: string): unknown {
  const isUnsafe = (token: string) => /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token));
  const quoted = (token: string) => (isUnsafe(token) ? `"${token}"` : token);
  return JSON.parse(/[:,[\s]-?\d{16}/.test(text) ? text.replace(STRING_OR_NUMBER, quoted) : text);
}

export function writeJson(document: unknown): string {
  return JSON.stringify(document, (key, value: unknown) => {
    // JSON.stringify would send null, which means something else.
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new TypeError(`'${key}' is ${value}, which JSON cannot hold.`);
    }
    return typeof value === "bigint" ? value.toString() : value;
  });
}
