import type { Catalog } from '../en';
import { app } from './app';
import { previews } from './previews';
import { problems } from './problems';

export const catalog: Catalog = { ...app, ...previews, ...problems };
