// The page that `outflank review --html` writes: steps through the games that it holds.

import { Board } from '../board/src/draw/board.js';
import { Graph } from '../board/src/draw/graph.js';
import { scoreMarks } from '../board/src/draw/marks.js';
import { button, byId, fill, html, set } from '../board/src/draw/nodes.js';
import { COLOURS, chip, SIDES } from '../board/src/draw/words.js';
import { COLUMN_LETTERS, positionAt, unpack } from './recording.js';
import {
  gameSummary,
  moveRow,
  outcomeText,
  playerSummary,
  titleText,
  verdictOn,
  whole,
} from './summaries.js';

/** @import { Data, Line, Move } from './data.js' */

/** @type {Data} */
const data = JSON.parse(byId('data').textContent ?? '');
const games = data.games.map(unpack);
const menu = /** @type {HTMLSelectElement} */ (byId('games'));
const board = new Board(byId('board'), chooseSquare);
const graph = new Graph((at) => show(at));

// What is shown: the board before move `ply` of `game`, which is the end if there is no such move,
// and then `steps` moves of `line`.
let [game] = games;
let ply = 1;
/** @type {Line | undefined} */
let line;
let steps = 0;

const nextMistake = () => game.plies.find((move) => move.ply > ply && move.grade);

/** @param {{ file: string, game: number }} of */
const numberOf = (of) =>
  games.some(({ file }) => file !== of.file)
    ? `${of.game} of ${of.file.split(/[\\/]/).pop()}`
    : String(of.game);

/** @param {Move} move */
const marksFor = ({ lines, best, played, grade }) =>
  scoreMarks([best, ...lines.filter((each) => each !== best)], { played: played.move, grade });

/** @param {Move | undefined} move */
function drawPosition(move) {
  const tried = line?.moves.slice(0, steps) ?? [];
  const position = positionAt(game, ply, tried);
  board.draw({
    columns: COLUMN_LETTERS.slice(0, game.size),
    position,
    mirrored: game.mirrored,
    last: tried.at(-1) ?? game.plies[ply - 2]?.played.move,
    legal: steps === 0 ? move?.lines.map((each) => each.move) : [],
    marks: move && steps === 0 ? marksFor(move) : undefined,
  });
  const counts = COLOURS.map((side, index) =>
    html('div', {}, `${position.split('XO'[index]).length - 1} `, chip(side)),
  );
  fill(byId('tally'), ...counts);
}

/** @param {Move | undefined} move */
function describe(move) {
  const verdict = move
    ? verdictOn(move, steps > 0 ? line : undefined)
    : ['The last position: ', whole(outcomeText(game)), '.'];
  fill(set(byId('verdict'), { class: (steps === 0 && move?.grade) || '' }), ...verdict);

  const isBest = move && !move.given && line === move.best;
  const name = isBest ? (move.loss > 0 ? 'Better' : 'Best') : 'Line';
  const buttons = (line?.moves ?? []).map((square, index) =>
    button({ 'aria-current': index + 1 === steps }, () => show(ply, index + 1, line), square),
  );
  fill(byId('line'), line && html('span', { class: 'faint' }, name), ...buttons);
  byId('line').scrollLeft = (buttons[steps - 1]?.offsetLeft ?? 0) - byId('line').clientWidth / 2;

  const comments = [ply === 1 && game.comment, move?.comment].filter(Boolean);
  fill(set(byId('comment'), { hidden: comments.length === 0 }), comments.join('\n\n'));
  const isStart = ply === 1 && steps === 0;
  const idle = {
    first: isStart,
    back: isStart,
    forward: !move,
    last: !move,
    mistake: !nextMistake(),
  };
  for (const [id, disabled] of Object.entries(idle)) {
    set(byId(id), { disabled });
  }
}

