const LONGEST_CODE = 16;
/** Takes the code of all ones, which JPEG forbids. */
const RESERVED = 256;

export interface HuffmanCode {
  /** As a JPEG declares it: how many codes there are of each length, then the symbols in order. */
  table: number[];
  /** By symbol. */
  codes: Uint16Array;
  lengths: Uint8Array;
}

function codeLengths(counts: readonly number[]): Uint8Array {
  const lengths = new Uint8Array(RESERVED + 1);
  const trees = counts.flatMap((weight, symbol) => (weight > 0 ? [{ weight, symbols: [symbol] }] : []));
  trees.push({ weight: 0, symbols: [RESERVED] });
  while (trees.length > 1) {
    const [one, other] = trees.sort((a, b) => b.weight - a.weight).splice(-2);
    const symbols = [...one.symbols, ...other.symbols];
    for (const symbol of symbols) lengths[symbol]++;
    trees.push({ weight: one.weight + other.weight, symbols });
  }
  // Evener counts give a flatter tree.
  return lengths[RESERVED] > LONGEST_CODE
    ? codeLengths(counts.map((count) => Math.ceil(count / 4)))
    : lengths;
}

/** `counts` says how often each symbol occurs. */
export function huffmanCodeFor(counts: readonly number[]): HuffmanCode {
  const lengths = codeLengths(counts);
  const codes = new Uint16Array(RESERVED);
  const table = new Array<number>(LONGEST_CODE).fill(0);
  for (let length = 1, code = 0; length <= LONGEST_CODE; length++, code *= 2) {
    for (let symbol = 0; symbol < RESERVED; symbol++) {
      if (lengths[symbol] !== length) continue;
      codes[symbol] = code++;
      table[length - 1]++;
      table.push(symbol);
    }
  }
  return { table, codes, lengths };
}
