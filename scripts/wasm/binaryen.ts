// Binaryen's tools, as functions from one module's bytes to another's.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { Module } from "./binary";

/** What rustc and wasm-bindgen use. An optimiser may add SIMD unless it is given `--disable-simd`. */
const FEATURES = [
  "bulk-memory",
  "nontrapping-float-to-int",
  "sign-ext",
  "reference-types",
  "multivalue",
  "simd",
];

export const SMALL_WHEN_ZIPPED = [
  // The lowest addresses are the far end of the stack.
  "--low-memory-unused",
  // Gzip does as much for similar functions, and merging them would blur the page's two parts.
  "--skip-pass=merge-similar-functions",
  // Small functions can be put beside their likes.
  "--one-caller-inline-max-function-size=20",
  "--zero-filled-memory",
];

/** Runs a tool in a folder of its own, and returns what it printed and then the files that it wrote. */
function run(
  tool: string,
  inputs: Record<string, Buffer | string>,
  args: string[],
  outputs: string[],
): Buffer[] {
  const cwd = mkdtempSync(join(tmpdir(), "board-and-bone-"));
  try {
    for (const [name, contents] of Object.entries(inputs)) writeFileSync(join(cwd, name), contents);
    const features = FEATURES.map((feature) => `--enable-${feature}`);
    const printed = execFileSync(tool, ["in.wasm", ...features, ...args], { cwd, maxBuffer: Infinity });
    return [printed, ...outputs.map((name) => readFileSync(join(cwd, name)))];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export function optimise(wasm: Buffer, args: string[]): Buffer {
  const [, result = Buffer.of()] = run("wasm-opt", { "in.wasm": wasm }, [...args, "-o", "out"], ["out"]);
  return result;
}

/** The functions that each function calls by name rather than through a pointer. */
export function directCalls(module: Module): Map<number, number[]> {
  const [graph] = run(
    "wasm-opt",
    { "in.wasm": module.renamed(String) },
    ["--quiet", "--print-call-graph"],
    [],
  );
  const calls = new Map<number, number[]>();
  for (const [, caller, callee] of String(graph).matchAll(/"(\d+)" -> "(\d+)"/g)) {
    calls.set(Number(caller), [...(calls.get(Number(caller)) ?? []), Number(callee)]);
  }
  return calls;
}

/** The first release of wasm-split that `split` has been tried with. */
const OLDEST_SPLIT = 121;

export function canSplit(): boolean {
  const { stdout } = spawnSync("wasm-split", ["--version"], { encoding: "utf8" });
  return Number(/\d+/.exec(stdout)?.[0]) >= OLDEST_SPLIT;
}

/** Moves all other functions into a second module, which imports the first's exports as `first`. */
export function split(module: Module, kept: number[]): Buffer[] {
  const inputs = { "in.wasm": module.renamed(String), kept: kept.join("\n") };
  const args = [
    "--keep-funcs=@kept",
    "--no-placeholders",
    "--import-namespace=first",
    "-o1",
    "1",
    "-o2",
    "2",
  ];
  return run("wasm-split", inputs, args, ["1", "2"]).slice(1);
}
