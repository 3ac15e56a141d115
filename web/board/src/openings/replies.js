// The table of replies: each one's name and score, and how it fared in the user's games.

import { button, html } from '../draw/nodes.js';
import { otherSide, scoreText } from '../draw/words.js';

/** @import { Colour } from '../draw/words.js' */
/** @import { OpeningReply } from '../gtp/replies.js' */

// A narrower part of the bar has no room for its number.
const LABEL_MIN_PERCENT = 22;

/**
 * @param {OpeningReply} reply
 * @param {Colour} mover
 */
function resultsBar({ wins = 0, draws = 0, losses = 0 }, mover) {
  const counts = { [mover]: wins, draw: draws, [otherSide(mover)]: losses };
  const parts = ['black', 'draw', 'white'].map((name) => {
    const percent = Math.round((100 * counts[name]) / (wins + draws + losses));
    const part = html('span', { class: name }, percent >= LABEL_MIN_PERCENT && `${percent}%`);
    part.style.flexGrow = String(counts[name]);
    return part;
  });
  const label = `${wins} won, ${draws} drawn, ${losses} lost`;
  return (
    wins + draws + losses > 0 &&
    html('div', { class: 'results', role: 'img', 'aria-label': label, title: label }, ...parts)
  );
}

/**
 * @param {OpeningReply[]} replies
 * @param {Colour} mover
 * @param {(move: string) => unknown} onPlay
 */
export function repliesTable(replies, mover, onPlay) {
  const hasGames = replies.some(({ games }) => games !== undefined);
  const rows = replies.map((reply) => {
    const { move, name, score, exact, book, games } = reply;
    const row = html(
      'tr',
      {},
      // The row takes the click; the button is there for the keyboard.
      html(
        'th',
        { scope: 'row' },
        button({}, () => {}, html('strong', {}, move), html('small', {}, name)),
      ),
      html(
        'td',
        {
          class: book ? '' : 'searched',
          title: book ? 'From the book' : 'Not in the book: a quick search',
        },
        typeof score === 'number' && scoreText({ score, exact }),
      ),
      hasGames && html('td', {}, games ? games.toLocaleString('en') : ''),
      hasGames && html('td', {}, resultsBar(reply, mover)),
    );
    row.onclick = () => onPlay(move);
    return row;
  });
  const headings = ['Move', 'Score', ...(hasGames ? ['Games', 'Results'] : [])];
  return html(
    'table',
    { class: 'replies' },
    html('thead', {}, html('tr', {}, ...headings.map((heading) => html('th', {}, heading)))),
    html('tbody', {}, ...rows),
  );
}
