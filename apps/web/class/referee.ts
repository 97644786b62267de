// The library's referee and ratings. referee.h describes both calls.

type Exports = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(block: number): void;
  class_play(seed: bigint, number: number, first: number, second: number): number;
  class_rank(standings: number, counts: number, players: number, sameDeals: boolean): number;
};

/** Holds a seat's replies: at most 24, each cut short by the bot's worker. */
const SEAT_BYTES = 8192;
const STANDING_FIELDS = 6;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Referee {
  private readonly library: Exports;
  private readonly seats: number;

  constructor(module: WebAssembly.Module) {
    // The C library links calls for files, which are never made.
    const imports = { wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }) };
    this.library = new WebAssembly.Instance(module, imports).exports as Exports;
    this.library._initialize();
    this.seats = this.library.malloc(2 * SEAT_BYTES);
  }

  private write(address: number, text: string): number {
    const room = new Uint8Array(this.library.memory.buffer, address, SEAT_BYTES - 1);
    room[encoder.encodeInto(text, room).written] = 0;
    return address;
  }

  play(seed: bigint, number: number, first: string, second: string): string[] {
    const address = this.library.class_play(
      seed,
      number,
      this.write(this.seats, first),
      this.write(this.seats + SEAT_BYTES, second),
    );
    if (address === 0) throw new RangeError("out of memory");
    const answer = new Uint8Array(this.library.memory.buffer, address);
    return decoder.decode(answer.subarray(0, answer.indexOf(0))).split("\n");
  }

  /** Gives the fields of each standing. */
  rank(pairs: number[][][], sameDeals: boolean): number[][] {
    const counts = pairs.flat(2);
    const length = counts.length + STANDING_FIELDS * pairs.length;
    const block = this.library.malloc(length * Float64Array.BYTES_PER_ELEMENT);
    const numbers = (): Float64Array => new Float64Array(this.library.memory.buffer, block, length);
    numbers().set(counts);
    const standings = block + counts.length * Float64Array.BYTES_PER_ELEMENT;
    const isRanked = block && this.library.class_rank(standings, block, pairs.length, sameDeals);
    const fields = [...numbers().subarray(counts.length)];
    this.library.free(block);
    if (!isRanked) throw new RangeError("out of memory");
    return pairs.map((_, row) => fields.slice(row * STANDING_FIELDS, (row + 1) * STANDING_FIELDS));
  }
}
