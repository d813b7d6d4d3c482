import type { Catalog } from '../en';
import { app } from './app';
import { previews } from './previews';

export const catalog: Catalog = { ...app, ...previews };
