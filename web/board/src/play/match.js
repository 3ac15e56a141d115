// The engine's side of a game against it, or between two people: starting, moving and taking back.

import { COLOURS } from '../draw/words.js';
import { isMove, pathTo } from '../game/tree.js';
import { startGame } from '../gtp/commands.js';
import { spell } from '../gtp/text.js';
import { readControl } from './clock.js';

/** @import { Colour } from '../draw/words.js' */
/** @import { View } from '../game/view.js' */
/** @import { Send } from '../gtp/replies.js' */
/** @import { Match, MatchSetup } from '../store/records.js' */

/** @type {(setup: MatchSetup, colour: Colour | null) => boolean} */
export const isPerson = ({ side }, colour) => side === 'both' || side === colour;

/**
 * Tells the engine how much time there is, since the page keeps it.
 * @param {Send} send
 * @param {Match} match
 */
export async function sendTimes(send, { setup, times }) {
  const left = times.at(-1);
  if (left) {
    const { seconds, increment } = readControl(setup.clock);
    // Only once, since new settings drop the times of earlier moves from the record.
    if ((await send('get_clock black')) === 'none') {
      await send(`kata-time_settings fischer ${seconds} ${increment}`);
    }
    await Promise.all(
      COLOURS.map((colour) => send(`time_left ${colour} ${left[colour].toFixed(3)} 0`)),
    );
  }
}

/**
 * @param {Send} send
 * @param {MatchSetup} setup
 * @returns {Promise<Match>}
 */
export async function startMatch(send, setup) {
  const { seconds } = readControl(setup.clock);
  const match = {
    setup,
    started: false,
    times: seconds ? [{ black: seconds, white: seconds }] : [],
  };
  await startGame(send, setup);
  await sendTimes(send, match);
  if (setup.handicap) {
    await send(`handicap ${setup.handicap}`);
  }
  const engineName = setup.level === 'max' ? 'Outflank' : `Outflank level ${setup.level}`;
  for (const colour of setup.side === 'both' ? [] : COLOURS) {
    await send(`tag ${colour} ${spell(isPerson(setup, colour) ? 'Player' : engineName)}`);
  }
  await send(`tag date ${new Date().toLocaleDateString('sv')}`); // Sweden writes 2026-12-31.
  return match;
}

/**
 * @param {Send} send
 * @param {Match} match
 * @param {Colour} colour
 * @param {string} square
 */
export async function makeMove(send, match, colour, square) {
  await send(`play ${colour} ${square}`);
  match.started = true;
  const left = match.times.at(-1);
  if (left) {
    match.times.push({
      ...left,
      [colour]: left[colour] + readControl(match.setup.clock).increment,
    });
    await sendTimes(send, match);
  }
}

/**
 * The last move that a person made.
 * @param {Match} match
 * @param {View} view
 */
export const lastOwnMove = ({ setup }, { node }) =>
  pathTo(node).findLast((at) => isMove(at) && isPerson(setup, at.colour));

/**
 * Goes back to before that move, clocks included.
 * @param {Send} send
 * @param {Match} match
 * @param {View} view
 */
export async function takeBack(send, match, view) {
  const node = lastOwnMove(match, view);
  if (node) {
    await send(`prune ${node.id}`);
    match.times.splice(node.ply);
    await sendTimes(send, match);
  }
}
