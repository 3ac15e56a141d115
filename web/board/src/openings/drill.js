// Drill: the engine plays the other side of the user's repertoire, and says when a move leaves it.

import { fill, html } from '../draw/nodes.js';
import { SIDES } from '../draw/words.js';
import { replyPause } from '../game/search.js';
import { pathOf } from '../gtp/client.js';
import { STANDARD, startGame } from '../gtp/commands.js';
import { messageOf, one } from '../gtp/text.js';
import { loadFiles, saveFiles, takeFiles, textFile } from '../store/files.js';
import { loadCurrent } from '../store/games.js';
import { choose, settings } from '../store/settings.js';
import {
  enable,
  fileButton,
  mainButton,
  note,
  panel,
  plainButton,
  row,
  section,
  segments,
  sideChoices,
  tool,
  toolbar,
} from '../ui/controls.js';
import { encodingField } from '../ui/encodings.js';
import { faultList } from '../ui/game-list.js';
import { moveList } from '../ui/move-list.js';
import { againstEngine } from '../ui/stage.js';
import { Status } from '../ui/status.js';
import { subTabs } from '../ui/tabs.js';

/** @import { Mark } from '../draw/board.js' */
/** @import { App, Screen } from '../game/screen.js' */
/** @import { Search } from '../game/search.js' */
/** @import { View } from '../game/view.js' */
/** @import { Drill, Send } from '../gtp/replies.js' */
/** @import { UserFile } from '../store/records.js' */

/** @type {Mark} */
const WANTED = { text: '✓', tone: 'best', label: 'in the repertoire' };

/** @implements {Screen} */
export class DrillScreen {
  kind = /** @type {const} */ ('drill');
  keys = { h: () => this.#reveal.click() };
  #app;
  /** @type {UserFile | undefined} */
  #file;
  /** The moves that the user may now be shown. @type {Drill['wanted']} */
  #wanted = [];

  #status = new Status();
  #moves = html('section', { class: 'grows' });
  #about = html('div', { class: 'stack' });
  #reveal = tool('hint', 'Show move', () =>
    this.#app.stage.mark(new Map(this.#wanted.map(({ move }) => [move, WANTED]))),
  );
  element = panel(
    [
      subTabs('drill'),
      this.#status.element,
      this.#moves,
      section(
        segments('Your side', sideChoices(), settings.drillSide, (side) =>
          Promise.all([choose('drillSide', side), this.#restart()]),
        ),
        this.#about,
        row(
          fileButton('Choose a file', { multiple: false }, (files) => this.drop(files)),
          plainButton('Use the game in Analyse', () => this.#useStudy()),
        ),
      ),
    ],
    toolbar(
      this.#reveal,
      tool('search', 'Analyse', () => this.#app.analyse()),
      tool('next', 'New line', () => this.#restart()),
    ),
  );

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Send} send */
  async begin(send) {
    await startGame(send, STANDARD);
    this.#app.table.adopt('drill');
  }

  /** @param {File[]} files */
  async drop(files) {
    const [file] = await takeFiles('repertoire', files.slice(0, 1));
    await this.#use(file);
  }

  /** @param {View} view */
  show(view) {
    const canMove = view.state.to_move === settings.drillSide;
    this.#app.stage.show(view.state, { canMove, ...againstEngine(settings.drillSide) });
    this.#wanted = [];
    enable(this.#reveal, false);
    moveList(this.#moves, view);
  }

  /**
   * @param {Search} search
   * @param {View} view
   */
  async think(search, view) {
    const { table } = this.#app;
    const pause = replyPause();
    this.#file ??= (await search.wait(loadFiles('repertoire')))[0];
    if (!this.#file) {
      this.#status.say(
        'Drill your repertoire',
        'Give it your lines, as a file of games or as the variations in Analyse. Outflank plays the other side, and tells you when you stray.',
      );
      return;
    }
    await search.wait(table.client.provide([this.#file]));
    // With any variety, replies are drawn as often as the file has them.
    await search.configure({ repertoire: pathOf(this.#file), variety: 1 });
    if (!this.#about.firstChild) {
      this.#describe(this.#file, []);
    }
    const drill = one('drill', await search.send('drill'));
    const { to_move: mover, opening } = view.state;
    const again = mainButton('New line', () => this.#restart());
    if (drill.state === 'left') {
      const moves = drill.wanted.map(({ move }) => move).join(' or ');
      const retry = mainButton('Try again', () =>
        table.change((send) => send(`prune ${view.node.id}`)),
      );
      this.#status.say(`${drill.played} leaves your repertoire`, `It has ${moves}.`, {
        tone: 'bad',
        actions: [retry],
      });
    } else if (drill.state !== 'in_line') {
      const isDone = drill.state === 'finished';
      this.#status.say(
        isDone ? 'End of the line' : 'No line starts here',
        isDone
          ? 'Your repertoire goes no further.'
          : 'The repertoire needs moves from the standard start.',
        { tone: isDone ? 'good' : 'bad', actions: [isDone && again] },
      );
    } else if (mover === settings.drillSide) {
      this.#wanted = drill.wanted;
      enable(this.#reveal, true);
      this.#status.say(
        'Your move',
        opening || `What does your repertoire have for ${SIDES[mover]}?`,
      );
    } else {
      this.#status.say(view.state.ply > 0 ? 'Right' : 'Outflank begins', opening);
      const square = await search.send(`reg_genmove ${mover}`);
      await search.wait(pause);
      await table.play(square);
    }
  }

  /** @param {string} square */
  tap(square) {
    const { table } = this.#app;
    const { legal, to_move: mover } = table.view.state;
    return mover === settings.drillSide && legal.includes(square) && table.play(square);
  }

  /**
   * @param {UserFile} file
   * @param {string[]} faults
   */
  #describe(file, faults) {
    fill(
      this.#about,
      ...faultList(faults),
      encodingField(faults, file.encoding, (encoding) => this.#use({ ...file, encoding })),
      this.#file && note('Repertoire: ', html('strong', {}, this.#file.name)),
    );
  }

  /**
   * A file that the engine refuses leaves the old repertoire in use.
   * @param {UserFile} file
   */
  async #use(file) {
    const { table } = this.#app;
    await table.change(async (send) => {
      try {
        await table.client.configure({});
        await table.client.provide([file]);
        await table.client.configure({ repertoire: pathOf(file) });
      } catch (error) {
        this.#describe(file, [messageOf(error)]);
        return;
      }
      this.#file = file;
      this.#describe(file, []);
      await this.begin(send);
    });
    if (this.#file === file) {
      await saveFiles([file], 'repertoire');
    }
  }

  async #useStudy() {
    await this.#app.table.saved();
    const study = await loadCurrent('study');
    if (!study?.cover?.moves) {
      throw new Error('The game in Analyse has no moves yet.');
    }
    await this.drop([textFile(study.cover.title.replaceAll('/', ' '), study.sgf)]);
  }

  #restart() {
    return this.#app.table.change((send) => this.begin(send));
  }
}
