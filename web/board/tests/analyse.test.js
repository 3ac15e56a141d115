// Analyse: scores, the tree, files in and out, links, and the review.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { COLLECTION, ENDING, GAME } from './games.js';
import { atBothWidths, DESK, tell } from './user.js';

atBothWidths('a tree is grown, walked, promoted, commented and pruned', async (user) => {
  const move = (name) => user.page.locator('.move', { hasText: name }).click();
  await user.visit('#analyse');
  await user.seesSquare(/^f5, legal move, .*book, depth \d+/);
  await user.looksRight('analyse-empty');
  await user.play('f5d6c3');
  await move('f5');
  await user.play('f6e6');
  await user.press('Comment');
  await user.page.getByRole('textbox').fill('<img src=x onerror=alert(1)> "#1" \\n\nSecond line');
  await user.press('Save');
  await user.sees('<img src=x onerror=alert(1)> "#1" \\n');
  await user.seesSquare(/legal move, .*best/);
  await user.looksRight('analyse-tree');
  await user.press('Make this the main line');
  assert.equal(await user.shared('Moves'), 'f5f6e6\n');
  await move('d6');
  await user.press('Delete from this move');
  await user.page.locator('.variation').waitFor({ state: 'detached' });
  await user.press('Undo');
  await user.seesLast('d6');
  await user.reload();
  await user.seesLast('d6');
  await user.sees('Second line');
  await user.press('To the end');
  await user.seesLast('c3');
});

atBothWidths('a link opens the game at its move, for someone else', async (user) => {
  await user.visit('#analyse?moves=f5d6c3d3&at=2');
  await user.seesLast('d6');
  await user.press('Forward');
  await user.page.waitForURL(/#analyse\?moves=f5d6c3d3&at=3$/);
  await user.play('f4');
  const link = await user.shared('Link');
  await tell(async (other) => {
    await other.visit(new URL(link).hash);
    await other.seesLast('f4');
    assert.equal(await other.shared('Moves'), 'f5d6c3d3\n');
  }, DESK);
  await user.visit('#analyse?moves=f5f5');
  await user.sees(/f5 is occupied/i);
  await user.seesLast('f4');
});

atBothWidths('games are pasted, dropped, chosen and downloaded', async (user) => {
  await user.visit();
  await user.paste(ENDING);
  await user.seesSquare(/^h1, legal move, \+16, exact, best/);
  await user.sees('White wins, proved');
  await user.looksRight('analyse-exact');
  const before = await user.position();

  await user.paste('f5 d6 a1');
  await user.sees(/a1 flips nothing/i);
  await user.press('Close');
  assert.equal(await user.position(), before);

  await user.drop('old.pgn', Buffer.from(COLLECTION.replaceAll('Ann', 'Zoë'), 'latin1'));
  await user.choose('Character set', 'windows-1252');
  await user.sees('Zoë – Bob');
  await user.looksRight('collection');
  await user.press(/Cy – Zoë/);
  await user.seesLast('e6');

  await user.act('Share');
  await user.pick('PGN');
  await user.looksRight('share');
  const [download] = await Promise.all([
    user.page.waitForEvent('download'),
    user.press('Download'),
  ]);
  assert.match(await readFile(await download.path(), 'utf8'), /\[White "Zoë"\].*f6/is);

  await user.reload();
  await user.act('Open');
  await user.looksRight('open');
  await user.press('Reopen old.pgn');
  await user.sees('Zoë – Bob');
});

atBothWidths('a position is set up by hand', async (user) => {
  await user.visit('#analyse');
  await user.act('Set up');
  await user.choose('Size', '4');
  await user.square('e5').waitFor({ state: 'detached' });
  await user.press('Empty board');
  await user.square('b1').click();
  await user.pick('White');
  await user.square('a1').click();
  await user.page.getByRole('radiogroup', { name: 'To move' }).getByLabel('White').check();
  await user.looksRight('set-up');
  await user.press('Analyse');
  await user.seesSquare(/^c1, legal move, \+16, exact/);
});

atBothWidths('a review marks mistakes, while the board is in use', async (user) => {
  await user.visit(`#analyse?moves=${GAME.slice(0, 32)}&at=0`);
  await user.press('Review the game');
  await user.page.getByRole('progressbar', { name: 'Progress of the review' }).waitFor();
  await user.press('Forward');
  await user.seesSquare(/legal move, .*best/);
  await user.looksRight('reviewing');
  await user.page.locator('.variation').first().waitFor({ timeout: 300_000 });
  await user.press('Next mistake');
  await user.sees('Better is');
  await user.seesSquare(/legal move, .*played/);
  await user.looksRight('review');
  assert.match(await user.shared('SGF'), /BM\[/);

  await user.press('Practise White’s mistakes');
  await user.press('Start');
  await user.sees('Find a better move for White');
  await user.looksRight('mistake');
  const left = Number(await user.page.locator('.figures strong').innerText());
  await user.press('Answer');
  const best = await user.page.locator('[data-tone="best"]').first().getAttribute('data-square');
  await user.play(best);
  await user.sees(`${best} is right`);
  assert.equal(await user.page.locator('.figures strong').innerText(), String(left));
});
