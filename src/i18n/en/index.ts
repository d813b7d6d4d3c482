import { app } from './app';
import { previews } from './previews';

/** A key that ends in `_one` is the English singular of the key without it. */
export const en = { ...app, ...previews };

type WithoutSingulars<Messages> = Exclude<keyof Messages, `${string}_one`>;

/** What another language must provide for one of the English files. */
export type TranslationOf<Messages> = Record<WithoutSingulars<Messages>, string>;

export type MessageKey = WithoutSingulars<typeof en>;
export type Catalog = TranslationOf<typeof en>;
