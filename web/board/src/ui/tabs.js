// Which screens belong together, and the links between them.

import { html, set } from '../draw/nodes.js';

/** @import { ScreenName } from '../game/screen.js' */

/** Each screen's tab at the top of the page, and its own label within that. */
const PLACES = {
  play: { tab: 'play', label: '' },
  analyse: { tab: 'analyse', label: '' },
  'set-up': { tab: 'analyse', label: '' },
  openings: { tab: 'openings', label: 'Explore' },
  drill: { tab: 'openings', label: 'Drill' },
  practise: { tab: 'practise', label: 'Puzzles' },
  mistakes: { tab: 'practise', label: 'Your mistakes' },
};

/** @param {ScreenName} screen */
export function subTabs(screen) {
  const links = Object.entries(PLACES)
    .filter(([, { tab }]) => tab === PLACES[screen].tab)
    .map(([name, { label }]) =>
      html('a', { href: `#${name}`, 'aria-current': name === screen && 'page' }, label),
    );
  return html('nav', { class: 'sub-tabs', 'aria-label': 'Within this tab' }, ...links);
}

/** @param {ScreenName} screen */
export function showTab(screen) {
  for (const link of document.querySelectorAll('#tabs a')) {
    const isCurrent = link.getAttribute('href') === `#${PLACES[screen].tab}`;
    set(link, { 'aria-current': isCurrent && 'page' });
    if (isCurrent) {
      document.title = `${link.textContent} · Outflank`;
    }
  }
}
