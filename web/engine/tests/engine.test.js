// What an engine does in every place. Each task runs there, and returns what it saw.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';

import { PLACES } from '../../tools/places.js';
import { searchIn, searchNatively } from '../../tools/searches.js';

const ENDING = 'f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7g5e3b4c8g6g4c2e8d1f7e2g3h4f1e1f2g1b1f8';

// One for each kind of board and each network.
const SIGNATURE = [
  'set threads 1',
  ...[
    ['standard', 8, 'f5d6c3', 14],
    ['standard', 8, ENDING, 60],
    ['anti', 8, 'f5d6c3', 7],
    ['simple', 8, '', 7],
    ['standard', 6, 'e4e5d5', 9],
    ['standard', 4, '', 12],
    ['standard', 10, 'g6e7d4', 7],
    ['standard', 14, 'h9i7f6', 5],
    ['standard', 18, '', 4],
  ].flatMap(([rules, size, moves, depth]) => [
    `set rules ${rules}`,
    `boardsize ${size}`,
    ...(moves ? [`play_moves ${moves}`] : []),
    `set depth ${depth}`,
    'hint 1',
  ]),
];

const signatureOf = (results) => results.map(({ move, score, nodes }) => [move, score, nodes]);
const nativeSignature = signatureOf(searchNatively(SIGNATURE));

for (const { name, threaded, open } of PLACES) {
  describe(name, () => {
    let place;
    before(async () => {
      place = await open(threaded);
      await place.run(async (start) => {
        globalThis.engine = await start({ threads: 2 });
        globalThis.refusal = (promise) =>
          promise.then(
            () => 'it succeeded',
            (error) => error.message,
          );
      });
    });
    after(async () => {
      await place.run(() => engine.close());
      await place.close();
    });

    test('it searches the same trees as the native program', async () => {
      assert.equal(nativeSignature.length, 9);
      assert.deepEqual(signatureOf(await searchIn(place, SIGNATURE)), nativeSignature);
    });

    test('it has threads where they are allowed, and a small table', async () => {
      const seen = await place.run(async () => [
        engine.threaded,
        await engine.send('get threads'),
        await engine.send('get hash'),
      ]);
      assert.deepEqual(seen, [threaded, threaded ? '2' : '1', '64']);
    });

    test('every line gets its own reply, or a refusal', async () => {
      const seen = await place.run(() =>
        Promise.all([
          refusal(engine.send('')),
          refusal(engine.send('# a comment')),
          refusal(engine.send('name\nname')),
          refusal(engine.send('play black a1')),
          engine.send('7 name\n'),
          engine.send('clear_board'),
          engine.send('showboard'),
        ]),
      );
      assert.deepEqual(seen.slice(0, -1), [
        'unknown command',
        'unknown command',
        'a command must be one line',
        'illegal move: A1 flips nothing',
        'Outflank',
        '',
      ]);
      assert.match(seen.at(-1), /^ +A +B.*\n 1 /);
    });

    test('it plays from the book', async () => {
      const reply = await place.run(async () => {
        await engine.send('clear_board');
        await engine.send('play black f5');
        await engine.send('genmove white');
        await engine.send('set output json');
        return engine.send('last_search');
      });
      assert.equal(JSON.parse(reply).source, 'book');
    });

    test('stop ends a solve, and a new command ends an analysis and pondering', async () => {
      const seen = await place.run(async () => {
        await engine.send('set output text');
        const solving = refusal(engine.send('solve'));
        await new Promise((resolve) => setTimeout(resolve, 200));
        engine.stop();
        const lines = [];
        let next;
        const analysis = await engine.send('analyze 1 1', {
          onLine(line) {
            lines.push(line);
            next ??= engine.send('name');
          },
        });
        await engine.send('set ponder on');
        await engine.send('genmove black');
        await new Promise((resolve) => setTimeout(resolve, 200));
        await engine.send('set ponder off');
        return { solving: await solving, lines, analysis, next: await next };
      });
      assert.equal(seen.solving, 'not solved: stopped');
      assert.match(seen.lines.at(-1), /^info /);
      assert.equal(seen.analysis, seen.lines.join('\n'));
      assert.equal(seen.next, 'Outflank');
    });

    test('files go in and out as bytes', async () => {
      const seen = await place.run(async () => {
        const sgf = '(;GM[2]SZ[8]CA[ISO-8859-1]PB[Andr\xe9];B[fe];W[df])';
        const latin1 = Uint8Array.from(sgf, (character) => character.charCodeAt(0));
        await engine.writeFile('my games/in.sgf', latin1.buffer);
        await engine.send('load "my games/in.sgf"');
        await engine.send('save out.pgn');
        const saved = new TextDecoder().decode(await engine.readFile('out.pgn'));
        await engine.removeFile('out.pgn');
        return [saved, await refusal(engine.readFile('out.pgn'))];
      });
      assert.match(seen[0], /André.*F5 D6/is);
      assert.equal(seen[1], 'cannot read out.pgn: there is no such file');
    });

    test('a table larger than memory is made smaller, with a warning', async () => {
      const warnings = await place.run(async (start) => {
        const warnings = [];
        const engine = await start({ hash: 100000, onWarning: (line) => warnings.push(line) });
        await engine.send('set depth 4');
        await engine.send('hint 1');
        await engine.send('name');
        await engine.close();
        return warnings;
      });
      assert.match(warnings.join(), /not enough memory for the hash option/);
    });

    test('a wrong option, quit and close reject with the cause', async () => {
      const seen = await place.run(async (start) => {
        const [first, second] = await Promise.all([start(), start()]);
        await first.send('quit');
        const solving = refusal(second.send('solve'));
        await second.close();
        return [
          await refusal(first.send('name')),
          await solving,
          await refusal(second.readFile('a')),
          await refusal(start({ hash: 0 })),
        ];
      });
      assert.match(seen.pop(), /hash must be/);
      assert.deepEqual(seen, [
        'the engine has quit',
        'the engine is closed',
        'the engine is closed',
      ]);
    });
  });
}
