import { fromByteString } from '../../../base/bytes';
import { baseName, folderOf, pathKey, withoutExtension } from '../../../base/paths';
import { problem, toLocalProblem } from '../../../base/problems';
import { noted, type DerivedFile, type Deriver, type Finding, type Snapshot } from '../../../contracts/rules';
import { holdsNumber, LAYOUTS, type Layout } from '../../../filetypes/diablo2-bin/layouts';
import { words as binWords } from '../../../filetypes/diablo2-bin/words';
import { FOLDER, layoutsOf, targetOf } from '../tableSchema';
import { dependenciesOf, isUnknown, linkValue } from './compile';
import { movedIds } from './indexes';
import { Doubt, patchTable, type Patching } from './patchTable';
import { TableFiles } from './tableFiles';
import {
  archivesWith,
  binPath,
  isTelling,
  TableSet,
  targetsOfLayout,
  textPath,
  type Proof,
} from './tableSet';
import { words } from './words';

/** The game reads these as text. */
const READ_AS_TEXT = ['sounds', 'soundenviron'];

/** Works out the `.bin` tables that follow from the pending changes. */
class Compilation implements Patching {
  readonly now: TableSet;
  readonly changedTargets = new Map<string, string>();
  private readonly before: TableSet;
  /** The paths that the user has given other content. */
  private readonly written: Set<string>;
  private readonly removed: Set<string>;
  /** The names of the texts among those. */
  private readonly edited: string[];
  /** By name, the code files that have grown. */
  private readonly formulas = new Map<string, string>();
  private readonly files: DerivedFile[] = [];
  private readonly findings: Finding[] = [];
  private readonly doubts: Finding[] = [];

  constructor(private readonly snapshot: Snapshot) {
    const { changes, resolve, before } = snapshot;
    this.written = new Set(
      changes.flatMap(({ from, to, content }) =>
        to && (content || pathKey(from ?? '') !== pathKey(to)) ? pathKey(to) : [],
      ),
    );
    const kept = new Set(changes.map(({ to = '' }) => pathKey(to)));
    this.removed = new Set(
      changes.flatMap(({ from }) => (from && !kept.has(pathKey(from)) ? pathKey(from) : [])),
    );
    this.edited = [...this.written]
      .filter((path) => folderOf(path) === FOLDER && path.endsWith('.txt'))
      .map((path) => withoutExtension(baseName(path)));
    this.before = new TableSet(new TableFiles(before));
    // Deleting a text changes no records, so it must not bring an older archive's text in.
    const isChanged = (path: string): boolean =>
      this.written.has(path) || (this.removed.has(path) && !path.endsWith('.txt'));
    const files = new TableFiles(resolve, (path) => (isChanged(path) ? undefined : this.before.files));
    this.now = new TableSet(
      files,
      this.before,
      (name) => this.edited.includes(name) && !this.written.has(binPath(name)),
    );
  }

  async run(): ReturnType<Deriver> {
    const isOlderGame =
      (await this.before.hasKnownLayouts().catch((error: unknown) => void toLocalProblem(error))) === false;
    for (const name of this.edited)
      if (isOlderGame || layoutsOf(name).length === 0)
        await this.attempt(textPath(name), () => this.passOver(name, isOlderGame));
    if (!isOlderGame) {
      await this.findChangedTargets();
      for (const layout of LAYOUTS.values())
        await this.attempt(textPath(layout.source), () => this.follow(layout));
    }
    if (this.doubts.length > 0) {
      const looseFiles = this.snapshot.changes.flatMap(({ to }) =>
        to && /^data\//i.test(to) && this.written.has(pathKey(to)) ? to : [],
      );
      return {
        files: [],
        findings: [
          ...this.doubts,
          ...this.findings.filter(({ level }) => level === 'error'),
          { ...noted(problem(words.playLoose)), looseFiles },
        ],
      };
    }
    for (const [name, code] of this.formulas) await this.keep(name, fromByteString(code));
    const names = this.files.map(({ path }) => baseName(path)).join(', ');
    return {
      files: this.files,
      findings: [...this.findings, ...(names ? [noted(problem(words.tablesCompiled, { names }))] : [])],
    };
  }

  readonly addFormula = async (layout: Layout, code: string): Promise<number> => {
    const name = layout.codeFile!;
    let file = this.formulas.get(name) ?? (await this.before.formulas(layout));
    if (file === undefined) {
      // It can be begun anew only if no records that stay point into the one that the game has.
      for (const other of [...LAYOUTS.values()].filter(({ codeFile }) => codeFile === name))
        if (!this.edited.includes(other.source) || (await this.before.records(other)))
          throw new Doubt(problem(words.formulasNotOpen, { file: `${name}.bin` }));
      file = '';
    }
    this.formulas.set(name, file + code);
    return file.length;
  };

  private async attempt(path: string, work: () => Promise<unknown>): Promise<void> {
    this.snapshot.signal.throwIfAborted();
    try {
      await work();
    } catch (error) {
      const reason = toLocalProblem(error);
      const at = (error instanceof Doubt && error.at) || { path: await this.now.files.spelling(path) };
      // Levels.txt gives two tables, which mostly fail for one reason.
      if (!this.doubts.some((other) => other.at!.path === at.path))
        this.doubts.push({ level: 'error', problem: reason, at });
    }
  }

