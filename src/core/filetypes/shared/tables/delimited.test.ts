import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadEncoding } from '../../../base/text';
import { decodeDelimited, decodeDelimitedLines } from './delimited';
import { unpack } from './packedRow';

const PARTS = ['\t', ',', ';', '\r\n', '\n', 'a', '7', '宝剑', '\x1f', '"x,\ty"', ' '];

test.for(['utf-8', 'gbk', 'utf-16le'])(
  'the grid’s quick reading gives the same cells in %s',
  async (encoding) => {
    const { encode } = await loadEncoding(encoding);
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...PARTS), { maxLength: 40 }),
        fc.constantFrom('\t', ',', ';'),
        (parts, separator) => {
          const input = [
            encode(`h${parts.join('')}`),
            encoding,
            { format: '', separator, hasQuoting: separator !== '\t' },
          ];
          const quick = decodeDelimitedLines(...input);
          expect({ ...quick, rows: quick.rows.map(unpack) }).toEqual(decodeDelimited(...input));
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  },
);
