/** The one form in which a value is hashed: strings, lists and nulls, each string led by its type. */

import type { ColumnType, Json } from "./types.js";

export type Tagged = string | null | Tagged[];

/** A JSON value that has no column type: a nested cell, or a computation's value. */
export function tagged(value: Json, text = (cell: string): Tagged => `s:${cell}`): Tagged {
  if (value === null) return null;
  if (typeof value === "string") return text(value);
  if (typeof value === "boolean") return `b:${value}`;
  if (typeof value === "number") return `n:${plainNumber(String(value))}`;
  if (Array.isArray(value)) return ["list", ...value.map((item) => tagged(item, text))];
  const keys = Object.keys(value).sort(byCodePoint);
  return ["map", ...keys.map((key) => [key, tagged(value[key]!, text)])];
}

/** A cell of an outcome. JSON carries dates and very exact numbers as strings; the column says which. */
export function taggedCell(cell: Json, type: ColumnType): Tagged {
  if (type === "binary" && cell !== null && typeof cell === "object" && "base64" in cell) {
    return `x:${cell.base64}`;
  }
  if (typeof cell !== "string") return tagged(cell);
  switch (type) {
    case "integer":
    case "decimal":
    case "float":
      return `n:${plainNumber(cell)}`;
    case "date":
    case "timestamp":
      return `d:${cell.replace(/T00:00:00$/, "")}`;
    case "timestamptz":
      return `z:${inUtc(cell)}`;
    case "time":
      return `t:${cell}`;
    default:
      return tagged(cell);
  }
}

/** Decimal digits with no exponent and no trailing zero. NaN and the infinities stay as they are. */
function plainNumber(text: string): string {
  const parts = /^(-?)(\d+)(?:\.(\d+))?(?:e([+-]\d{1,3}))?$/.exec(text);
  if (!parts) return text;
  const [, sign, whole = "", fraction = "", exponent = "0"] = parts;
  const point = whole.length + Number(exponent);
  const digits = ("0".repeat(Math.max(1 - point, 0)) + whole + fraction).padEnd(point, "0");
  const cut = Math.max(point, 1);
  const plain = `${digits.slice(0, cut)}.${digits.slice(cut)}`.replace(/\.?0*$/, "");
  return plain === "0" ? plain : sign + plain;
}

/** A `Date` holds no microseconds and reads no offset with seconds, so both are handled apart. */
function inUtc(text: string): string {
  const parts = /^(.{19})(\.\d+)?([+-])(\d\d):(\d\d)(?::(\d\d))?$/.exec(text);
  if (!parts) return text;
  const [, local, fraction = "", sign, hours, minutes, seconds = "0"] = parts;
  const offset = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * (sign === "-" ? -1 : 1);
  const moment = new Date(Date.parse(`${local}Z`) - offset * 1000);
  return Number.isNaN(moment.getTime()) ? text : moment.toISOString().slice(0, 19) + fraction;
}

function byCodePoint(left: string, right: string): number {
  let at = 0;
  while (at < left.length && left[at] === right[at]) at++;
  return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1);
}
