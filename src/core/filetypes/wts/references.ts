import { baseName, folderOf, joinPath } from '../../base/paths';
import { ReliquaryError } from '../../base/problems';
import { utf8Length } from '../../base/text';
import type { EditContext, FileContext } from '../../contracts/fileType';
import type { FileTexts, PlayerText, TextRule, TextsEdit } from '../../contracts/playerTexts';
import { NO_ZERO, objectionTo } from '../shared/playerTexts/rules';
import { withoutOffsets } from '../shared/playerTexts/spans';
import { addTriggerStrings, readTriggerStrings, setTriggerStrings, WTS_RULE } from './strings';

/** `TRIGSTR_012` stands for the string numbered 12. */
export function referredKey(stored: string): string | undefined {
  const digits = /^TRIGSTR_(\d+)/.exec(stored)?.[1];
  return digits && String(Number(digits));
}

const wtsPathFor = (path: string): string =>
  /^war3campaign/i.test(baseName(path)) ? 'war3campaign.wts' : 'war3map.wts';

/** For a field that holds `bytes` itself, and a reference in place of anything longer. */
export const movableRule = (bytes: number): TextRule => ({
  forbidden: [NO_ZERO],
  overflow: { bytes, rule: WTS_RULE },
});

/** Tells the texts that a file holds from those that it only refers to. */
export function splitReferences(fields: readonly PlayerText[], { path }: FileContext): FileTexts {
  const references = fields.flatMap(({ key, where, unsure, text }) => {
    const target = referredKey(text);
    return target ? [{ key, where, unsure, target: { path: wtsPathFor(path), key: target } }] : [];
  });
  return { texts: fields.filter(({ text }) => !referredKey(text)).map(withoutOffsets), references };
}

/** The wts file behind another file's `TRIGSTR_` references, with the changes that an edit makes to it. */
export class ReferredStrings {
  private readonly texts: Map<string, string>;
  private readonly changed: TextsEdit = { texts: [] };
  private readonly added: TextsEdit = { texts: [] };
  private lastNumber: number;

  /** `files` has the wts first, then its versions in other languages, which the game reads in its place. */
  private constructor(private readonly files: { path: string; bytes: Uint8Array }[]) {
    const strings = files.map(({ bytes }) => readTriggerStrings(bytes));
    this.texts = new Map(strings[0].map(({ key, text }) => [key, text]));
    this.lastNumber = strings.flat().reduce((most, { key }) => Math.max(most, Number(key)), 0);
  }

  static async of({ path, resolve }: Pick<FileContext, 'path' | 'resolve'>): Promise<ReferredStrings> {
    const name = wtsPathFor(path);
    const own = async (wanted: string | RegExp): Promise<ReferredStrings['files']> =>
      Promise.all(
        (await resolve(wanted))
          .filter((file) => !file.isElsewhere)
          .map(async (file) => ({ path: file.path, bytes: await file.read() })),
      );
    const [main] = [
      ...(await own(joinPath(folderOf(path), name))),
      ...(folderOf(path) ? await own(name) : []),
    ];
    const localised = await own(new RegExp(`^_Locales/[^/]+/${name}$`, 'i'));
    return new ReferredStrings([main ?? { path: name, bytes: new Uint8Array() }, ...localised]);
  }

  /** A reference that leads nowhere is shown as it is. */
  show(stored: string): string {
    return this.texts.get(referredKey(stored) ?? '') ?? stored;
  }

  /** What a field of `limit` bytes that holds `stored` must hold to show `text`. */
  store(stored: string, text: string, limit: number): string {
    if (text === this.show(stored)) return stored;
    const key = referredKey(text) ? '' : (referredKey(stored) ?? '');
    if (this.texts.has(key)) {
      this.changed.texts.push({ key, text });
      return stored;
    }
    const objection = objectionTo(text, movableRule(limit));
    if (objection) throw new ReliquaryError(objection);
    if (utf8Length(text) <= limit) return text;
    this.added.texts.push({ key: String(++this.lastNumber), text });
    return `TRIGSTR_${String(this.lastNumber).padStart(3, '0')}`;
  }

  writeChanges({ write }: Pick<EditContext, 'write'>): void {
    this.files.forEach(({ path, bytes }, index) => {
      const isChanged = index === 0 && this.changed.texts.length > 0;
      const edited = addTriggerStrings(
        isChanged ? setTriggerStrings(bytes, this.changed) : bytes,
        this.added,
        path,
      );
      if (edited !== bytes) write(path, edited);
    });
  }
}
