import { setTimeout as sleep } from 'node:timers/promises';
import { smallFilesArchive } from '../archives.js';
import { ratio, shown } from '../results.js';
import { idle, open, peakMemory, press, reload, seconds, until, withApp } from '../session.js';

const ENTRIES = 150_000;
const DELETES = 500;
/** The first and the last delete are each the median of so many. */
const SAMPLE = 51;

/** Time is taken up to the first rows; memory until all that opening starts has ended. */
async function openingCost(path) {
  return withApp(async (page) => {
    let time;
    const memory = await peakMemory(async () => {
      await page.mouse.click(5, 500);
      await sleep(500);
      time = await seconds(() => open(page, path));
      await idle(page);
    });
    return { time, memory };
  });
}

async function opening({ repeat }) {
  const path = await smallFilesArchive(ENTRIES);
  const { time, memory } = await repeat(() => openingCost(path), 3);
  return `${shown(time)} s, ${shown(memory)} MB above the idle page`;
}

async function naming({ repeat }) {
  const path = await smallFilesArchive(ENTRIES, { listfile: false });
  const { time, named } = await withApp((page) =>
    repeat(async () => {
      // Names that were remembered would spare the search.
      const session = await page.context().newCDPSession(page);
      await page.reload();
      await session.send('Storage.clearDataForOrigin', {
        origin: new URL(page.url()).origin,
        storageTypes: 'indexeddb',
      });
      await reload(page);
      await open(page, path);
      const time = await seconds(() => idle(page));
      const [, nameless = '0'] =
        /([\d,]+) without a name/.exec(await page.locator('footer').innerText()) ?? [];
      return { time, named: ENTRIES - Number(nameless.replaceAll(',', '')) };
    }, 1),
  );
  return `${shown(time)} s; ${named.toLocaleString('en')} names`;
}

/** In the page: deletes row after row of a flat list, and times each up to when the tree shows it. */
async function deleteInTurn(count) {
  const tree = document.querySelector('[role=tree]');
  const press = (key) => tree.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  const focused = () => document.getElementById(tree.getAttribute('aria-activedescendant'));
  const once = (holds) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()));
      observer.observe(tree, { subtree: true, childList: true, attributes: true });
    });
  const times = [];
  while (times.length < count) {
    press('ArrowDown');
    await once(() => focused() && !focused().querySelector('.badge.deleted'));
    const [row, start] = [focused(), performance.now()];
    press('Delete');
    await once(() => row.querySelector('.badge.deleted'));
    times.push(performance.now() - start);
  }
  return times;
}

async function flatList(page, entries) {
  await reload(page);
  await open(page, await smallFilesArchive(entries));
  await idle(page);
  await press(page, 'Browse the files');
  await page.getByLabel('Flat list').click();
  await until(page, '[role=treeitem][title$=".j"]');
  await page.locator('[role=tree]').press('ArrowDown');
}

const deleting = () =>
  withApp(async (page) => {
    // At this width no preview shows, whose loading would be timed with each delete.
    await page.setViewportSize({ width: 700, height: 900 });
    const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
    const few = await flatList(page, ENTRIES / 10).then(() => page.evaluate(deleteInTurn, SAMPLE));
    const many = await flatList(page, ENTRIES).then(() => page.evaluate(deleteInTurn, DELETES));
    const first = median(many.slice(0, SAMPLE));
    return [
      {
        what: 'The last of 500 deletes ÷ the first',
        result: ratio(median(many.slice(-SAMPLE)), first, 'ms'),
      },
      { what: 'A delete among 150,000 entries ÷ among 15,000', result: ratio(first, median(few), 'ms') },
    ];
  });

const longestTask = () =>
  withApp(async (page) => {
    await open(page, await smallFilesArchive(ENTRIES));
    await idle(page);
    await page.evaluate(() => {
      window.durations = [];
      new PerformanceObserver((tasks) =>
        window.durations.push(...tasks.getEntries().map((task) => task.duration)),
      ).observe({ type: 'longtask' });
    });
    const [tree, filter] = [page.locator('[role=tree]'), page.locator('input[type=search]').first()];
    const steps = [
      () => page.locator('[role=treeitem]').nth(1).click(),
      () => filter.pressSequentially('object_1', { delay: 60 }),
      () => filter.fill('*.*'),
      () => tree.hover().then(() => page.mouse.wheel(0, 2_000_000)),
      () => page.getByLabel('Flat list').click(),
      () => page.getByLabel('Sort by Size').click(),
      () => tree.press('End'),
      () => tree.press('Control+a'),
    ];
    for (const step of steps) await step().then(() => sleep(800));
    const longest = Math.max(...(await page.evaluate(() => window.durations)));
    return longest > 0 ? `${shown(longest)} ms` : 'under 50 ms';
  });

export default {
  open: { what: 'Opening 150,000 entries', measure: opening },
  names: {
    what: 'Finding their names without a listfile',
    measure: naming,
  },
  deletes: { measure: deleting },
  'long-task': {
    what: 'Longest task of the page while filtering, sorting and scrolling them',
    measure: longestTask,
  },
};
