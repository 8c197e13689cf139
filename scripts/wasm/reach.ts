// Follows the linker's relocations, to find the functions and data whose addresses some code can come by.

import { type Module, Reader, SECTION, type Segment } from "./binary";

const SYMBOL_TABLE = 8;
const [FUNCTION, DATA, SECTION_SYMBOL] = [0, 1, 3];
const [UNDEFINED, EXPLICIT_NAME] = [0x10, 0x40];
const TAKES_ADDRESS = [1, 2];
const NAMES_TYPE = 6;
const HAS_ADDEND = [3, 4, 5, 8, 9, 11];

/** A function or a piece of data, by its bytes within the linked file. */
interface Definition {
  bytes?: Buffer;
  /** A function's number. */
  index?: number;
  /** Where data lies in memory. */
  address?: number;
}

export function closure<T>(roots: Iterable<T>, next: (item: T) => Iterable<T>): Set<T> {
  const found = new Set(roots);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}

function symbols(linked: Module): Definition[] {
  const bodies = linked.bodies();
  const segments = linked.segments();
  const linking = linked.custom("linking");
  linking.number();
  const table = new Reader(linking.sections().find(({ id }) => id === SYMBOL_TABLE)?.body ?? Buffer.of(0));
  return table.list(() => {
    const [kind, flags] = [table.number(), table.number()];
    if (kind === DATA) {
      table.block();
      if (flags & UNDEFINED) return {};
      const [segment, start, size] = [table.number(), table.number(), table.number()];
      const { address = 0, bytes } = segments[segment] ?? {};
      return { address: address + start, bytes: bytes?.subarray(start, start + size) };
    }
    const index = table.number();
    if (kind !== SECTION_SYMBOL && (flags & EXPLICIT_NAME || !(flags & UNDEFINED))) table.block();
    return kind === FUNCTION ? { index, bytes: bodies[index - linked.imported] } : {};
  });
}

/** What is referred to from each place in the linked file. */
function references(linked: Module): Map<number, { symbol: number; isAddress: boolean }> {
  const read = (name: string, section: number) => {
    const [list, base] = [linked.custom(name), linked.section(section).bytes.byteOffset];
    list.number();
    return list.list(() => {
      const [type, offset, symbol] = [list.number(), list.number(), list.number()];
      if (HAS_ADDEND.includes(type)) list.number();
      return type === NAMES_TYPE
        ? []
        : [[base + offset, { symbol, isAddress: TAKES_ADDRESS.includes(type) }] as const];
    });
  };
  return new Map([...read("reloc.CODE", SECTION.code), ...read("reloc.DATA", SECTION.data)].flat());
}

/** The table slots and the data that the exports lead to, without going through a function in `stops`. */
export function reach(linked: Module, stops: Set<number>): { slots: number[]; data: Segment[] } {
  const [defined, referred] = [symbols(linked), references(linked)];
  const exported = new Set(linked.exportedFunctions());
  const pointedAt = new Set<number | undefined>();
  const roots = defined.filter(({ index = -1 }) => exported.has(index));
  const reached = closure(roots, function* ({ bytes = Buffer.of(), index = -1 }) {
    for (let at = 0; at < bytes.length && !stops.has(index); at++) {
      const reference = referred.get(bytes.byteOffset + at);
      const target = reference && defined[reference.symbol];
      if (reference?.isAddress) pointedAt.add(target?.index);
      if (target) yield target;
    }
  });
  return {
    slots: [...linked.table()].filter(([, index]) => pointedAt.has(index)).map(([slot]) => slot),
    data: [...reached].flatMap(({ address, bytes }) => (address && bytes ? [{ address, bytes }] : [])),
  };
}