  /** For a text that we have no layout for. The game may have one. */
  private async passOver(name: string, isOlderGame: boolean): Promise<void> {
    if (this.written.has(binPath(name)))
      this.findings.push({
        ...noted(problem(words.ownRecordsUnchecked, { name: `${name}.bin` })),
        at: await this.now.placeOf(name),
      });
    else if (
      !READ_AS_TEXT.includes(name) &&
      ((await this.before.files.find(binPath(name))) || (isOlderGame && LAYOUTS.has(name)))
    )
      throw new Doubt(
        isOlderGame ? problem(words.olderGame) : problem(binWords.otherRecords, { name: `${name}.bin` }),
      );
  }

  private async findChangedTargets(): Promise<void> {
    const strings = [...this.written, ...this.removed].find((path) => path.endsWith('string.tbl'));
    for (const target of new Set([...LAYOUTS.values()].flatMap(targetsOfLayout))) {
      const tables = (targetOf(target)?.tables ?? []).concat(target === 'treasureclassex' ? 'itemtypes' : []);
      const cause =
        target === 'strings' ? strings : tables.filter((name) => this.edited.includes(name)).map(textPath)[0];
      if (!cause) continue;
      await this.attempt(cause, async () => {
        const { signature, gap } = await this.now.index(target);
        if (signature === (await this.before.index(target)).signature) return;
        // Items are counted through three tables, so the numbers of all depend on each.
        if (gap && !gap.isStale && target !== 'strings')
          throw new Doubt(
            problem(words.dependentNotOpen, { file: gap.file, archives: archivesWith(gap.file) }),
          );
        this.changedTargets.set(target, cause);
      });
    }
  }

  private async follow(layout: Layout): Promise<void> {
    const { name, source, codeFile } = layout;
    const isEdited = this.edited.includes(source);
    if (this.removed.has(binPath(name))) {
      if (isEdited) throw new Doubt(problem(words.recordsDeleted, { name: `${name}.bin` }));
    } else if (!isEdited && !targetsOfLayout(layout).some((target) => this.changedTargets.has(target)))
      return;
    else if (this.written.has(binPath(name))) await this.compareWithOwn(layout, isEdited);
    else if (!(await this.now.text(source))) await this.needsNoText(layout);
    else {
      const bytes = await patchTable(layout, isEdited, this);
      if (bytes && codeFile && (this.written.has(binPath(codeFile)) || this.removed.has(binPath(codeFile))))
        throw new Doubt(problem(words.formulasReplaced, { file: `${codeFile}.bin` }));
      if (bytes) await this.keep(name, bytes);
    }
  }

  private async keep(name: string, bytes: Uint8Array): Promise<void> {
    this.files.push({ path: await this.before.files.spelling(binPath(name)), bytes });
  }

  /** Records that the user has put in win, whatever the text says. */
  private async compareWithOwn(layout: Layout, isEdited: boolean): Promise<void> {
    const [name, proof] = [`${layout.name}.bin`, await this.now.proof(layout)];
    if (!proof || (proof.mismatch && !isEdited)) return;
    const place = proof.mismatch ? {} : await this.firstLostCell(layout, proof, isEdited);
    if (!place) return;
    const at = await this.now.placeOf(layout.source, place.row, place.heading);
    if (proof.mismatch === 'layout')
      this.findings.push({ ...noted(problem(words.ownRecordsUnchecked, { name })), at });
    else this.findings.push({ level: 'error', problem: problem(words.ownRecordsWin, { name }), at });
  }

  private async firstLostCell(
    layout: Layout,
    { stale }: Proof,
    isEdited: boolean,
  ): Promise<{ row?: number; heading?: string } | undefined> {
    const { now } = this;
    const [text, oldText] = [(await now.text(layout.source))!, await this.before.text(layout.source)];
    const [{ values }, records] = [(await now.compiled(layout))!, (await now.records(layout))!];
    for (const [at, field] of layout.fields.entries()) {
      const { heading, kind } = field;
      const isFollowed =
        isEdited || dependenciesOf(field, layout).some((target) => this.changedTargets.has(target));
      for (const [row, value] of isFollowed ? values[at].entries() : []) {
        const isTyped = text.cell(row, heading) !== oldText?.cell(row, heading);
        const recalled =
          isTyped && kind === 'link' && isUnknown(value) ? await now.recall(value, layout) : undefined;
        const differs =
          recalled === undefined
            ? stale.get(row)?.includes(field)
            : linkValue(recalled, field) !== records.read(row, field);
        if (differs && (isTyped || isTelling(field))) return { row, heading };
      }
    }
    return undefined;
  }

  /** Records whose text is not at hand stay right for as long as no row that they point at has moved. */
  private async needsNoText(layout: Layout): Promise<void> {
    const records = await this.before.records(layout);
    for (const target of targetsOfLayout(layout).filter((each) => this.changedTargets.has(each))) {
      const former = await this.before.index(target);
      const moved = movedIds(former, await this.now.index(target));
      const fields = layout.fields.filter((field) => dependenciesOf(field, layout).includes(target));
      const isClear = (row: number): boolean =>
        fields.every(
          (field) =>
            holdsNumber(field) && field.kind !== 'formula' && !moved.has(Number(records!.read(row, field))),
        );
      const isKnown = !former.gap || target === 'strings';
      if (isKnown && (moved.size === 0 || (records?.fits && [...Array(records.count).keys()].every(isClear))))
        continue;
      const file = `${layout.source}.txt`;
      const path = await this.now.files.spelling(this.changedTargets.get(target)!);
      throw new Doubt(problem(words.dependentNotOpen, { file, archives: archivesWith(file) }), { path });
    }
  }
}

export const compileTables: Deriver = (snapshot) => new Compilation(snapshot).run();
