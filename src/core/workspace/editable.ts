import type { Archive } from '../contracts/archive';
import type { Item } from '../contracts/item';
import type { FileRequest, Locate } from '../contracts/locate';
import type { PooledJob } from '../operations/jobs/job';
import type { Attendant } from './conversionReview';
import type { History } from './history';
import type { Vault } from './vault';

/** What staging needs of an open archive. */
export interface Editable {
  archive: Archive;
  history: History;
  /** Absent where new content stays where it is until the save. */
  vault?: Vault;
  item(id: number): Item | undefined;
  requestFor(item: Item): FileRequest;
  locate: Locate;
}

export interface EditJob extends PooledJob {
  attendant?: Attendant;
}
