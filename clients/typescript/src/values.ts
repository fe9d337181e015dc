/** A computation's value comes twice: in its own shape, which a preview cuts short, and as rows. */

import type { Column, Json } from "./types.js";

/** The value that the rows hold. `shown` is the value or its preview, and gives only the shape. */
export function valueOfRows(shown: Json, columns: Column[], rows: Json[][]): Json {
  const cellsOf = (at: number) => rows.map((row) => row[at] ?? null);
  const names = columns.map(({ name }) => name).join();
  if (!rows.length) return shown;
  if (shown === null || typeof shown !== "object") return single(cellsOf(0));
  if (names === "position,value" && !("position" in shown)) return byPosition(rows);
  if (Array.isArray(shown)) return names === "value" ? cellsOf(0) : rows;
  const entries = columns.map(({ name }, at): [string, Json] => {
    const [start, cells] = [shown[name], cellsOf(at)];
    if (!Array.isArray(start)) return [name, single(cells)];
    // A list that is shorter than the others is padded with nulls.
    while (cells.length > start.length && cells.at(-1) === null) cells.pop();
    return [name, cells];
  });
  return Object.fromEntries(entries);
}

/** A single value is repeated in every row. */
function single(cells: Json[]): Json {
  return new Set(cells.map((cell) => JSON.stringify(cell))).size === 1 ? cells[0]! : cells;
}

/** A very wide value has a row for each cell, led by a path such as `scores.3.0`. */
function byPosition(rows: Json[][]): Json {
  const root = Object.create(null);
  for (const [path, cell] of rows) {
    let [holder, key] = [root, "value"];
    for (const step of String(path).split(".")) {
      if (!Object.hasOwn(holder, key)) holder[key] = /^\d+$/.test(step) ? [] : Object.create(null);
      [holder, key] = [holder[key], step];
    }
    holder[key] = cell;
  }
  return root.value;
}
