import type { ContainerLabel, Profile } from '../../contracts/container';

export const INDEXED_GDF: ContainerLabel = { id: 'gdf-indexed', title: 'GDF' };

export interface IndexedProfile extends Profile {
  /** Of a new archive. */
  magic: string;
}
