// Line icons, on a grid of 24.

import { svg } from '../draw/nodes.js';

const PATHS = {
  first: 'M17 6l-6 6 6 6M7 6v12',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  last: 'M7 6l6 6-6 6M17 6v12',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3',
  hint: 'M9.5 20.5h5M9 17v-1.5c0-1.5-3-2.5-3-6.2a6 6 0 0 1 12 0c0 3.7-3 4.7-3 6.2V17z',
  flag: 'M6 21V4M6 5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  search: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M15.5 15.5L20 20',
  folder: 'M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z',
  open: 'M12 4v11M8 11l4 4 4-4M5 16v2a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-2',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5',
  edit: 'M4 20l1-4.5L16 4.5a1.5 1.5 0 0 1 2 0L19.5 6a1.5 1.5 0 0 1 0 2L8.5 19zM14 6.5l3.5 3.5',
  grid: 'M4 6a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2zM12 4v16M4 12h16',
  comment: 'M4 7a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-6l-4 4v-4H6a2 2 0 0 1-2-2z',
  promote: 'M12 19V5M6.5 10.5L12 5l5.5 5.5',
  trash: 'M4.5 7h15M10 7V4.5h4V7M6.5 7l1 13h9l1-13',
  more: 'M4 7h16M4 12h16M4 17h16',
  sliders:
    'M4 8h9M17 8h3M4 16h3M11 16h9M13 8a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 16a2 2 0 1 0 4 0 2 2 0 0 0-4 0',
  next: 'M5 12h14M13.5 6.5L19 12l-5.5 5.5',
};

/** @typedef {keyof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': true },
    svg('path', { d: PATHS[name] }),
  );
