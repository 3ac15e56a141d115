// Play: against the engine, and between two people.

import assert from 'node:assert/strict';

import { atBothWidths } from './user.js';

atBothWidths('one tap starts a game, with a hint, undo and resigning', async (user) => {
  await user.visit();
  await user.sees('Beginner');
  await user.looksRight('new-game');
  await user.play('f5');
  await user.sees('Your move');
  assert.equal((await user.position()).replaceAll('-', '').length, 6);
  await user.press('Hint');
  await user.sees(/^Try [a-h][1-8]$/);
  await user.seesSquare(/legal move, .*best/);
  await user.looksRight('hint');
  await user.press('Undo');
  await user.seesSquare('f5, legal move');
  await user.play('d3');
  await user.press('Resign');
  await user.press('Yes, resign');
  await user.sees('Outflank wins by resignation');
  await user.reload();
  await user.sees('Outflank wins by resignation');
  await user.looksRight('game-over');
});

atBothWidths('a whole game as White, with a handicap, leads to its review', async (user) => {
  await user.visit();
  await user.pick('White');
  await user.page.getByLabel('Level').fill('4');
  await user.choose('Size', '4');
  await user.choose('Rules', 'anti');
  await user.choose('Handicap', '2 black');
  await user.seesSquare('d4, black');
  await user.press('Start game');
  await user.playUntil('Review the game');
  await user.press('Review the game');
  await user.sees(/discs? lost/);
  assert.match(await user.shared('SGF'), /SZ\[4\]RU\[anti\].*PB\[Outflank level 4\]/s);
});

atBothWidths('two people see a pass, and a fallen flag loses', async (user) => {
  await user.page.clock.install();
  await user.visit();
  await user.pick('Two people');
  await user.choose('Clock', '3+2');
  await user.sees('3:00');
  await user.play('f5f6d3g5h5h4f7h6');
  await user.sees('Black has no move, and passes.');
  await user.sees('White to move');
  await user.looksRight('pass');
  await user.page.clock.fastForward('04:00');
  await user.sees('Black wins on time');
  await user.reload();
  await user.sees('Black wins on time');
  assert.equal(await user.page.locator('[data-legal]').count(), 0);
  await user.press('Undo');
  await user.sees('White to move');
  await user.seesSquare('h6, legal move');
  await user.press('Resign');
  await user.press('Yes, resign');
  await user.press('Review the game');
  assert.match(await user.shared('SGF'), /TM\[180\].*RE\[B\+Resign\].*B\[fe\]BL\[182\]/s);
});

atBothWidths('the coach offers to take a bad move back', async (user) => {
  await user.visit();
  await user.choose('Size', '4');
  await user.pick('Two people');
  await user.page.getByRole('switch', { name: 'Coach' }).check();
  await user.seesSquare('a2, legal move');
  await user.play('a2c1');
  await user.sees(/Best was A1/i);
  await user.looksRight('coach');
  await user.press('Take it back');
  await user.seesSquare('c1, legal move');
});
