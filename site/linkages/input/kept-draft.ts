// An outline that is not yet closed is no part of the document, so the tab keeps it over a reload.
import { type Chain, endOfStep } from '../model/outlines';

const KEY = 'wheelwork.linkages.outline';

export function keptDraft(): Chain {
  try {
    const draft: Chain = JSON.parse(sessionStorage.getItem(KEY) ?? '[]');
    return draft.every((step) => endOfStep(step).every(Number.isFinite)) ? draft : [];
  } catch {
    // Storage that is blocked or damaged holds no draft.
    return [];
  }
}

export function keepDraft(draft: Chain): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // The panel says so when the browser stores nothing.
  }
}
