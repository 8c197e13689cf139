// Just enough of WebAssembly's binary format to read a module's outline and change its parts.

const HEADER_BYTES = 8;
export const SECTION = {
  custom: 0,
  imports: 2,
  exports: 7,
  elements: 9,
  code: 10,
  data: 11,
} as const;
const FUNCTION = 0;
const FUNCTION_NAMES = 1;

export class Reader {
  at = 0;

  constructor(readonly bytes: Buffer) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  /** An unsigned LEB128 number, which is also how a byte under 128 is written. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes.readUInt8(this.at++);
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Bytes that follow their own length. */
  block(): Buffer {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  list<T>(item: () => T): T[] {
    return Array.from({ length: this.number() }, item);
  }

  /** The value of an `i32.const` expression that is not negative. */
  offset(): number {
    const [, value] = [this.number(), this.number(), this.number()];
    return value;
  }

  /** The rest, as blocks that each follow an id. */
  sections(): { id: number; body: Buffer }[] {
    const found = [];
    while (!this.isDone) found.push({ id: this.number(), body: this.block() });
    return found;
  }
}

function number(value: number): Buffer {
  return value < 128
    ? Buffer.of(value)
    : Buffer.concat([Buffer.of((value & 127) | 128), number(value >>> 7)]);
}

/** An `i32.const` expression. Its number is signed, so the last byte has only six bits to use. */
function offset(value: number): Buffer {
  const bytes = [];
  for (; value >= 64; value >>>= 7) bytes.push((value & 127) | 128);
  return Buffer.of(0x41, ...bytes, value, 0x0b);
}

function block(...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([number(body.length), body]);
}

/** Bytes that a module puts in memory when it starts. */
export interface Segment {
  address: number;
  bytes: Buffer;
}

export class Module {
  private readonly sections: { id: number; body: Buffer }[];
  /** The number of imported functions, which come before the module's own. */
  readonly imported: number;

  constructor(private readonly bytes: Buffer) {
    this.sections = new Reader(bytes.subarray(HEADER_BYTES)).sections();
    const imports = this.section(SECTION.imports);
    const kinds = imports.list(() => {
      const [, , kind] = [imports.block(), imports.block(), imports.number()];
      if (kind === 1) imports.number();
      const first = imports.number();
      // A global has one more number. A table or a memory has a size, and perhaps a limit.
      const more = kind === FUNCTION ? 0 : kind === 3 ? 1 : 1 + (first & 1);
      for (let skipped = 0; skipped < more; skipped++) imports.number();
      return kind;
    });
    this.imported = kinds.filter((kind) => kind === FUNCTION).length;
  }

  section(id: number): Reader {
    return new Reader(this.sections.find((section) => section.id === id)?.body ?? Buffer.of(0));
  }

  custom(name: string): Reader {
    const readers = this.sections
      .filter(({ id }) => id === SECTION.custom)
      .map(({ body }) => new Reader(body));
    const found = readers.find((reader) => reader.block().toString() === name);
    if (!found) throw new Error(`The wasm has no section called ${name}`);
    return found;
  }

  /** The code of each of the module's own functions. */
  bodies(): Buffer[] {
    const code = this.section(SECTION.code);
    return code.list(() => code.block());
  }

  segments(): Segment[] {
    const data = this.section(SECTION.data);
    return data.list(() => (data.number(), { address: data.offset(), bytes: data.block() }));
  }

  exportedFunctions(): number[] {
    const exports = this.section(SECTION.exports);
    const all = exports.list(() => ({
      name: exports.block(),
      kind: exports.number(),
      index: exports.number(),
    }));
    return all.filter(({ kind }) => kind === FUNCTION).map(({ index }) => index);
  }

  /** The function in each slot of the table that holds function pointers. */
  table(): Map<number, number> {
    const elements = this.section(SECTION.elements);
    const segments = elements.list(() => {
      const form = elements.number();
      if (form !== 0 && form !== 2)
        throw new Error(`An element segment has the unknown form ${String(form)}`);
      if (form === 2) elements.number();
      const first = elements.offset();
      if (form === 2) elements.number();
      return elements.list(() => elements.number()).map((index, slot) => [first + slot, index] as const);
    });
    return new Map(segments.flat());
  }

  names(): Map<number, string> {
    const part = this.custom("name")
      .sections()
      .find(({ id }) => id === FUNCTION_NAMES);
    const names = new Reader(part?.body ?? Buffer.of(0));
    return new Map(names.list(() => [names.number(), names.block().toString()]));
  }

  functionsNamed(pattern: RegExp): Set<number> {
    const found = [...this.names()].filter(([index, name]) => index >= this.imported && pattern.test(name));
    return new Set(found.map(([index]) => index));
  }

  /** The module with other code for its functions, and other functions in the slots that it fills. */
  withCode(bodies: Buffer[], table: Map<number, number>): Module {
    const [first = 0] = table.keys();
    const slots = [...table.values()].map(number);
    const replaced: Record<number, Buffer[] | undefined> = {
      [SECTION.code]: [number(bodies.length), ...bodies.map((body) => block(body))],
      [SECTION.elements]: [number(1), number(0), offset(first), number(slots.length), ...slots],
    };
    const parts = this.sections.flatMap(({ id, body }) => [number(id), block(...(replaced[id] ?? [body]))]);
    return new Module(Buffer.concat([this.bytes.subarray(0, HEADER_BYTES), ...parts]));
  }

  /** The module with no custom section but new names for its functions. */
  renamed(name: (index: number) => string): Buffer {
    const count = this.imported + this.bodies().length;
    const names = Array.from({ length: count }, (_, index) => [
      number(index),
      block(Buffer.from(name(index))),
    ]);
    const naming = block(
      block(Buffer.from("name")),
      number(FUNCTION_NAMES),
      block(number(count), ...names.flat()),
    );
    const kept = this.sections.flatMap(({ id, body }) =>
      id === SECTION.custom ? [] : [number(id), block(body)],
    );
    return Buffer.concat([this.bytes.subarray(0, HEADER_BYTES), ...kept, number(SECTION.custom), naming]);
  }
}
