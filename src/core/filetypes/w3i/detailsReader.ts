import { Cursor } from '../../base/cursor';
import { fail, problem, ReliquaryError, type Problem } from '../../base/problems';
import { decodeText } from '../../base/text';
import { withPlainLineEnds, type TextSpan } from '../shared/playerTexts/spans';
import { words as filetypeWords } from '../words';
import { words, type labels } from './words';

export type TextName = keyof typeof labels;

export interface DetailText extends TextSpan {
  name: TextName;
  /** Of a player, force or chapter, from 1. */
  number?: number;
}

/** A size in bytes, a path or a text's name; then the first version that has it, and the last. */
export type Field = readonly [kind: number | 'path' | TextName, since?: number, until?: number];

export interface Details {
  version: number;
  texts: DetailText[];
  /** Of its screens' models and the like. */
  paths: string[];
  /** Why the texts stop early. Those that may have been misread are read-only. Protectors damage what the game does not need. */
  problem?: Problem;
}

/** Walks a w3i or w3f file, and notes where its texts lie. */
export class DetailsReader {
  readonly cursor: Cursor;
  readonly version: number;
  readonly paths: string[] = [];
  private readonly texts: DetailText[] = [];
  /** How many texts surely lie where they were read. */
  private sure = 0;

  constructor(
    bytes: Uint8Array,
    private readonly format: string,
  ) {
    this.cursor = new Cursor(bytes);
    this.version = this.cursor.u32();
  }

  read(fields: readonly Field[], number?: number): void {
    for (const [kind, since = 0, until = Infinity] of fields) {
      if (this.version < since || this.version > until) continue;
      if (typeof kind === 'number') this.cursor.skip(kind);
      else if (kind === 'path') this.paths.push(decodeText(this.cursor.zeroTerminated(), 'utf-8'));
      else this.readText(kind, number);
    }
  }

  /** Calls `readOne` with 1, 2 and so on, for a list that starts with its length. */
  readList(most: number, readOne: (number: number) => void): void {
    const count = this.cursor.u32();
    if (count > most) fail(filetypeWords.damagedAssetData, { format: this.format });
    for (let number = 1; number <= count; number++) readOne(number);
    if (count > 0) this.sure = this.texts.length;
  }

  /** Call it after the opening texts, which every version has. It keeps what was read before any damage. */
  finish(isKnownVersion: boolean, readRest: () => void): Details {
    const { version, texts, paths } = this;
    if (!isKnownVersion)
      return { version, texts, paths, problem: problem(words.unknownDetails, { version }) };
    this.sure = texts.length;
    try {
      readRest();
      return { version, texts, paths };
    } catch (error) {
      if (!(error instanceof ReliquaryError)) throw error;
      for (const text of texts.slice(this.sure)) text.readOnly = error.problem;
      return { version, texts, paths, problem: error.problem };
    }
  }

  private readText(name: TextName, number?: number): void {
    const start = this.cursor.position;
    const stored = this.cursor.zeroTerminated();
    const text = withPlainLineEnds(decodeText(stored, 'utf-8'));
    const [key, where] = number ? [`${name}${number}`, `${name} ${number}`] : [name, name];
    this.texts.push({ key, where, name, number, text, start, end: start + stored.length });
  }
}
