// Prints the package's speed beside the native program's, on one thread, the gain from a second, and
// how soon a search stops.

import { PLACES } from './places.js';
import { searchIn, searchNatively } from './searches.js';

// The endings of `outflank bench`.
const ENDINGS = [
  'f5f6e6f4g3e7g5f3e3e2d3h5f7c4h6g4h4h2f2d7d6g6c8d2e1c6d8c5c1f8h3h7e8b8c7d1b5',
  'd3c3c4c5b3e2b6b5c6d7a6d6f1b4a4f3c7a5f5c8g4g5f6f4h4a3a2e3g6g3d2f7h3g2e6e7f2',
  'c4c3d3c5f6d2c6d6b4b6c2b3d7b5a3c1e1e6f7d1e2f1e3a5e7f2f3g3b2f4c7c8a6f8a4a1g4a2',
  'f5f6f7d6c4g5h4d3c5g6h5f8e6d7d8b3c3b4e7e8g8d2e3f3a3a5f4c6e2f1g3h3h2g4f2h7e1d1',
];
// Positions on the way to them. A few would not do: two threads may search half or twice the nodes
// that one does.
const MIDGAMES = ENDINGS.flatMap((game) =>
  [10, 12, 14, 16, 18, 20, 22, 24, 26].map((moves) => game.slice(0, 2 * moves)),
);

/**
 * The first search of each kind is not timed: meanwhile the browser optimises the code.
 * @param {number} threads
 */
function commands(threads) {
  /** @type {(games: string[], search: string) => string[]} */
  const each = (games, search) =>
    [games[1], ...games].flatMap((game) => ['clear_board', `play_moves ${game}`, search]);
  return [
    `set threads ${threads}`,
    'set depth 24',
    ...each(MIDGAMES, 'hint 1'),
    ...each(ENDINGS, 'solve'),
  ];
}

/**
 * Returns the seconds of the midgames, and of the endings.
 * @param {import('./searches.js').Result[]} results
 */
const secondsOf = (results) =>
  [results.slice(1, 1 + MIDGAMES.length), results.slice(-ENDINGS.length)].map((kind) =>
    kind.reduce((sum, result) => sum + result.seconds, 0),
  );

/** @type {(name: string, before: number[], after: number[]) => void} */
function report(name, before, after) {
  const ratios = before.map((seconds, i) => (seconds / after[i]).toFixed(2).padStart(9));
  console.log(name.padEnd(44) + ratios.join(''));
}

/**
 * Returns the longest wait for a stopped search, in milliseconds.
 * @param {import('./places.js').Place} place
 */
const slowestStop = (place) =>
  place.run(
    async (start, searches) => {
      const engine = await start();
      await engine.send(`play_moves ${searches.game}`);
      let slowest = 0;
      for (const command of searches.commands) {
        const done = engine.send(command).catch(() => '');
        await new Promise((resolve) => setTimeout(resolve, 200));
        const stoppedAt = performance.now();
        engine.stop();
        await done;
        slowest = Math.max(slowest, performance.now() - stoppedAt);
      }
      await engine.close();
      return slowest;
    },
    { game: MIDGAMES[1], commands: Array(5).fill(['analyze', 'solve']).flat() },
  );

const hasAvx2 = process.arch === 'x64';
const timeNative = () =>
  secondsOf(searchNatively([...(hasAvx2 ? ['set isa avx2'] : []), ...commands(1)]));
console.log(`${`Speed, against native${hasAvx2 ? ' AVX2' : ''}`.padEnd(44)}  midgame  solving`);
for (const { name, threaded, open } of PLACES) {
  const place = await open(threaded);
  const native = timeNative(); // Each time afresh, since a machine's speed drifts.
  const alone = secondsOf(await searchIn(place, commands(1)));
  report(name, native, alone);
  if (threaded) {
    report('  two threads, against one', alone, secondsOf(await searchIn(place, commands(2))));
  }
  console.log(`  the slowest of ten stops: ${(await slowestStop(place)).toFixed(0)} ms`);
  await place.close();
}
