import type { Problem } from '../../core/base/problems';
import type { ObjectChange, ObjectRef, Slot } from '../../core/contracts/objects';
import type { DocumentId } from '../../core/workspace/editedArchive';
import { create } from 'zustand';
import { message } from '../../i18n';
import { sendTyped } from '../commands';
import { ask } from '../dialogs';
import { notify } from '../notices';
import { outbox } from '../outbox';
import { callWorkspace } from '../workspace';
import { showObjects } from './show';
import { words } from './words';

type Setting = Slot & { text?: string };

/**
 * What has been sent, by place, so that it shows until a reading has it. `turn` counts the sendings, and `ended`
 * those that are over.
 */
export const useSentValues = create(() => ({
  values: new Map<string, Setting & { turn: number }>(),
  turn: 0,
  ended: 0,
}));

export const placeOfSlot = (id: DocumentId, { kind, id: objectId, field, level }: Slot): string =>
  `${id}:object ${kind} ${objectId} ${field} ${level}`;

/** Reads after every edit so far. What is sent later than `turn` may be missing from the result. */
export async function afterEdits<Value>(
  id: DocumentId,
  read: () => Promise<Value>,
): Promise<Value & { turn: number }> {
  const { turn } = useSentValues.getState();
  await outbox.inTurn(id, async () => undefined);
  return { ...(await read()), turn };
}

/** One step to undo, with those of the same `group`. Resolves with why it was refused, if it was. */
export async function setValues(
  id: DocumentId,
  settings: Setting[],
  { pastLimits, group }: { pastLimits?: boolean; group?: string } = {},
): Promise<Problem | undefined> {
  const turn = useSentValues.getState().turn + 1;
  const sent = settings.map((setting) => [placeOfSlot(id, setting), { ...setting, turn }] as const);
  useSentValues.setState(({ values }) => ({ values: new Map([...values, ...sent]), turn }));
  const changes = settings.map((setting): ObjectChange => ({ action: 'set', ...setting }));
  const problem = await sendTyped(id, { kind: 'objects', changes, pastLimits }, group);
  useSentValues.setState(({ values, ended }) => ({
    values: problem ? new Map([...values].filter(([, value]) => value.turn !== turn)) : values,
    ended: ended + 1,
  }));
  return problem;
}

/** For changes that no editor holds on to, so that a refusal must be told. */
export function tellRefusal(problem: Problem | undefined): boolean {
  if (problem) notify({ tone: 'error', title: message('edit.failed'), lines: [problem] });
  return !problem;
}

export async function createObject(
  id: DocumentId,
  base: ObjectRef,
  newId: string,
  name: string,
): Promise<void> {
  const object = { kind: base.kind, id: newId };
  const changes: ObjectChange[] = [{ action: 'create', ...object, base: base.id, name }];
  if (tellRefusal(await sendTyped(id, { kind: 'objects', changes }))) showObjects(id, object);
}

export async function removeObject(id: DocumentId, object: ObjectRef, name: string): Promise<void> {
  const { objects, lines } = await callWorkspace('usesOfObject', { id, object });
  const count = objects.length + lines.length;
  const question = {
    title: message(words.deleteUsed, { name }),
    lines: [message(words.stillUsed, { count })],
    confirm: message('edit.delete'),
  };
  if (count > 0 && !(await ask(question))) return;
  await outbox.flushAll(id);
  const changes: ObjectChange[] = [{ action: 'remove', ...object }];
  if (tellRefusal(await sendTyped(id, { kind: 'objects', changes }))) showObjects(id, { kind: object.kind });
}
