// Setting up a position by hand.

import { fill, html } from '../draw/nodes.js';
import { startFrom, startGame } from '../gtp/commands.js';
import { one } from '../gtp/text.js';
import {
  mainButton,
  panel,
  plainButton,
  row,
  section,
  segments,
  sideChoices,
  toolbar,
} from '../ui/controls.js';
import { Status } from '../ui/status.js';
import { variantFields } from '../ui/variant-fields.js';
import { Study } from './study.js';

/** @import { Colour } from '../draw/words.js' */
/** @import { Screen } from '../game/screen.js' */
/** @import { View } from '../game/view.js' */
/** @import { Variant } from '../gtp/commands.js' */
/** @import { State } from '../gtp/replies.js' */

/** How a position spells a square. */
const LETTERS = { black: 'X', white: 'O', empty: '-' };

/** @implements {Screen} */
export class SetUpScreen extends Study {
  /** The position so far. The game is not touched until it is done. @type {State | undefined} */
  #draft;
  /** @type {string[]} */
  #squares = [];
  /** @type {keyof LETTERS} */
  #brush = 'black';
  /** @type {Colour} */
  #mover = 'black';
  /** A preset's name, or `game` for the rules that the game has. */
  #rules = 'game';

  #status = new Status();
  #form = section();
  element = panel(
    [this.#status.element, this.#form],
    toolbar(
      plainButton('Cancel', () => this.app.go('analyse')),
      mainButton('Analyse', () => this.#finish()),
    ),
  );

  leave() {
    this.#draft = undefined;
  }

  /**
   * @override
   * @param {View} view
   */
  show({ state }) {
    if (!this.#draft) {
      this.#rules = 'game';
      this.#take(state);
      this.#status.say(
        'Set up a position',
        'Tap a square to place a disc, and again to take it off.',
      );
      this.#drawForm(state.size);
    }
    this.#draw();
  }

  async think() {}

  /**
   * @override
   * @param {string} _square
   * @param {number} [index]
   */
  tap(_square, index = 0) {
    const letter = LETTERS[this.#brush];
    this.#squares[index] = this.#squares[index] === letter ? LETTERS.empty : letter;
    this.#draw();
  }

  /** @param {State} state */
  #take(state) {
    this.#draft = state;
    this.#squares = [...state.position.slice(0, state.size ** 2)];
    this.#mover = state.to_move ?? 'black';
  }

  get #position() {
    return `${this.#squares.join('')} ${LETTERS[this.#mover]}`;
  }

  #draw() {
    const count = (/** @type {Colour} */ colour) =>
      this.#squares.filter((s) => s === LETTERS[colour]).length;
    if (this.#draft) {
      const discs = { black: count('black'), white: count('white') };
      const changes = { position: this.#position, discs, to_move: this.#mover };
      this.app.stage.show({ ...this.#draft, ...changes, last: null, passed: null, result: null });
    }
  }

  /** @param {number} size */
  #drawForm(size) {
    const clear = () => {
      this.#squares.fill(LETTERS.empty);
      this.#draw();
    };
    /** @param {Partial<{ size: number, rules: string }>} choice */
    const chooseVariant = ({ size, rules }) => {
      this.#rules = rules ?? this.#rules;
      return size && this.#restart(size);
    };
    fill(
      this.#form,
      html('h3', {}, 'Place'),
      segments('Place', [...sideChoices(), ['empty', 'Nothing']], this.#brush, (brush) => {
        this.#brush = brush;
      }),
      html('h3', {}, 'To move'),
      segments('To move', sideChoices(), this.#mover, (mover) => {
        this.#mover = mover;
        this.#draw();
      }),
      html(
        'div',
        { class: 'fields' },
        ...variantFields({ size, rules: this.#rules }, chooseVariant),
      ),
      row(
        plainButton('Empty board', clear),
        plainButton('Start position', () => this.#restart(size)),
      ),
    );
  }

  /** @returns {Variant['rules']} */
  #chosenRules() {
    return this.#rules === 'game' ? this.app.table.view.state.rules : this.#rules;
  }

  /** @param {number} size */
  #restart(size) {
    return this.app.table.aside(async (send) => {
      await startGame(send, { size, rules: this.#chosenRules() });
      this.#take(one('state', await send('state')));
      this.#drawForm(size);
    });
  }

  async #finish() {
    const { table, go } = this.app;
    const start = {
      size: Math.sqrt(this.#squares.length),
      rules: this.#chosenRules(),
      position: this.#position,
    };
    // Here first, so that a position that is refused can still be mended.
    await table.change(async (send) => {
      await startFrom(send, start);
      await table.adoptStudy();
    });
    await go('analyse');
  }
}
