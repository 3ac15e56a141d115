// The user's own mistakes, from reviews. Each comes back until it is put right at the first try.

import { scoreMarks } from '../draw/marks.js';
import { fill, html } from '../draw/nodes.js';
import { discsText, SIDES } from '../draw/words.js';
import { startFrom } from '../gtp/commands.js';
import { dropMistake, keepMistakes, loadMistakes } from '../store/progress.js';
import { mainButton, note, panel, plainButton, section } from '../ui/controls.js';
import { notifyFault } from '../ui/notices.js';
import { subTabs } from '../ui/tabs.js';
import { Exercise, figuresOf } from './exercise.js';

/** @import { App, Screen } from '../game/screen.js' */
/** @import { Search } from '../game/search.js' */
/** @import { View } from '../game/view.js' */
/** @import { ReviewedMove } from '../gtp/replies.js' */
/** @import { Mistake, Task } from '../store/records.js' */

// An estimate cannot tell a move that is this close from the best one.
const AS_GOOD_DISCS = 1;

/**
 * @param {ReviewedMove} reviewed
 * @param {string} square
 */
const lossOf = ({ best_score, moves }, square) =>
  best_score - (moves.find(({ move }) => move === square)?.score ?? -Infinity);

/** @implements {Screen} */
export class MistakeScreen extends Exercise {
  #left = html('section', { class: 'figures' });
  element = panel(
    [
      subTabs('mistakes'),
      this.status.element,
      this.#left,
      section(
        note(
          'When you review a game that you played, its mistakes come here. Each stays until you get it right at the first try.',
        ),
      ),
    ],
    this.tools,
  );

  /** @param {App} app */
  constructor(app) {
    super(app, 'mistake');
  }

  /**
   * @override
   * @param {View} view
   */
  canMove(view) {
    return super.canMove(view) && view.state.ply === 0;
  }

  /**
   * @override
   * Skipping a mistake sends it to the back of the queue.
   */
  async next() {
    const { task } = this;
    if (task?.mistake) {
      await this.#count(task, task.mistake, false);
    }
    await super.next();
  }

  /**
   * @param {Search} search
   * @param {View} view
   */
  async think(search, { state }) {
    const { task } = this;
    if (task?.mistake) {
      await search.wait(this.#judge(task, task.mistake, state.last));
    }
    const mistakes = await search.wait(loadMistakes());
    fill(this.#left, ...figuresOf([['to put right', mistakes.length]]));
    if (!task && mistakes.length > 0) {
      await this.#pose(mistakes[0]);
    } else if (!task) {
      this.status.say(
        'No mistakes to practise',
        'Play a game and review it, or review any game in Analyse.',
      );
    }
  }

  /** @param {Mistake} mistake */
  #pose(mistake) {
    const { table } = this.app;
    const { position, colour } = mistake.move;
    return table.change(async (send) => {
      await startFrom(send, { ...mistake, position });
      table.adopt('mistake', { task: { colour, mistake, counted: false }, own: colour });
    });
  }

  /**
   * @param {Task} task
   * @param {Mistake} mistake
   * @param {string | null} tried
   */
  async #judge(task, mistake, tried) {
    const { move } = mistake;
    const inGame = `In the game ${move.played} lost ${discsText(move.loss, move.exact)} discs.`;
    if (!tried && !task.revealed) {
      this.status.say(`Find a better move for ${SIDES[move.colour]}`, inGame);
      return;
    }
    const isRight = tried !== null && lossOf(move, tried) <= (move.exact ? 0 : AS_GOOD_DISCS);
    const line = `Best play: ${move.pv.slice(0, 8).join(' ')}`;
    const next = mainButton('Next mistake', () => this.next());
    if (!tried) {
      this.app.stage.mark(scoreMarks(move.moves));
      this.status.say(`The answer is ${move.best}`, line, { actions: [next] });
    } else if (isRight) {
      this.status.say(`${tried} is right`, line, { tone: 'good', actions: [next] });
    } else {
      const actions = [
        mainButton('Try again', () => this.retry()),
        plainButton('Show the answer', () => this.reveal()),
      ];
      const detail = tried === move.played ? 'That is what was played in the game.' : inGame;
      this.status.say(`There is better than ${tried}`, detail, { tone: 'bad', actions });
    }
    await this.#count(task, mistake, isRight);
  }

  /**
   * @param {Task} task
   * @param {Mistake} mistake
   * @param {boolean} isRight
   */
  async #count(task, mistake, isRight) {
    if (!task.counted) {
      task.counted = true;
      this.app.table.save();
      await (isRight ? dropMistake(mistake) : keepMistakes(mistake, [mistake.move])).catch(
        notifyFault,
      );
    }
  }
}
