// Finds the functions that can be used before the rest of the page's code has been loaded.
//
// Code in the rest is entered only through `Rest::beyond_first_part`. A function can be called
// before that only if the first part calls it or holds its address. The linker's relocations tell
// which addresses those are, and an address is a table slot, which no later tool changes.

import type { Module } from "./binary";
import { directCalls } from "./binaryen";
import { unused } from "./prune";
import { closure, reach } from "./reach";

export const BOUNDARY = "beyond_first_part";

function boundaries(module: Module): Set<number> {
  const found = module.functionsNamed(new RegExp(BOUNDARY));
  if (!found.size) throw new Error(`The wasm has no function called ${BOUNDARY}`);
  return found;
}

/** The first part's functions, by their numbers in `optimised`. `linked` is the linker's own output. */
export function firstPart(linked: Module, optimised: Module): number[] {
  const { slots } = reach(linked, new Set([...boundaries(linked), ...unused(linked)]));
  const [table, calls, stops] = [optimised.table(), directCalls(optimised), boundaries(optimised)];
  const roots = [...optimised.exportedFunctions(), ...slots.flatMap((slot) => table.get(slot) ?? [])];
  const reached = closure(roots, (index) => (stops.has(index) ? [] : (calls.get(index) ?? [])));
  return [...reached].filter((index) => index >= optimised.imported && !stops.has(index));
}
