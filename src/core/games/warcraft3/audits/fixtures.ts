import { testJob } from '../../../../testing/archives';
import { resolverOver } from '../../../operations/files/openRequest';
import rules from '../rules';

/** The audits' findings for an archive of a workspace, as `driverOf` drives it. */
export async function audited({ workspace, opened }) {
  const locate = workspace.locator(opened.id);
  const [resolve, original] = [resolverOver(locate), resolverOver((wanted) => locate(wanted, 'original'))];
  const snapshot = {
    archiveName: opened.name,
    changes: [],
    game: opened.game,
    resolve,
    original,
    ...testJob(),
  };
  return (await Promise.all(rules.audits.map((audit) => audit(snapshot)))).flat();
}
