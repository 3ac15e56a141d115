// The packed file, installed in an empty project as a user would.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { build } from 'vite';

import { launchChromium } from '../../tools/chromium.js';
import { BUILD, NATIVE, ROOT, WEB } from '../../tools/paths.js';
import { ISOLATION, serveFolder } from '../../tools/server.js';

const project = mkdtempSync(join(tmpdir(), 'outflank-'));
const command = join(project, 'node_modules/.bin/outflank');
const write = (name, text) => writeFileSync(join(project, name), text);
const run = (program, words, input) =>
  spawnSync(program, words, { cwd: project, input, encoding: 'utf8' });

before(() => {
  const packed = readdirSync(BUILD).find((name) => name.endsWith('.tgz'));
  write('package.json', '{ "type": "module" }');
  execFileSync('npm', ['install', '--offline', '--no-audit', join(BUILD, packed)], {
    cwd: project,
  });
});
after(() => rmSync(project, { recursive: true }));

test('the command speaks GTP, takes flags and uses real files', () => {
  write('in.txt', 'f5d6');
  const input = `get depth\nload in.txt\nplay black c3\nsave ${project}/out.txt\ndance`;
  const { stdout, status } = run(command, ['--depth', '3'], input);
  assert.equal(stdout, '= 3\n\n= \n\n= \n\n= \n\n? unknown command: dance\n\n');
  assert.equal(status, 0);
  assert.equal(readFileSync(join(project, 'out.txt'), 'utf8'), 'f5d6c3\n');
});

test('the command answers as the native one does', () => {
  for (const [words, input] of [
    [['--version']],
    [['--depth', 'deep']],
    [['evaluate', '-'], `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X\n`],
    [['convert', '-', '--to', 'obf'], 'f5d6c3\n'],
    [['review', 'f5d6c3d3c4', '--depth', '4', '--threads', '1']],
  ]) {
    const [ours, native] = [command, NATIVE].map((program) => run(program, words, input));
    assert.deepEqual([ours.status, ours.stdout], [native.status, native.stdout], words.join(' '));
  }
});

test("the manual's example runs, and its types check", () => {
  const manual = readFileSync(join(ROOT, 'docs/javascript.md'), 'utf8');
  write('example.js', manual.match(/```js\n(.*?)```/s)[1]);
  const { stdout, status } = run(process.execPath, ['example.js']);
  assert.match(stdout, /^[A-H]\d\n.*\ninfo /s);
  assert.equal(status, 0);

  write('wrong.js', "import { start } from 'outflank';\n(await start()).send(7);\n");
  const flags = ['--strict', '--checkJs', '--noEmit', '--module', 'nodenext'];
  const checked = run(join(WEB, 'node_modules/.bin/tsc'), [...flags, 'example.js', 'wrong.js']);
  assert.match(checked.stdout, /^wrong.js\(2,\d+\): error TS2345: [^\n]*\n$/);
});

test('an engine that is left open lets Node end', () => {
  const script =
    "import { start } from 'outflank'; console.log(await (await start()).send('name'))";
  const { stdout, status } = run(process.execPath, ['--input-type=module', '-e', script]);
  assert.deepEqual([stdout, status], ['Outflank\n', 0]);
});

test('a page built by Vite plays, with threads and without', async (t) => {
  write(
    'index.html',
    '<!doctype html><output></output><script type="module" src="main.js"></script>',
  );
  write(
    'main.js',
    `import { start } from 'outflank';
     const engine = await start();
     await engine.send('play_moves f5d6c3d3c4f4f6f3e6e7d7c5b6d8c6c7d2b5a5a6a7');
     await engine.send('set depth 6');
     document.querySelector('output').value = [await engine.send('genmove white'), engine.threaded];`,
  );
  await build({ root: project, base: './', logLevel: 'warn' });
  const browser = await launchChromium();
  t.after(() => browser.close());
  for (const threaded of [true, false]) {
    const server = await serveFolder(project, { headers: threaded ? ISOLATION : {} });
    t.after(server.close);
    const page = await browser.newPage();
    await page.goto(`${server.url}dist/`);
    const shown = await page.locator('output:not(:empty)').textContent({ timeout: 0 });
    assert.match(shown, new RegExp(`^[A-H]\\d,${threaded}$`));
  }
});
