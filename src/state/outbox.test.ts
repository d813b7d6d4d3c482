import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Outbox } from './outbox';

const REFUSAL = { code: 'refused' };
let outbox, sent;

beforeEach(() => {
  vi.useFakeTimers();
  [outbox, sent] = [new Outbox(), []];
});
afterEach(() => vi.useRealTimers());

function type(value, { documentId = '1', takes = 0, outcome } = {}) {
  const work = async () => {
    await new Promise((done) => setTimeout(done, takes));
    return outcome ?? void sent.push(value);
  };
  outbox.put(`${documentId}:a`, {
    documentId,
    label: 'a.txt',
    value,
    send: () => outbox.inTurn(documentId, work),
  });
}

async function settled(id) {
  const [refused] = await Promise.all([outbox.settle(id), vi.runAllTimersAsync()]);
  return refused;
}

test('steady typing is never more than a second behind', async () => {
  for (let tenths = 0; tenths < 90; tenths++) {
    type(tenths);
    await vi.advanceTimersByTimeAsync(100);
    expect(sent.at(-1) ?? 0).toBeGreaterThan(tenths - 10);
  }
  expect([await settled('1'), sent.at(-1), outbox.isEmpty]).toEqual([[], 89, true]);
});

test('the versions of a text that is slow to store do not pile up', async () => {
  for (let tenths = 0; tenths < 90; tenths++) {
    type(tenths, { takes: 3000 });
    await vi.advanceTimersByTimeAsync(100);
  }
  await settled('1');
  expect(sent.length).toBeLessThan(6);
  expect(sent.at(-1)).toBe(89);
});

test('a refused draft of an inner archive stops the save of the outer one until it is mended', async () => {
  type('bad', { documentId: '1/4', outcome: REFUSAL });
  expect(await settled('1')).toEqual([{ path: 'a.txt', problem: REFUSAL }]);
  expect(await settled('11')).toEqual([]);
  type('good', { documentId: '1/4' });
  expect([await settled('1'), sent]).toEqual([[], ['good']]);
});

test('a draft that will not go in a pause goes with a save', async () => {
  const send = (isPause) => (isPause ? 'later' : void sent.push('cell'));
  outbox.put('cell', { documentId: '1', label: '', value: '', send });
  await vi.runAllTimersAsync();
  expect(sent).toEqual([]);
  await settled('1');
  expect(sent).toEqual(['cell']);
});

test('the archives of one opened file take turns, and their editors see what still waits', async () => {
  const turn = (id, value, takes) =>
    outbox.inTurn(id, () => new Promise((done) => setTimeout(() => done(sent.push(value)), takes)), {
      place: 'table',
      value,
    });
  const turns = [turn('1', 'slow', 50), turn('1/4', 'quick', 1)];
  expect(outbox.waitingAt('table')).toEqual(['slow', 'quick']);
  await Promise.all([...turns, vi.runAllTimersAsync()]);
  expect([sent, outbox.waitingAt('table')]).toEqual([['slow', 'quick'], []]);
});
