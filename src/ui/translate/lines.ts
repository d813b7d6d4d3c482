import { problem, type Problem } from '../../core/base/problems';
import type { TableRules } from '../../core/contracts/views/table';
import { TranslationChecker } from '../../core/operations/translate/checker';
import { whereOf } from '../../core/operations/translate/repeats';
import type { TextRow } from '../../core/operations/translate/textRows';
import { say, t } from '../../i18n';
import type { SheetRow } from '../sheet/sheetProps';
import { words } from './words';

export const [ORIGINAL, TRANSLATION, NOTES] = [1, 2, 3];

export function sheetRules(): TableRules {
  const [locked, fixed] = [{ readOnly: problem(words.onlyTranslation) }, problem(words.fixedRows)];
  return {
    header: [t(words.where), t(words.original), t(words.translation), t(words.notes)],
    columns: [locked, locked, {}, locked],
    refuses: { insert: fixed, duplicate: fixed, remove: fixed },
  };
}

/** A row of the sheet. Its notes are worked out only when it is shown or searched. */
export class Line implements SheetRow {
  readonly id: string;
  readonly details: SheetRow['details'];
  readonly translation: string;
  #warnings?: Problem[];
  #cells?: string[];

  constructor(
    readonly places: TextRow[],
    readonly typed: { text: string; problem?: Problem } | undefined,
    private readonly checker: TranslationChecker,
  ) {
    const [{ id, readOnly, translation }] = places;
    this.id = id;
    this.details = readOnly && { [TRANSLATION]: { readOnly } };
    this.translation = typed?.text ?? translation;
  }

  get isDone(): boolean {
    return this.translation !== '' && !this.typed?.problem;
  }

  get warnings(): Problem[] {
    const refusal = this.typed?.problem && problem(words.notStored, { reason: say(this.typed.problem) });
    const ofPlaces = (): Problem[] =>
      this.places
        .map((place) => this.checker.warnings(place, this.translation))
        .reduce((a, b) => (b.length > a.length ? b : a));
    return (this.#warnings ??= refusal ? [refusal] : ofPlaces());
  }

  get cells(): string[] {
    const [{ original, unsure, readOnly }] = this.places;
    const notes = (): Problem[] => [
      ...this.warnings,
      ...(unsure ? [problem(words.unsure)] : []),
      ...(readOnly ? [readOnly] : []),
    ];
    return (this.#cells ??= [whereOf(this.places), original, this.translation, notes().map(say).join(' · ')]);
  }

  /** Why one of its places cannot hold this text. */
  objection(text: string): Problem | undefined {
    return text === ''
      ? undefined
      : this.places.map((place) => this.checker.objection(place, text)).find(Boolean);
  }
}
