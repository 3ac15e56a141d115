// Puzzles: endings in which only one move wins or draws, played out against perfect play.

import { scoreMarks } from '../draw/marks.js';
import { fill, html } from '../draw/nodes.js';
import { SIDES } from '../draw/words.js';
import { resultText } from '../game/describe.js';
import { replyPause } from '../game/search.js';
import { isMove, pathTo } from '../game/tree.js';
import { STANDARD, startFrom, startGame } from '../gtp/commands.js';
import { all, one } from '../gtp/text.js';
import { addToTally, loadTally } from '../store/progress.js';
import { choose, settings } from '../store/settings.js';
import { field, mainButton, note, panel, plainButton, section, select } from '../ui/controls.js';
import { notifyFault } from '../ui/notices.js';
import { subTabs } from '../ui/tabs.js';
import { Exercise, figuresOf } from './exercise.js';

/** @import { App, Screen } from '../game/screen.js' */
/** @import { Search } from '../game/search.js' */
/** @import { View } from '../game/view.js' */
/** @import { Task } from '../store/records.js' */

const EMPTIES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20];

/** @implements {Screen} */
export class PuzzleScreen extends Exercise {
  #tally = html('section', { class: 'figures' });
  element = panel(
    [
      subTabs('practise'),
      this.status.element,
      this.#tally,
      section(
        field(
          'Empty squares',
          select(
            EMPTIES.map((n) => [n, n]),
            settings.empties,
            (n) => Promise.all([choose('empties', Number(n)), this.next()]),
          ),
        ),
        note(
          'Only one first move will do, and Outflank answers perfectly. More empty squares make it harder.',
        ),
      ),
    ],
    this.tools,
  );

  /** @param {App} app */
  constructor(app) {
    super(app, 'puzzle');
  }

  /**
   * @param {Search} search
   * @param {View} view
   */
  async think(search, view) {
    const { task } = this;
    const pause = replyPause();
    await search.wait(this.#showTally());
    await search.configure({});
    if (!task) {
      return this.#make(search);
    }
    const { to_move: mover, result } = view.state;
    const solution = mover && one('solution', await search.send('solve'));
    const forSolver = solution
      ? solution.score * (mover === task.colour ? 1 : -1)
      : result?.winner
        ? result.winner === task.colour
          ? 1
          : -1
        : 0;
    if (forSolver < (task.goal === 'win' ? 1 : 0)) {
      task.slip ??= pathTo(view.node).findLast(
        (node) => isMove(node) && node.colour === task.colour,
      )?.ply;
    }
    if (task.slip || task.revealed || result) {
      await search.wait(this.#count(task, !task.slip && !task.revealed));
    }
    this.#say(task, view, solution?.pv ?? []);
    if (solution && mover !== task.colour) {
      await search.wait(pause);
      await this.app.table.play(solution.move);
    } else if (mover && task.revealed) {
      await search.configure({ 'move-time': 60 });
      this.app.stage.mark(scoreMarks(all('move', await search.send('hint'))));
    }
  }

  /** @param {Search} search */
  async #make(search) {
    const { table } = this.app;
    this.status.say('Finding a puzzle…');
    await startGame(search.send, STANDARD);
    const {
      position,
      to_move: colour,
      goal,
    } = one('puzzle', await search.send(`puzzle ${settings.empties}`));
    await table.change(async (send) => {
      await startFrom(send, { ...STANDARD, position });
      table.adopt('puzzle', { task: { colour, goal, counted: false }, own: colour });
    });
  }

  /**
   * @param {Task} task
   * @param {View} view
   * @param {string[]} line The best from here.
   */
  #say(task, { state, node }, line) {
    const { result, discs, ply } = state;
    const next = mainButton('Next puzzle', () => this.next());
    if (task.slip) {
      const slip = pathTo(node).find((at) => at.ply === task.slip)?.move;
      const actions = [
        mainButton('Try again', () => this.retry()),
        plainButton('Show the answer', () => this.reveal()),
      ];
      const detail = result
        ? `${resultText(result, discs)}.`
        : 'Play on to see why, or take it back.';
      this.status.say(`${slip} gives the ${task.goal} away`, detail, { tone: 'bad', actions });
    } else if (result) {
      this.status.say('Solved', `${resultText(result, discs)}.`, { tone: 'good', actions: [next] });
    } else if (task.revealed && state.to_move === task.colour) {
      this.status.say(`The answer is ${line[0]}`, `Best play: ${line.join(' ')}`);
    } else if (ply === 0) {
      this.status.say(
        `${SIDES[task.colour]} to play and ${task.goal}`,
        `Find the one move that ${task.goal}s, and play it out.`,
      );
    } else {
      this.status.say('Right so far', `${SIDES[task.colour]} still ${task.goal}s. Play it out.`, {
        tone: 'good',
      });
    }
  }

  /**
   * @param {Task} task
   * @param {boolean} isSolved
   */
  async #count(task, isSolved) {
    if (!task.counted) {
      task.counted = true;
      this.app.table.save();
      await addToTally(isSolved).catch(notifyFault);
      await this.#showTally();
    }
  }

  async #showTally() {
    const { solved, missed, streak } = await loadTally();
    fill(
      this.#tally,
      ...figuresOf([
        ['solved', solved],
        ['missed', missed],
        ['in a row', streak],
      ]),
    );
  }
}
