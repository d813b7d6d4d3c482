import { itemOf, type Item } from '../contracts/item';
import { History } from './history';

/** A file as it was opened or last put in by the user, before the edits made to it here. Undefined for one made here. */
export function beforeTyping(item: Item, history: History): Item | undefined {
  let state = history.stateOf(item.id);
  for (let step = history.position - 1; ; step--) {
    const change = state.find((part) => 'content' in part);
    if (change && change.origin !== 'typed') return { ...item, content: change.content, size: change.size };
    if (!change || step < 0) return item.entry && itemOf(item.archive, item.entry);
    state = history.steps[step].files.get(item.id)?.before ?? state;
  }
}
