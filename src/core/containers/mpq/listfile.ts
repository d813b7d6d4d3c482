import type { Archive } from '../../contracts/archive';
import { applyName } from '../shared/naming';
import { toByteString } from '../../base/bytes';
import { chunksOf, type ByteSource } from '../../base/source';
import { LIMITS } from '../../base/limits';
import { fail, problem, type Problem } from '../../base/problems';
import { isTooDeep } from '../../base/paths';
import { words as sharedWords } from '../shared/words';
import { garbledNames, MOST_COMPARED_HASHES } from './tableDamage';
import { words } from './words';

const UTF8_MARK = /^\xef\xbb\xbf/;
const LINE_ENDS = ['\r', '\n', '\0'];
const UNPADDED = /[^ \t](.*[^ \t])?/s;

/** Gives an archive's entries the names in its listfiles, a chunk at a time. */
export class ListfileNames {
  private missing = 0;
  private readonly firstMissing: string[] = [];
  private tooLong = 0;
  private tooDeep = 0;
  private bytes = 0;
  private lookups = 0;

  constructor(private readonly archive: Archive) {}

  async applyAll(content: ByteSource): Promise<void> {
    const limit = Math.min(
      LIMITS.unitBytes,
      LIMITS.spareListfileBytes + this.archive.entries.length * LIMITS.nameBytes,
    );
    this.bytes += content.size;
    if (this.bytes > limit) fail(words.listfileTooLarge, { found: this.bytes, limit });
    let rest: string | undefined;
    for await (const chunk of chunksOf(content)) {
      const text: string =
        rest === undefined ? toByteString(chunk).replace(UTF8_MARK, '') : rest + toByteString(chunk);
      let end = Math.max(...LINE_ENDS.map((mark) => text.lastIndexOf(mark))) + 1;
      if (text.length - end > LIMITS.nameBytes) end = Math.max(end, text.lastIndexOf(';') + 1);
      this.applyLines(text.slice(0, end));
      // This much is enough for the name to count as too long.
      rest = text.slice(end, end + LIMITS.nameBytes + 1);
    }
    this.applyLines(rest ?? '');
  }

  faults(): Problem[] {
    return garbledNames(this.archive, ['(listfile)', ...this.firstMissing]);
  }

  oddities(): Problem[] {
    const oddities: Problem[] = [];
    if (this.missing > 0) oddities.push(problem(sharedWords.oddListedMissing, { total: this.missing }));
    if (this.tooLong > 0)
      oddities.push(problem(sharedWords.oddLongNames, { total: this.tooLong, limit: LIMITS.nameBytes }));
    if (this.tooDeep > 0)
      oddities.push(problem(sharedWords.deepNames, { total: this.tooDeep, limit: LIMITS.folderDepth }));
    return oddities;
  }

  private applyLines(text: string): void {
    for (const line of text.match(/[^\r\n\0]+/g) ?? []) {
      // ";" separates names, but can also be part of one.
      if (!line.includes(';')) this.applyPadded(line);
      else if (!this.apply(line)) for (const [name] of line.matchAll(/[^;]+/g)) this.applyPadded(name);
    }
  }

  private applyPadded(name: string): void {
    if (name.length > LIMITS.nameBytes) return void this.tooLong++;
    if (isTooDeep(name)) return void this.tooDeep++;
    if (this.apply(name)) return;
    const bare = UNPADDED.exec(name)?.[0];
    if (!bare || (bare !== name && this.apply(bare))) return;
    if (this.missing++ < MOST_COMPARED_HASHES) this.firstMissing.push(bare);
  }

  private apply(name: string): boolean {
    const limit = LIMITS.spareListfileNames + 4 * this.archive.entries.length;
    if (++this.lookups > limit) fail(words.listfileTooLong, { limit });
    return (
      name.length <= LIMITS.nameBytes &&
      !isTooDeep(name) &&
      applyName(this.archive, name, 'listfile').length > 0
    );
  }
}
