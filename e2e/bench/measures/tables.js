import { tableArchive } from '../mod.js';
import { shown } from '../results.js';
import { idle, open, reload, seconds, until, withApp } from '../session.js';

async function firstRows(page, path) {
  await reload(page);
  await open(page, path);
  await idle(page);
  const row = page.locator('[role=treeitem][title="items.txt"]');
  return seconds(() => row.click().then(() => until(page, '[role=gridcell]')));
}

export default {
  table: {
    what: 'Page, the first rows of a table of 250 columns: 5,000 rows, 50,000 rows',
    async measure({ repeat }) {
      const paths = [await tableArchive(5000), await tableArchive(50_000)];
      const { small, large } = await withApp((page) =>
        repeat(
          async () => ({ small: await firstRows(page, paths[0]), large: await firstRows(page, paths[1]) }),
          3,
        ),
      );
      return `${shown(small)}, ${shown(large)} s`;
    },
  },
};
