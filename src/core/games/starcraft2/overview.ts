import type { Overview, OverviewSource } from '../../contracts/game';
import { documentCard } from './documentCard';
import { replayCard } from './replay/replayCard';

export default async function overview(source: OverviewSource): Promise<Overview | undefined> {
  return (await replayCard(source)) ?? documentCard(source);
}
