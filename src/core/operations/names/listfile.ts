import type { Archive, RawName } from '../../contracts/archive';
import { isSpecialName } from '../../containers/shared/naming';
import { fromByteString } from '../../base/bytes';
import { bufferedSource, CHUNK_BYTES, type ByteSource } from '../../base/source';
import type { Job } from '../../base/job';
import { linesOf, namesInLine, pieceDecoder } from './listLines';
import { Pacer } from './pacer';
import { Prober, type FoundName } from './prober';
import { probeNames } from './sources/lists';
import { respelled } from './spellings';

export async function applyUserListfile(
  archives: readonly Archive[],
  list: ByteSource,
  job: Job,
  onFound: (archiveIndex: number, names: FoundName[]) => void,
): Promise<{ lines: number }> {
  const probers = archives
    .map((archive, index) => new Prober(archive, (names) => onFound(index, names)))
    .filter(({ archive }) => archive.entries.some((entry) => entry.rawName === undefined));
  for (const prober of probers) prober.source = 'userList';
  let [lineCount, done] = [0, 0];
  const pacer = new Pacer(job, () => {
    for (const prober of probers) prober.flush();
    return { done, total: list.size, unit: 'bytes' };
  });
  const probeAll = async (names: RawName[]): Promise<void> => {
    for (const prober of probers) await pacer.run(probeNames(prober, names));
  };

  for await (const [lines, bytesRead] of linesOf(bufferedSource(list, CHUNK_BYTES))) {
    lineCount += lines.length;
    done = bytesRead;
    await pacer.breathe();
    if (probers.length === 0) continue;
    const names = lines.flatMap(namesInLine);
    await probeAll(names);
    for await (const others of respelled(names, archives)) await probeAll(others);
  }
  pacer.report();
  return { lines: lineCount };
}

const FILE_NAME = /^[^<>*?="{}:]*(?:[^\s<>*?="{}:.]\.[a-z][a-z\d]{0,15}|\w\\[\w()]+)$|^\(\w+\)$/i;
const MAX_PATH = 260;

/** True for text in which most lines hold a file name. */
export function looksLikeListfile(head: Uint8Array): boolean {
  const text = pieceDecoder(head)(head);
  // eslint-disable-next-line no-control-regex
  if (/[\x01-\x08\x0e-\x19]|\0\0/.test(text)) return false;
  const lines = text.split(/[\r\n\0]+/).filter((line) => /[^\s;,]/.test(line));
  const named = lines.filter((line) =>
    namesInLine(line).some((name) => name.length <= MAX_PATH && FILE_NAME.test(name)),
  );
  return named.length > 0 && named.length * 2 >= lines.length;
}

/** One name a line, in the bytes that were hashed, which is what every MPQ tool reads. */
export function exportListfile(archive: Archive): Uint8Array<ArrayBuffer> {
  const names = new Set(
    archive.entries.flatMap(({ rawName }) => (rawName && !isSpecialName(rawName) ? rawName : [])),
  );
  return fromByteString(
    [...names]
      .sort()
      .map((name) => `${name}\r\n`)
      .join(''),
  );
}
