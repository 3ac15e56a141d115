// Messages that are not about the game, and the progress of downloads.

import { byId, html } from '../draw/nodes.js';
import { messageOf } from '../gtp/text.js';
import { iconButton, plainButton } from './controls.js';

const NEWS_STAYS_MS = 8000;

// A later download that has been silent for so long is over, one way or the other.
const QUIET_MS = 2000;

/**
 * @param {string} text
 * @param {{ isFault?: boolean, action?: [string, () => unknown], stays?: boolean }} [options]
 */
export function notify(text, { isFault = false, action, stays = isFault } = {}) {
  const notices = byId('notices');
  const act = () => {
    notice.remove();
    return action?.[1]();
  };
  /** @type {HTMLElement} */
  const notice = html(
    'div',
    { class: isFault ? 'notice failed' : 'notice', role: isFault ? 'alert' : 'status' },
    html('p', {}, text),
    action && plainButton(action[0], act),
    iconButton('close', 'Dismiss', () => notice.remove()),
  );
  // The newest of each kind takes the place of the last, but one that waits for an answer stays.
  notice.dataset.kind = isFault ? 'fault' : stays ? 'question' : 'news';
  notices.querySelector(`[data-kind="${notice.dataset.kind}"]`)?.remove();
  notices.append(notice);
  if (!stays) {
    setTimeout(() => notice.remove(), NEWS_STAYS_MS);
  }
}

/**
 * @param {unknown} error
 * @param {() => unknown} [retry]
 */
export const notifyFault = (error, retry) =>
  notify(messageOf(error), { isFault: true, action: retry && ['Try again', retry] });

/** @type {Map<string, { loaded: number, total: number }>} */
const downloads = new Map();
let quietTimer = 0;

/** @param {import('../../engine/src/browser/index.js').Progress} progress */
export function showDownload(progress) {
  downloads.set(progress.name, progress);
  const sum = (/** @type {'loaded' | 'total'} */ part) =>
    [...downloads.values()].reduce((bytes, download) => bytes + download[part], 0);
  const bar = /** @type {HTMLProgressElement} */ (byId('loading').querySelector('progress'));
  // At the start the program alone would fill the bar, before the larger network has begun.
  const isKnown = downloads.size > 1 || !byId('loading').dataset.starting;
  if (isKnown && sum('total') >= sum('loaded')) {
    bar.value = sum('loaded') / sum('total');
  }
  if (!byId('loading').dataset.starting) {
    byId('loading').hidden = sum('loaded') === sum('total');
    clearTimeout(quietTimer);
    quietTimer = window.setTimeout(endLoading, QUIET_MS);
  }
}

export function endLoading() {
  downloads.clear();
  delete byId('loading').dataset.starting;
  byId('loading').children[0].textContent = 'Downloading';
  byId('loading').hidden = true;
}
