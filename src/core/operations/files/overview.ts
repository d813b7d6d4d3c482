import { KiB } from '../../base/bytes';
import { openSource } from '../../containers/openSource';
import type { GameId, Overview, OverviewSource } from '../../contracts/game';
import type { TaskContext } from '../../contracts/locate';
import type { SourceRef } from '../../contracts/sourceRef';
import { gameById } from '../../games/registry';
import { resolverOver } from './openRequest';

/** More than a replay's header needs. */
const HEAD_BYTES = 4 * KiB;

export interface OverviewRequest extends Pick<OverviewSource, 'encoding' | 'language'> {
  game: GameId;
  archive: SourceRef;
}

export async function readOverview(
  { game, archive, ...choices }: OverviewRequest,
  { locate }: TaskContext,
): Promise<Overview | undefined> {
  const overview = (await gameById(game).overview?.())?.default;
  const resolveAnywhere = resolverOver(locate);
  return overview?.({
    ...choices,
    resolveAnywhere,
    resolve: async (wanted) => (await resolveAnywhere(wanted)).filter((file) => !file.isElsewhere),
    head: await (await openSource(archive)).read(0, HEAD_BYTES),
  });
}
