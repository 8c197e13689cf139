// Makes the page's wasm small, and splits it into what a first move needs and the rest.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { FIRST_WASM, REST_WASM } from "../web/layout";
import { arrange } from "./wasm/arrange";
import { Module } from "./wasm/binary";
import { canSplit, optimise, split } from "./wasm/binaryen";
import { shareData } from "./wasm/data";
import { BOUNDARY, firstPart } from "./wasm/first-part";

const LINKED = join(
  process.env.CARGO_TARGET_DIR ?? "target",
  "wasm32-unknown-unknown/site/board-and-bone.wasm",
);
const PASSES = [
  "-Oz",
  "--disable-simd",
  // The lowest addresses are the far end of the stack.
  "--low-memory-unused",
  // Gzip does as much for similar functions, and merging them would blur the boundary.
  "--skip-pass=merge-similar-functions",
  // Small functions can be put beside their likes.
  "--one-caller-inline-max-function-size=20",
  "--zero-filled-memory",
];

/** Replaces the module that Trunk has put in `site`, and says whether it is now in two parts. */
export function finishPage(site: string): boolean {
  const bound = new Module(readFileSync(join(site, FIRST_WASM)));
  const names = bound.names();
  const named = bound.renamed((index) => `${String(index)} ${names.get(index) ?? ""}`);
  if (!canSplit()) {
    console.error(
      "With no recent wasm-split from Binaryen, the wasm stays whole and its size goes unchecked.",
    );
    writeFileSync(join(site, FIRST_WASM), arrange(optimise(named, PASSES)));
    return false;
  }
  const whole = new Module(optimise(named, ["--debuginfo", `--no-inline=*${BOUNDARY}*`, ...PASSES]));
  const { functions, data } = firstPart(new Module(readFileSync(LINKED)), whole);
  const segments = shareData(bound.segments(), data);
  split(whole, functions).forEach((code, index) => {
    const part = new Module(arrange(code)).withSegments(segments[index] ?? []);
    writeFileSync(join(site, index ? REST_WASM : FIRST_WASM), part);
  });
  return true;
}
