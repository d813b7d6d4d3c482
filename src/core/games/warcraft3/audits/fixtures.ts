import { testJob } from '../../../../testing/archives';
import { auditArchive } from '../../../operations/rules/tasks';
import { Side } from '../../../workspace/sides';

/** The audits' findings for an archive of a workspace, as `driverOf` drives it. */
export async function audited({ workspace, opened }) {
  const now = Side.of(workspace, opened);
  return auditArchive(
    { archiveName: opened.name, otherArchives: [], changes: [], game: opened.game.id },
    { ...testJob(), locate: now.locator(await now.original()) },
  );
}
