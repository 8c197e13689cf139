// Takes out of a release's wasm what the linker has to keep but no visitor needs.

import { Module } from "./binary";
import { reach } from "./reach";

/** The standard library's ways to panic. Each becomes a bare trap, so its message is never made. */
const PANICS =
  /^<?(core|alloc|std)\b[\w[\]:]*::(panicking::|panic_\w+|\w+_fail(ed)?\b|handle_(alloc_)?error|capacity_overflow)/;
/** Leptos links a crate that exports these to JavaScript, for talking to a server. */
const STREAMS = /intounderlying/i;
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.of(0, 0, 0x0b);
const LOCATION_BYTES = 16;

export function unused(module: Module): Set<number> {
  return new Set([...module.functionsNamed(PANICS), ...module.functionsNamed(STREAMS)]);
}

/** Blanks each record of a place in the source, which only a panic's message would read. */
function blankLocations(module: Module): void {
  for (const { address, bytes } of module.segments().slice(0, 1)) {
    const blanks: [number, number][] = [];
    for (let at = -address & 3; at + LOCATION_BYTES <= bytes.length; at += 4) {
      const start = bytes.readUInt32LE(at) - address;
      const end = start + bytes.readUInt32LE(at + 4);
      if (start >= 0 && end > start + 3 && bytes.toString("latin1", end - 3, end + 1) === ".rs\0") {
        blanks.push([at, at + LOCATION_BYTES], [start, end]);
      }
    }
    for (const [start, end] of blanks) bytes.fill(0, start, end);
  }
}

/** Blanks the constants that nothing leads to, and returns the table without its unreachable functions. */
function sweep(module: Module, linked: Module, trap: number): Map<number, number> {
  const { slots, data } = reach(linked, unused(linked));
  for (const { address, bytes } of module.segments().slice(0, 1)) {
    const kept = Buffer.alloc(bytes.length);
    for (const piece of data.filter((piece) => piece.address < address + bytes.length)) {
      piece.bytes.copy(kept, piece.address - address);
    }
    kept.copy(bytes);
  }
  const [known, live] = [linked.table(), new Set(slots)];
  const isDead = (slot: number): boolean => known.has(slot) && !live.has(slot);
  return new Map([...module.table()].map(([slot, index]) => [slot, isDead(slot) ? trap : index]));
}

/** `bound` is wasm-bindgen's output. With `linked`, the linker's own, more can be found to be unused. */
export function prune(bound: Buffer, linked?: Module): Module {
  const module = new Module(Buffer.from(bound));
  const traps = unused(module);
  const [trap] = traps;
  if (trap === undefined) throw new Error("The wasm names no function that panics");
  const table = linked ? sweep(module, linked, trap) : module.table();
  blankLocations(module);
  return module.withCode(
    module.bodies().map((body, index) => (traps.has(module.imported + index) ? TRAP : body)),
    table,
  );
}

/** wasm-bindgen ends each import's name with a hash. These count from nought in its place, and compress. */
export function withoutHashes(wasm: Buffer, glue: string): [Buffer, string] {
  const HASHED = /(__wbg_\w+_)[\da-f]{16}/g;
  const names = [...new Set(glue.match(HASHED))];
  const rename = (name: string, stem: string): string =>
    stem + String(names.filter((other) => other.slice(0, -16) === stem).indexOf(name)).padStart(16, "0");
  return [
    Buffer.from(wasm.toString("latin1").replace(HASHED, rename), "latin1"),
    glue.replace(HASHED, rename),
  ];
}
