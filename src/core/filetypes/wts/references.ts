import { baseName, folderOf, joinPath } from '../../base/paths';
import { ReliquaryError } from '../../base/problems';
import type { EditContext, FileContext, RelatedFile } from '../../contracts/fileType';
import type { FileTexts, PlayerText, TextRule, TextsEdit } from '../../contracts/playerTexts';
import { NO_ZERO, objectionTo, ruleHolding } from '../shared/playerTexts/rules';
import { withoutOffsets } from '../shared/playerTexts/spans';
import { addTriggerStrings, readTriggerStrings, setTriggerStrings, WTS_RULE } from './strings';

/** A pattern for the folders whose files stand in for the map's own, in one language or with other graphics. */
export const LAYERS = String.raw`(?:_\w+\.w3mod/|_Locales/[^/]+/)+`;

/** `TRIGSTR_012` stands for the string numbered 12. */
export function referredKey(stored: string): string | undefined {
  const digits = /^TRIGSTR_(\d+)/.exec(stored)?.[1];
  return digits && String(Number(digits));
}

export const wtsPathFor = (path: string): string =>
  /^war3campaign/i.test(baseName(path)) ? 'war3campaign.wts' : 'war3map.wts';

/** For a field that holds `bytes` itself, and a reference in place of anything longer. */
export const movableRule = (bytes: number, escaped?: RegExp): TextRule => ({
  forbidden: [NO_ZERO],
  escaped,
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

  /** `files` has the wts first, then its versions for other languages and graphics, which the game reads in its place. */
  private constructor(private readonly files: { path: string; id?: number; bytes: Uint8Array }[]) {
    const strings = files.map(({ bytes }) => readTriggerStrings(bytes));
    this.texts = new Map(strings[0].map(({ key, text }) => [key, text]));
    this.lastNumber = strings.flat().reduce((most, { key }) => Math.max(most, Number(key)), 0);
  }

  static async of({ path, resolve }: Pick<FileContext, 'path' | 'resolve'>): Promise<ReferredStrings> {
    const name = wtsPathFor(path);
    const own = async (wanted: string | RegExp): Promise<RelatedFile[]> =>
      (await resolve(wanted)).filter((file) => !file.isElsewhere);
    const found = [
      ...(folderOf(path) ? await own(joinPath(folderOf(path), name)) : []),
      ...(await own(name)),
    ];
    const all = [...found, ...(await own(new RegExp(`^${LAYERS}${name}$`, 'i')))];
    const files: ReferredStrings['files'] = found.length > 0 ? [] : [{ path: name, bytes: new Uint8Array() }];
    for (const file of new Map(all.map((each) => [each.path, each])).values()) {
      files.push({ path: file.path, bytes: await file.read() });
      for (const { id, read } of file.otherLocales ?? [])
        files.push({ path: file.path, id, bytes: await read() });
    }
    return new ReferredStrings(files);
  }

  /** A reference that leads nowhere is shown as it is. */
  show(stored: string): string {
    return this.texts.get(referredKey(stored) ?? '') ?? stored;
  }

  /** What a field with a `movableRule` that holds `stored` must hold to show `text`. */
  store(stored: string, text: string, rule: TextRule): string {
    if (text === this.show(stored)) return stored;
    const key = referredKey(text) ? '' : (referredKey(stored) ?? '');
    if (this.texts.has(key)) {
      this.changed.texts.push({ key, text });
      return stored;
    }
    const objection = objectionTo(text, rule);
    if (objection) throw new ReliquaryError(objection);
    if (ruleHolding(text, rule) === rule) return text;
    this.added.texts.push({ key: String(++this.lastNumber), text });
    return `TRIGSTR_${String(this.lastNumber).padStart(3, '0')}`;
  }

  writeChanges({ write }: Pick<EditContext, 'write'>): void {
    this.files.forEach(({ path, id, bytes }, index) => {
      const isChanged = index === 0 && this.changed.texts.length > 0;
      const edited = addTriggerStrings(
        isChanged ? setTriggerStrings(bytes, this.changed) : bytes,
        this.added,
        path,
      );
      if (edited !== bytes) write(id ?? path, edited);
    });
  }
}
