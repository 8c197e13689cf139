// Weighs a built site, and fails the build if it has grown past its budget.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { ENGLISH, messagePath, REST_WASM, SERVICE_WORKER } from "../web/layout";
import { SCALAR_ENGINE } from "../web/simd";
import { filesIn } from "./files";
import { isPrecached } from "./release";

const LATER = [REST_WASM, messagePath(ENGLISH, "more"), "worker/", "lessons/", "puzzles/"];

/** In gzipped kB. */
const BUDGETS = [
  {
    name: "A first move",
    limit: 500,
    holds: (path: string) => isPrecached(path) && !LATER.some((start) => path.startsWith(start)),
  },
  {
    name: "Offline play",
    limit: 1000,
    holds: (path: string) => (isPrecached(path) || path === SERVICE_WORKER) && path !== SCALAR_ENGINE,
  },
];

export function checkBudgets(site: string): void {
  for (const { name, limit, holds } of BUDGETS) {
    const sizes = filesIn(site)
      .filter(holds)
      .map((path) => gzipSync(readFileSync(join(site, path)), { level: 9 }).length);
    const size = Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1000);
    const report = `${name} needs ${String(size)} kB gzipped (limit ${String(limit)})`;
    if (size > limit) throw new Error(`Over budget. ${report}`);
    console.error(report);
  }
}
