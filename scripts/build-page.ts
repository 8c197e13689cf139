// Makes the page's wasm small, and splits it into what a first move needs and the rest.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { FIRST_WASM, REST_WASM } from "../web/layout";
import { arrange } from "./wasm/arrange";
import { Module } from "./wasm/binary";
import { canSplit, optimise, SMALL_WHEN_ZIPPED, split } from "./wasm/binaryen";
import { BOUNDARY, firstPart } from "./wasm/first-part";
import { prune, withoutHashes } from "./wasm/prune";

export const GLUE = "board-and-bone.js";
const LINKED = join(
  process.env.CARGO_TARGET_DIR ?? "target",
  "wasm32-unknown-unknown/site/board-and-bone.wasm",
);
const PASSES = ["-Oz", "--flatten", "--rereloop", "-Oz", "-Oz", "--disable-simd", ...SMALL_WHEN_ZIPPED];

/** Replaces the module that Trunk has put in `site`, and says whether it is now in two parts. */
export function finishPage(site: string): boolean {
  const [wasm, glue] = withoutHashes(
    readFileSync(join(site, FIRST_WASM)),
    readFileSync(join(site, GLUE), "utf8"),
  );
  writeFileSync(join(site, GLUE), glue);
  const linked = new Module(readFileSync(LINKED));
  const bound = prune(wasm, linked);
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
  split(whole, firstPart(linked, whole)).forEach((code, index) => {
    writeFileSync(join(site, index ? REST_WASM : FIRST_WASM), arrange(code));
  });
  return true;
}
