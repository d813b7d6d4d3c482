import { concatBytes } from '../../../base/bytes';
import type { Picture } from '../../../contracts/views/picture';
import { Marker } from './markers';
import { COSINES, ZIGZAG } from './samples';

const LONGEST_CODE = 16;
/** Takes the code of all ones, which JPEG forbids. */
const RESERVED = 256;

interface HuffmanCode {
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
function huffmanCodeFor(counts: readonly number[]): HuffmanCode {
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

/** One step for all frequencies, for colours and for alpha. Rounding to steps of 8 leaves about 41 dB at worst. */
const STEPS = [8, 2];
/** Blue, green, red and alpha, as they stand. */
const COMPONENTS = [2, 1, 0, 3].map((channel, index) => ({
  id: index + 1,
  channel,
  slot: channel === 3 ? 1 : 0,
}));
const [DC, AC] = [0, 1];
const [END_OF_BLOCK, SIXTEEN_ZEROS] = [0, 0xf0];

/** Takes a symbol of one of the two tables, whose low four bits say how many bits of `extra` follow it. */
type SymbolSink = (table: number, symbol: number, extra: number) => void;

function segment(marker: number, body: number[]): number[] {
  return [0xff, marker, (body.length + 2) >> 8, (body.length + 2) & 255, ...body];
}

/** 64 for each block of each component, in the order of the scan. */
function coefficientsOf({ rgba, width, height }: Picture): Int16Array {
  const out = new Int16Array(Math.ceil(width / 8) * Math.ceil(height / 8) * COMPONENTS.length * 64);
  const rows = new Float32Array(64);
  let to = 0;
  for (let top = 0; top < height; top += 8) {
    for (let left = 0; left < width; left += 8) {
      for (const { channel, slot } of COMPONENTS) {
        rows.fill(0);
        for (let at = 0; at < 64; at++) {
          const pixel = Math.min(top + (at >> 3), height - 1) * width + Math.min(left + (at & 7), width - 1);
          const sample = rgba[pixel * 4 + channel] - 128;
          for (let across = 0; across < 8; across++)
            rows[(at & 0x38) + across] += sample * COSINES[across * 8 + (at & 7)];
        }
        for (const place of ZIGZAG) {
          let sum = 0;
          for (let y = 0; y < 8; y++) sum += rows[y * 8 + (place & 7)] * COSINES[(place & 0x38) + y];
          out[to++] = Math.round(sum / STEPS[slot]);
        }
      }
    }
  }
  return out;
}

function walkSymbols(coefficients: Int16Array, sink: SymbolSink): void {
  const put = (table: number, zeros: number, value: number): void => {
    const size = 32 - Math.clz32(Math.abs(value));
    sink(table, (zeros << 4) | size, value < 0 ? value + (1 << size) - 1 : value);
  };
  for (let block = 0; block < coefficients.length; block += 64) {
    const previous = block - COMPONENTS.length * 64;
    put(DC, 0, coefficients[block] - (previous < 0 ? 0 : coefficients[previous]));
    let zeros = 0;
    for (let at = block + 1; at < block + 64; at++) {
      if (coefficients[at] === 0) zeros++;
      else {
        for (; zeros > 15; zeros -= 16) sink(AC, SIXTEEN_ZEROS, 0);
        put(AC, zeros, coefficients[at]);
        zeros = 0;
      }
    }
    if (zeros > 0) sink(AC, END_OF_BLOCK, 0);
  }
}

function entropyCoded(coefficients: Int16Array, tables: HuffmanCode[]): Uint8Array {
  let out: Uint8Array = new Uint8Array(256);
  let [length, bits, held] = [0, 0, 0];
  function write(value: number, count: number): void {
    if (length + 8 > out.length) out = concatBytes([out, out]);
    bits = (bits << count) | value;
    for (held += count; held >= 8; held -= 8) {
      out[length++] = bits >> (held - 8);
      if (out[length - 1] === 0xff) out[length++] = 0;
    }
  }
  walkSymbols(coefficients, (table, symbol, extra) => {
    write(tables[table].codes[symbol], tables[table].lengths[symbol]);
    write(extra, symbol & 15);
  });
  write(0x7f, 7);
  return out.subarray(0, length);
}

/** Baseline JPEGs of four components, which no browser writes. Each is `shared` followed by its own part. */
export function encodeJpegLevels(levels: readonly Picture[]): { shared: Uint8Array; parts: Uint8Array[] } {
  const coefficients = levels.map(coefficientsOf);
  const counts = [DC, AC].map(() => new Array<number>(256).fill(0));
  for (const level of coefficients) walkSymbols(level, (table, symbol) => void counts[table][symbol]++);
  const tables = counts.map(huffmanCodeFor);
  const shared = Uint8Array.from([
    ...[0xff, Marker.start],
    ...STEPS.flatMap((step, slot) => segment(Marker.quantizers, [slot, ...new Array<number>(64).fill(step)])),
    ...tables.flatMap(({ table }, kind) => segment(Marker.huffmanTables, [kind << 4, ...table])),
  ]);
  const parts = levels.map(({ width, height }, level) => {
    const sides = [height, width].flatMap((side) => [side >> 8, side & 255]);
    const frame = [8, ...sides, COMPONENTS.length, ...COMPONENTS.flatMap(({ id, slot }) => [id, 0x11, slot])];
    const scan = [COMPONENTS.length, ...COMPONENTS.flatMap(({ id }) => [id, 0]), 0, 63, 0];
    const head = Uint8Array.from([...segment(Marker.baseline, frame), ...segment(Marker.scan, scan)]);
    return concatBytes([head, entropyCoded(coefficients[level], tables), Uint8Array.of(0xff, Marker.end)]);
  });
  return { shared, parts };
}
