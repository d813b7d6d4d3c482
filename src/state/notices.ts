import { create } from 'zustand';
import type { Problem } from '../core/base/problems';
import type { Message } from '../i18n';

export interface NoticeList {
  heading: Message;
  files: ({ path: string; problem: Problem | Message } | string)[];
}

export interface Notice {
  id: number;
  /** Milliseconds since 1970. */
  time: number;
  tone: 'error' | 'warning' | 'success' | 'info';
  title: Message;
  /** A later notice on the same topic takes its place. */
  topic?: string;
  lines?: (Message | Problem)[];
  /** Folded away. */
  details?: (Message | Problem)[];
  lists?: NoticeList[];
  action?: { label: Message; run(): unknown };
}

const REMEMBERED = 100;

/** `past` holds those on show too, the latest first. */
export const useNotices = create<{ notices: Notice[]; past: Notice[] }>(() => ({ notices: [], past: [] }));

let lastId = 0;

/** It leaves by itself, since nothing in it waits for the user. */
export const isPassing = ({ tone, action }: Notice): boolean =>
  (tone === 'success' || tone === 'info') && !action;

const gistOf = ({ title, lines, lists }: Notice): string => JSON.stringify([title, lines, lists]);

export function notify(said: Omit<Notice, 'id' | 'time'>): void {
  const notice = { ...said, id: ++lastId, time: Date.now() };
  const gist = gistOf(notice);
  const isOutdated = (other: Notice): boolean =>
    gistOf(other) === gist || (said.topic !== undefined && other.topic === said.topic);
  useNotices.setState(({ notices, past }) => ({
    notices: [...notices.filter((other) => !isOutdated(other)), notice],
    past: [notice, ...past].slice(0, REMEMBERED),
  }));
}

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** An earlier job's good news must not be taken for the next one's. */
export function dismissGoodNews(): void {
  useNotices.setState(({ notices }) => ({
    notices: notices.filter(({ tone }) => tone === 'error' || tone === 'warning'),
  }));
}
