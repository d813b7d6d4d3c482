import { extensionOf } from '../base/paths';
import { fail, toLocalProblem } from '../base/problems';
import type { EditContext, FileContext, FileFormat, FileType } from '../contracts/fileType';
import type { FileCheck, Finding } from '../contracts/rules';
import type { FileEdit, ViewKind, Views } from '../contracts/views';
import type { Table } from '../contracts/views/table';
import { detectExtension, SNIFF_BYTES } from './detect';
import { fileTypeOf } from './registry';
import { checkPreviewSize } from './shared/limits';
import { withSchema } from './shared/tables/schema';
import { words } from './words';

/** A file's bytes, and where it stands. */
export interface FileInPlace extends Omit<FileContext, 'extension'> {
  bytes: Uint8Array;
}

/** The one way into every file type: it tells the type, loads its format, and decodes or edits. */
export class OpenFile {
  readonly bytes: Uint8Array;
  readonly context: FileContext;
  readonly type?: FileType;

  /** Give `extension` to keep to a type that was told earlier, since an edit can make a file look like another. */
  constructor({ bytes, ...place }: FileInPlace, extension?: string) {
    checkPreviewSize(bytes.length);
    extension ??= detectExtension(bytes.subarray(0, SNIFF_BYTES), bytes.length, extensionOf(place.path));
    this.bytes = bytes;
    this.context = { ...place, extension };
    this.type = fileTypeOf(extension, place.path);
  }

  async format(): Promise<FileFormat> {
    return (await this.type?.load?.())?.format ?? { decode: {} };
  }

  async offeredViews(): Promise<ViewKind[]> {
    const { offers } = await this.format();
    return (this.type?.views ?? []).filter((view) => offers?.(view, this.bytes, this.context) ?? true);
  }

  async decode<Kind extends ViewKind>(view: Kind): Promise<Views[Kind]> {
    const decode = (await this.format()).decode[view] as Decoder<Kind> | undefined;
    const decoded = await decode?.(this.bytes, this.context);
    if (decoded)
      return view === 'table' ? ((await withSchema(decoded as Table, this.context)) as Views[Kind]) : decoded;
    const [{ extension }, named] = [this.context, extensionOf(this.context.path)];
    if (extension === 'ptch') fail(words.onlyPatch);
    // The type that its name promises can say what is wrong with it.
    return named === extension
      ? fail(words.noDecoder, { extension })
      : new OpenFile({ ...this.context, bytes: this.bytes }, named).decode(view);
  }

  /** What its type and its game object to. A file that they cannot read is not judged here. */
  async check(original: Parameters<FileCheck>[2]): Promise<Finding[]> {
    const { bytes, context } = this;
    let findings: Finding[] = [];
    for (const check of await checksOf(context)) {
      try {
        const found = await check(bytes, context, original);
        // A game may say more of what the type has found.
        const codes = new Set(found.map(({ problem }) => problem.code));
        findings = findings.filter(({ problem }) => !codes.has(problem.code)).concat(found);
      } catch (error) {
        toLocalProblem(error);
      }
    }
    return findings.map((finding) => ({ ...finding, at: { ...finding.at, path: context.path } }));
  }

  /** `others` are the files that had to change with this one. */
  async apply(edit: FileEdit): Promise<EditedFile> {
    const apply =
      (await this.format()).apply?.[edit.kind] ?? fail(words.notEditable, { path: this.context.path });
    const others = new Map<string | number, Uint8Array>();
    const context: EditContext = { ...this.context, write: (file, bytes) => void others.set(file, bytes) };
    return { bytes: await apply(this.bytes, edit as never, context), others };
  }
}

type Decoder<Kind extends ViewKind> = (
  bytes: Uint8Array,
  context: FileContext,
) => Views[Kind] | Promise<Views[Kind]>;

export interface EditedFile {
  bytes: Uint8Array;
  others: Map<string | number, Uint8Array>;
}

export async function checksOf({
  extension,
  path,
  game,
}: Pick<FileContext, 'extension' | 'path' | 'game'>): Promise<FileCheck[]> {
  const [type, rules] = await Promise.all([fileTypeOf(extension, path)?.load?.(), game.rules?.()]);
  const ofGame = new Map(Object.entries(rules?.default.fileChecks ?? {}));
  return [type?.format.check, ofGame.get(extension)].filter((check) => check !== undefined);
}
