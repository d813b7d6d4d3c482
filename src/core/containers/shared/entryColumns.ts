import type { Problem } from '../../base/problems';
import type { Entry } from '../../contracts/archive';

/** A column of a few values that recur. Rows begin with the first. */
class Labels<Value> {
  private readonly codes: Uint16Array;
  private readonly values: Value[];

  constructor(rows: number, first: Value) {
    this.codes = new Uint16Array(rows);
    this.values = [first];
  }

  get(row: number): Value {
    return this.values[this.codes[row]];
  }

  set(row: number, value: Value): void {
    const code = this.values.indexOf(value);
    this.codes[row] = code < 0 ? this.values.push(value) - 1 : code;
  }
}

interface Columns
  extends
    Record<'hashA' | 'hashB' | 'block', Uint32Array>,
    Record<'offset' | 'size' | 'storedSize', Float64Array>,
    Record<'shadowed' | 'decoy' | 'needsSurvey', Uint8Array>,
    Record<'rawName' | 'name', (string | undefined)[]> {
  locale: Uint16Array;
  codec: Labels<Entry['codec']>;
  role: Labels<Entry['role']>;
  nameSource: Labels<Entry['nameSource']>;
  detectedType: Labels<Entry['detectedType']>;
  problem: (Problem | undefined)[];
}

const columnsOf = (rows: number): Columns => ({
  hashA: new Uint32Array(rows),
  hashB: new Uint32Array(rows),
  block: new Uint32Array(rows),
  locale: new Uint16Array(rows),
  offset: new Float64Array(rows),
  size: new Float64Array(rows),
  storedSize: new Float64Array(rows),
  shadowed: new Uint8Array(rows),
  decoy: new Uint8Array(rows),
  needsSurvey: new Uint8Array(rows),
  codec: new Labels(rows, 'stored'),
  role: new Labels<Entry['role']>(rows, 'file'),
  nameSource: new Labels<Entry['nameSource']>(rows, undefined),
  detectedType: new Labels<Entry['detectedType']>(rows, undefined),
  rawName: new Array<string | undefined>(rows).fill(undefined),
  name: new Array<string | undefined>(rows).fill(undefined),
  problem: new Array<Problem | undefined>(rows).fill(undefined),
});

/** Nothing but a row's number, so its fields cannot be spread or sent to another thread. */
export class EntryRow implements Entry {
  constructor(
    private readonly columns: Columns,
    readonly id: number,
  ) {}

  get hashA(): number {
    return this.columns.hashA[this.id];
  }
  get hashB(): number {
    return this.columns.hashB[this.id];
  }
  get block(): number {
    return this.columns.block[this.id];
  }
  get locale(): number {
    return this.columns.locale[this.id];
  }
  get offset(): number {
    return this.columns.offset[this.id];
  }
  get size(): number {
    return this.columns.size[this.id];
  }
  set size(value) {
    this.columns.size[this.id] = value;
  }
  get storedSize(): number {
    return this.columns.storedSize[this.id];
  }
  set storedSize(value) {
    this.columns.storedSize[this.id] = value;
  }
  get rawName(): string | undefined {
    return this.columns.rawName[this.id];
  }
  set rawName(value) {
    this.columns.rawName[this.id] = value;
  }
  get name(): string | undefined {
    return this.columns.name[this.id];
  }
  set name(value) {
    this.columns.name[this.id] = value;
  }
  get codec(): Entry['codec'] {
    return this.columns.codec.get(this.id);
  }
  set codec(value) {
    this.columns.codec.set(this.id, value);
  }
  get role(): Entry['role'] {
    return this.columns.role.get(this.id);
  }
  set role(value) {
    this.columns.role.set(this.id, value);
  }
  get nameSource(): Entry['nameSource'] {
    return this.columns.nameSource.get(this.id);
  }
  set nameSource(value) {
    this.columns.nameSource.set(this.id, value);
  }
  get detectedType(): Entry['detectedType'] {
    return this.columns.detectedType.get(this.id);
  }
  set detectedType(value) {
    this.columns.detectedType.set(this.id, value);
  }
  get shadowed(): boolean {
    return this.columns.shadowed[this.id] === 1;
  }
  set shadowed(value) {
    this.columns.shadowed[this.id] = Number(value);
  }
  get decoy(): boolean {
    return this.columns.decoy[this.id] === 1;
  }
  set decoy(value) {
    this.columns.decoy[this.id] = Number(value);
  }
  get needsSurvey(): boolean {
    return this.columns.needsSurvey[this.id] === 1;
  }
  set needsSurvey(value) {
    this.columns.needsSurvey[this.id] = Number(value);
  }
  get problem(): Problem | undefined {
    return this.columns.problem[this.id];
  }
  set problem(value) {
    this.columns.problem[this.id] = value;
  }
}

/** The entries of a hashed table, kept as columns: objects with all their fields would take three times the room. */
export class EntryColumns {
  readonly entries: EntryRow[] = [];
  /** By entry id. */
  readonly slotOf: Uint32Array;
  private readonly columns: Columns;

  constructor(capacity: number) {
    this.columns = columnsOf(capacity);
    this.slotOf = new Uint32Array(capacity);
  }

  add(
    position: number,
    slot: Pick<Entry, 'hashA' | 'hashB' | 'locale' | 'block'>,
    offset: number,
    { size, storedSize }: Pick<Entry, 'size' | 'storedSize'>,
  ): EntryRow {
    const { columns } = this;
    const entry = new EntryRow(columns, this.entries.length);
    const id = this.entries.push(entry) - 1;
    this.slotOf[id] = position;
    columns.hashA[id] = slot.hashA;
    columns.hashB[id] = slot.hashB;
    columns.locale[id] = slot.locale;
    columns.block[id] = slot.block;
    columns.offset[id] = offset;
    columns.size[id] = size;
    columns.storedSize[id] = storedSize;
    return entry;
  }
}
