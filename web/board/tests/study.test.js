// Openings and Practise.

import assert from 'node:assert/strict';

import { PACKAGE } from '../../tools/paths.js';
import { COLLECTION } from './games.js';
import { atBothWidths } from './user.js';

const { start } = await import(`${PACKAGE}/src/node/index.js`);
const solver = await start({ threads: 1, hash: 1 });

async function bestMove(position) {
  await solver.send(`load_text ${position}`);
  return (await solver.send('solve')).split(' ')[1].toLowerCase();
}

atBothWidths('the explorer has names, book values and the user’s games', async (user) => {
  const reply = (move) => user.page.getByRole('row', { name: new RegExp(`^${move}`) }).last();
  await user.visit('#openings');
  await user.play('f5');
  await user.sees('Perpendicular Opening');
  await user.looksRight('openings');
  await user.press('Add files');
  await user.giveFile('Add files', 'club.pgn', COLLECTION);
  await user.sees('3 games in 1 file');
  await user.looksRight('files');
  await user.press('Close');
  await user.sees('3 games came here');
  await reply('d6').getByRole('img', { name: '1 won, 0 drawn, 1 lost' }).waitFor();
  await user.looksRight('openings-games');

  await user.reload();
  await user.page.getByLabel('Player').fill('nobody');
  await user.page.keyboard.press('Enter');
  await user.sees(/no game .*nobody/);
  await user.page.getByLabel('Player').fill('ann');
  await user.page.keyboard.press('Enter');
  await user.choose('As', 'white');
  await user.sees('1 game came here');
  await user.press(/Cy – Ann/);
  await user.button('Review the game').waitFor();
  await user.seesLast('f5');
  assert.equal(await user.shared('Moves'), 'f5f6e6\n');
});

atBothWidths('a repertoire is drilled', async (user) => {
  await user.visit('#openings');
  await user.tab('Drill');
  await user.giveFile('Choose a file', 'bad.txt', 'f5f5\n');
  await user.sees(/f5 is occupied/i);
  await user.giveFile('Choose a file', 'tiger.txt', 'f5d6c3d3c4\n');
  await user.sees('Your move');
  await user.play('f5c5');
  await user.sees('c5 leaves your repertoire');
  await user.sees('It has c3.');
  await user.looksRight('drill');
  await user.press('Try again');
  await user.play('c3');
  await user.sees('Your move');
  await user.reload();
  await user.press('Show move');
  await user.seesSquare('c4, legal move, ✓, in the repertoire');
  await user.play('c4');
  await user.sees('End of the line');
});

atBothWidths('puzzles are played out and counted', async (user) => {
  const tally = () => user.page.locator('.figures strong').allInnerTexts();
  await user.visit('#practise');
  await user.choose('Empty squares', '4');
  await user.page.waitForFunction(() => document.querySelectorAll('[data-disc]').length === 60);
  await user.sees(/to play and (win|draw)/);
  await user.looksRight('puzzle');

  const position = await user.position();
  await user.press('Answer');
  await user.sees('The answer is');
  await user.seesSquare(/exact, best/);
  await user.looksRight('puzzle-answer');
  await user.play(
    await user.page
      .locator('[data-tone]:not([data-tone="best"])')
      .first()
      .getAttribute('data-square'),
  );
  await user.sees(/gives the (win|draw) away/);
  await user.looksRight('puzzle-missed');
  await user.press('Try again');
  await user.sees('The answer is');
  assert.equal(await user.position(), position);
  await user.playUntil('Next puzzle', '[data-tone="best"]');
  assert.deepEqual(await tally(), ['0', '1', '0']);

  await user.press('Next puzzle');
  await user.sees(/to play and (win|draw)/);
  const mover = (await user.page.locator('.status h2').innerText()).startsWith('Black') ? 'X' : 'O';
  const solved = user.page.getByText('Next puzzle');
  while (
    await solved
      .or(user.page.locator('[data-legal]'))
      .first()
      .waitFor()
      .then(() => solved.isHidden())
  ) {
    await user.play(await bestMove(`${await user.position()} ${mover}`));
  }
  await user.reload();
  await user.sees('Solved');
  assert.deepEqual(await tally(), ['1', '1', '1']);
});

atBothWidths(
  'the mistakes of a game that was played come back until they are put right',
  async (user) => {
    await user.visit();
    await user.choose('Size', '4');
    await user.pick('White');
    await user.page.getByLabel('Level').fill('10');
    await user.press('Start game');
    await user.press('Hint');
    await user.play(
      await user.page.locator('[data-tone="poor"]').first().getAttribute('data-square'),
    );
    await user.press('Resign');
    await user.press('Yes, resign');
    await user.press('Review the game');
    await user.page.locator('.variation').waitFor();
    await user.tab('Practise');
    await user.tab('Your mistakes');
    await user.sees('Find a better move for White');
    await user.play(await bestMove(`${await user.position()} O`));
    await user.press('Next mistake');
    await user.sees('No mistakes to practise');
    await user.looksRight('no-mistakes');
  },
);
