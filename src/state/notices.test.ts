import { expect, test } from 'vitest';
import { message } from '../i18n';
import { notify, useNotices } from './notices';

test('a notice takes the place of the earlier one on its topic alone', () => {
  notify({ tone: 'error', topic: 'save 1', title: message('save.failed') });
  notify({ tone: 'warning', topic: 'save 2', title: message('save.refusals') });
  notify({ tone: 'info', title: message('job.cancelled') });
  notify({ tone: 'success', topic: 'save 1', title: message('save.job') });
  expect(useNotices.getState().notices.map(({ tone }) => tone)).toEqual(['warning', 'info', 'success']);
});
