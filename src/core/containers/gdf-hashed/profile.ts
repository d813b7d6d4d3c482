import type { ContainerLabel } from '../../contracts/container';

export const HASHED_GDF: ContainerLabel = { id: 'gdf-hashed', title: 'GDF' };
