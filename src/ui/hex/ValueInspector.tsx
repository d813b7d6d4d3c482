import type { ReactNode } from 'react';
import { viewOf } from '../../core/base/bytes';
import type { Match } from '../../core/operations/search/byteSearch';
import { decodeText, type CodePage, type Encoding } from '../../core/base/text';
import { t } from '../../i18n';
import { Facts, type FactRow } from '../inspector/Facts';
import type { Pages } from './usePages';

export const INSPECTED_BYTES = 16;

/** All little-endian, as these games are. */
const NUMBERS: [label: string, width: number, read: (view: DataView) => number | bigint][] = [
  ['uint8', 1, (view) => view.getUint8(0)],
  ['int8', 1, (view) => view.getInt8(0)],
  ['uint16', 2, (view) => view.getUint16(0, true)],
  ['int16', 2, (view) => view.getInt16(0, true)],
  ['uint32', 4, (view) => view.getUint32(0, true)],
  ['int32', 4, (view) => view.getInt32(0, true)],
  ['uint64', 8, (view) => view.getBigUint64(0, true)],
  ['float32', 4, (view) => Number(view.getFloat32(0, true).toPrecision(7))],
  ['float64', 8, (view) => Number(view.getFloat64(0, true).toPrecision(12))],
];

interface Props {
  range: Match;
  byteAt: Pages['byteAt'];
  codePage?: CodePage;
}

export function ValueInspector({ range, byteAt, codePage = 'gbk' }: Props): ReactNode {
  const known = Array.from({ length: INSPECTED_BYTES }, (_, index) => byteAt(range.offset + index));
  const bytes = Uint8Array.from(known.filter((byte) => byte !== undefined));
  const encodings = new Set<Encoding>(['utf-8', 'utf-16le', codePage]);
  const rows: FactRow[] = [
    [t('details.offset'), `${range.offset} (0x${range.offset.toString(16).toUpperCase()})`],
    [t('hex.selected'), t('count.bytes', { count: range.length })],
    ...NUMBERS.map(([label, width, read]): FactRow => [
      label,
      bytes.length >= width && String(read(viewOf(bytes))),
    ]),
    ...[...encodings].map((encoding): FactRow => [
      encoding.toUpperCase(),
      decodeText(bytes, encoding).replace(/\p{Cc}/gu, '·'),
    ]),
  ];
  return (
    <section className="hex-values" aria-label={t('hex.values')} tabIndex={0}>
      <Facts rows={rows} />
    </section>
  );
}
