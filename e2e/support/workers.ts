/** The page's workers of one kind: "workspace" or "pool". */
export async function workersNamed(page, name) {
  const workers = page.workers();
  const names = await Promise.all(workers.map((worker) => worker.evaluate(() => self.name).catch(() => '')));
  return workers.filter((_, index) => names[index] === name);
}

export const inWorkspace = async (page, run) => (await workersNamed(page, 'workspace')).at(-1).evaluate(run);