// On a wide screen the table scrolls by itself. On a narrow one the page does, under the stage,
// but only once the reader has come down to the table.
function followRow() {
  const list = byId('list');
  list.querySelector('[aria-current]')?.removeAttribute('aria-current');
  const current = byId('rows').children[Math.min(ply, game.plies.length) - 1];
  if (!current) {
    return;
  }
  set(current, { 'aria-current': ply <= game.plies.length });
  const frame = list.getBoundingClientRect();
  const box = current.getBoundingClientRect();
  /** @type {(top: number, bottom: number) => number} */
  const beyond = (top, bottom) =>
    Math.min(box.top - box.height - top, 0) || Math.max(box.bottom + box.height - bottom, 0);
  if (getComputedStyle(list).overflowY === 'auto') {
    const seen = Math.min(frame.bottom, Math.max(innerHeight, frame.top + 5 * box.height));
    list.scrollTop += beyond(frame.top + box.height, seen);
  } else {
    const top = byId('stage').getBoundingClientRect().bottom;
    if (frame.top < (top + innerHeight) / 2) {
      scrollBy(0, beyond(top, innerHeight));
    }
  }
}

/**
 * @param {number} newPly
 * @param {number} [newSteps]
 * @param {Line} [newLine]
 */
function show(newPly, newSteps = 0, newLine = undefined) {
  ply = Math.max(1, Math.min(game.plies.length + 1, newPly));
  const move = game.plies.at(ply - 1);
  line = (newSteps > 0 && newLine) || move?.best;
  steps = Math.max(0, Math.min(line?.moves.length ?? 0, newSteps));
  drawPosition(move);
  graph.point(ply);
  describe(move);
  followRow();
}

/** @param {string} square */
function chooseSquare(square) {
  const move = game.plies.at(ply - 1);
  const other = move?.lines.find((each) => each.move === square && each !== move.played);
  if (steps > 0) {
    show(ply, steps + 1, line);
  } else if (other) {
    show(ply, 1, other);
  } else {
    show(ply + 1);
  }
}

/**
 * @param {number} index
 * @param {number} at
 */
function openGame(index, at) {
  game = games[index];
  menu.selectedIndex = index;
  document.title = titleText(game);
  fill(byId('title'), document.title);
  const details = [game.event, game.date && whole(game.date)].filter(Boolean);
  fill(byId('details'), ...details.flatMap((part) => [part, ' \u00b7 ']), whole(outcomeText(game)));
  fill(byId('rows'), ...game.plies.map((move) => moveRow(move, show)));
  fill(byId('summary'), ...gameSummary(game, show));
  graph.draw(
    game.plies.map((move) => ({ ...move, score: move.played.score })),
    game.plies.length,
  );
  show(at);
}

const ACTIONS = {
  first: () => show(1),
  back: () => show(steps > 0 ? ply : ply - 1),
  forward: () => show(ply + 1),
  last: () => show(game.plies.length + 1),
  mistake: () => show(nextMistake()?.ply ?? ply),
};

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  Home: ACTIONS.first,
  ArrowLeft: ACTIONS.back,
  ArrowRight: ACTIONS.forward,
  End: ACTIONS.last,
  m: ACTIONS.mistake,
  M: ACTIONS.mistake,
  ArrowDown: () => show(ply, steps + 1, line),
  ArrowUp: () => show(ply, steps - 1, line),
};

for (const [id, action] of Object.entries(ACTIONS)) {
  byId(id).onclick = action;
}
document.onkeydown = (event) => {
  const action = KEYS[event.key];
  if (action && !(event.altKey || event.ctrlKey || event.metaKey) && event.target !== menu) {
    event.preventDefault();
    action();
  }
};
menu.onchange = () => {
  openGame(menu.selectedIndex, 1);
  menu.blur();
};

for (const each of games) {
  const sides = COLOURS.map((side) => each[side].name || SIDES[side]).join(' \u2013 ');
  menu.append(html('option', {}, `${numberOf(each)}: ${outcomeText(each)}, ${sides}`));
}
menu.hidden = games.length < 2;
if (data.player) {
  const summary = playerSummary(data.player, numberOf, (worst) =>
    openGame(
      games.findIndex((each) => each.file === worst.file && each.game === worst.game),
      worst.ply,
    ),
  );
  fill(set(byId('player'), { hidden: false }), ...summary);
}
fill(byId('graph'), graph.element);
openGame(0, 1);
