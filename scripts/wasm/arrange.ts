// Puts a module's functions in the order that compresses best. Generic code comes out many times
// over with small differences, and gzip sees a likeness only within 32 kB.

import { Module } from "./binary";
import { optimise } from "./binaryen";

/** A run of bytes that more functions share says little about any two of them. */
const COMMON = 200;
/** How much of what went before still counts. */
const WINDOW_BYTES = 24_000;
/** How far a function's likeness is discounted for its length. */
const LENGTH_POWER = -0.75;
/** A function's number takes one byte if it is under this. */
const SHORT_NUMBERS = 128;

/** Every run of six bytes in some code. */
function runs(body: Buffer): number[] {
  return [...new Set(Array.from({ length: body.length - 5 }, (_, at) => body.readUIntLE(at, 6)))];
}

/** The functions that hold each telling run of each function. */
function sharers(prints: number[][]): number[][][] {
  const holders = new Map<number, number[]>();
  prints.forEach((print, index) => {
    for (const run of print) if (!holders.get(run)?.push(index)) holders.set(run, [index]);
  });
  return prints.map((print) =>
    print.map((run) => holders.get(run) ?? []).filter(({ length }) => length > 1 && length < COMMON),
  );
}

/** Takes next the function most like those just before it. The very last counts double. */
function chain(bodies: Buffer[], first: number[]): number[] {
  const prints = bodies.map(runs);
  const shared = sharers(prints);
  const weights = prints.map(({ length }) => (length + 1) ** LENGTH_POWER);
  const likeness = new Float64Array(bodies.length);
  const credit = (holders: number[], sign: number): void => {
    const worth = sign / Math.log2(holders.length + 1);
    for (const index of holders) likeness[index] = (likeness[index] ?? 0) + worth * (weights[index] ?? 0);
  };
  const inWindow = new Map<number[], number>();
  let windowBytes = 0;
  const slide = (index: number, sign: number): void => {
    windowBytes += sign * (bodies[index]?.length ?? 0);
    for (const holders of shared[index] ?? []) {
      const before = inWindow.get(holders) ?? 0;
      inWindow.set(holders, before + sign);
      if (before === 0 || before + sign === 0) credit(holders, sign);
    }
  };
  const [order, recent, left] = [[] as number[], [] as number[], new Set(bodies.keys())];
  for (let next = 0; left.size;) {
    const last = first[order.length] ?? next;
    left.delete(last);
    order.push(last);
    recent.push(last);
    slide(last, 1);
    while (windowBytes > WINDOW_BYTES && recent.length > 1) slide(recent.shift() ?? 0, -1);
    for (const holders of shared[last] ?? []) credit(holders, 1);
    [next = 0] = left;
    for (const other of left) if ((likeness[other] ?? 0) > (likeness[next] ?? 0)) next = other;
    for (const holders of shared[last] ?? []) credit(holders, -1);
  }
  return order;
}

/** The same module, without names. */
export function arrange(wasm: Buffer): Buffer {
  // This puts the most called functions first, where they are then left.
  const module = new Module(optimise(wasm, ["--reorder-functions"]));
  const bodies = module.bodies();
  const busiest = [...bodies.keys()].slice(0, Math.max(0, SHORT_NUMBERS - module.imported));
  const places = new Map(chain(bodies, busiest).map((index, place) => [module.imported + index, place]));
  const name = (index: number): string =>
    String(module.imported + (places.get(index) ?? index - module.imported));
  const named = module.renamed((index) => name(index).padStart(6, "0"));
  return optimise(named, ["--reorder-functions-by-name", "--strip-debug", "--strip-producers"]);
}
