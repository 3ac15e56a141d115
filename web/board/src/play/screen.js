// Play: a game against the engine, or between two people.

import { scoreMarks } from '../draw/marks.js';
import { fill, html } from '../draw/nodes.js';
import { COLOURS, otherSide, SIDES, scoreText } from '../draw/words.js';
import { resultText } from '../game/describe.js';
import { replyPause } from '../game/search.js';
import { advise } from '../gtp/commands.js';
import { all } from '../gtp/text.js';
import { choose, settings } from '../store/settings.js';
import { enable, mainButton, panel, plainButton, tool, toolbar } from '../ui/controls.js';
import { moveList } from '../ui/move-list.js';
import { Status } from '../ui/status.js';
import { Clock } from './clock.js';
import { Coach } from './coach.js';
import { isPerson, lastOwnMove, makeMove, sendTimes, startMatch, takeBack } from './match.js';
import { FULL_STRENGTH, setupForm } from './setup-form.js';

/** @import { Colour } from '../draw/words.js' */
/** @import { App, Screen } from '../game/screen.js' */
/** @import { Search } from '../game/search.js' */
/** @import { View } from '../game/view.js' */
/** @import { Level, Send } from '../gtp/replies.js' */
/** @import { Match, MatchSetup } from '../store/records.js' */

// How long a hint or the coach searches, where it cannot solve.
const ADVICE_S = 0.4;

// At full strength the engine would repeat its openings without this.
const VARIETY_DISCS = 2;

/** @implements {Screen} */
export class PlayScreen {
  kind = /** @type {const} */ ('play');
  keys = { h: () => this.#hint.click(), u: () => this.#undo.click() };

  #app;
  /** @type {Level[]} */
  #levels = [];
  #clock = new Clock(() => this.#tick());
  #coach = new Coach(() => this.#app.table.refresh());
  /** The side that has been asked whether it means to resign. @type {Colour | undefined} */
  #resigning;
  /** The position in which a hint was asked for. */
  #hintAt = '';

  #status = new Status();
  #form = html('div');
  #moves = html('section', { class: 'grows' });
  #undo = tool('undo', 'Undo', () => this.#takeBack());
  #hint = tool('hint', 'Hint', () => this.#askHint());
  #resign = tool('flag', 'Resign', () => this.#offerToResign());
  #tools = toolbar(
    this.#undo,
    this.#hint,
    this.#resign,
    tool('plus', 'New game', () => this.#newGame()),
  );
  #start = toolbar(mainButton('Start game', () => this.#startNow()));
  element = panel(
    [this.#status.element, this.#form, this.#moves, this.#coach.element],
    html('div', {}, this.#tools, this.#start),
  );

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    // The clock stands still while the page is hidden, and a reload gives no time back.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden && app.table.game.match?.times.length) {
        this.#clock.pause();
        app.table.save();
      }
    });
  }

  /** @param {Send} send */
  async learnLevels(send) {
    this.#levels = all('skill', await send('skill_levels'));
  }

  get #match() {
    return /** @type {Match} */ (this.#app.table.game.match);
  }

  /** @param {Send} send */
  async begin(send) {
    const { setup } = settings;
    const own = setup.side === 'both' ? undefined : setup.side;
    this.#app.table.adopt('play', { match: await startMatch(send, setup), own });
    this.#forget();
  }

  leave() {
    this.#clock.pause();
    this.#app.stage.showClocks(undefined);
    this.#forget();
    fill(this.#form);
  }

  /** @param {View} view */
  show(view) {
    const { state } = view;
    const { setup, started, times } = this.#match;
    const canMove = !state.result && isPerson(setup, state.to_move);
    const [black, white] = COLOURS.map((colour) => this.#player(setup, colour));
    this.#clock.pause();
    this.#app.stage.show(state, { canMove, black, white });
    this.#app.stage.showClocks(times.at(-1));
    if (started || !this.#form.firstChild) {
      fill(
        this.#form,
        !started && setupForm(this.#levels, setup, (chosen) => this.#choose(chosen)),
      );
    }
    this.#start.hidden = started;
    this.#tools.hidden = this.#moves.hidden = !started;
    moveList(this.#moves, view);
    enable(this.#undo, lastOwnMove(this.#match, view));
    enable(this.#hint, canMove);
    enable(this.#resign, !state.result);
    this.#sayTurn(view);
  }

  /**
   * @param {Search} search
   * @param {View} view
   */
  async think(search, view) {
    const { setup, started, times } = this.#match;
    const { to_move: colour, result, ply, position } = view.state;
    if (!started || result || !colour) {
      return;
    }
    const pause = replyPause();
    await search.configure({ 'move-time': ADVICE_S });
    if (view.node === lastOwnMove(this.#match, view)) {
      await this.#coach.judge(search, ply);
      this.#sayTurn(view);
    }
    if (this.#coach.isAsking(ply)) {
      return;
    }
    if (times[ply] && ply > 0) {
      // These fetch the network and the book, which should not cost anyone time.
      await Promise.all([search.send('evaluate'), search.send('book_moves')]);
      this.#clock.run(times[ply], colour);
    }
    if (!isPerson(setup, colour)) {
      await search.configure({ skill: setup.level, variety: VARIETY_DISCS });
      await sendTimes(search.send, this.#match);
      const square = await search.send(`reg_genmove ${colour}`);
      this.#clock.pause();
      await search.wait(pause);
      await this.#move(colour, square);
    } else if (this.#hintAt === position) {
      const { moves } = await advise(search.send);
      this.#app.stage.mark(scoreMarks(moves));
      this.#status.say(
        `Try ${moves[0].move}`,
        `With best play it ends ${moves[0].exact ? 'at' : 'near'} ${scoreText(moves[0])} for ${SIDES[colour]}.`,
      );
    } else {
      await this.#coach.prepare(search);
    }
  }

  /** @param {string} square */
  tap(square) {
    const { to_move: colour, legal, result } = this.#app.table.view.state;
    const canMove =
      colour && !result && isPerson(this.#match.setup, colour) && legal.includes(square);
    if (!canMove) {
      return undefined;
    }
    this.#resigning = undefined;
    return this.#move(colour, square);
  }

  /**
   * @param {MatchSetup} setup
   * @param {Colour} colour
   */
  #player(setup, colour) {
    if (isPerson(setup, colour)) {
      return setup.side === 'both' ? {} : { name: 'You', detail: SIDES[colour] };
    }
    return {
      name: 'Outflank',
      detail: (this.#levels[Number(setup.level) - 1] ?? FULL_STRENGTH).name,
    };
  }

  /** Drops what was said or asked about the position that is going. */
  #forget() {
    this.#coach.forget();
    this.#hintAt = '';
    this.#resigning = undefined;
  }

  /** @param {View} view */
  #sayTurn(view) {
    const { setup, started } = this.#match;
    const { result, to_move: colour, discs, passed, opening } = view.state;
    if (!started) {
      const how = isPerson(setup, colour)
        ? 'Tap a dot on the board to begin.'
        : 'Outflank moves first.';
      this.#status.say('New game', how);
    } else if (result || !colour) {
      const isWon = result?.winner === setup.side;
      const winner = setup.side === 'both' ? undefined : isWon ? 'You win' : 'Outflank wins';
      const review = mainButton('Review the game', () => this.#app.analyse({ review: true }));
      this.#status.say(result ? resultText(result, discs, winner) : '', '', {
        tone: isWon ? 'good' : undefined,
        actions: [view.state.ply > 0 && review, plainButton('Play again', () => this.#playAgain())],
      });
    } else if (this.#resigning) {
      this.#askToResign(this.#resigning);
    } else if (this.#coach.isAsking(view.state.ply)) {
      const playOn = () => {
        this.#coach.letStand();
        return this.#app.table.refresh();
      };
      this.#status.say('There was a better move', this.#coach.text, {
        tone: 'bad',
        actions: [
          mainButton('Take it back', () => this.#takeBack()),
          plainButton('Play on', playOn),
        ],
      });
    } else {
      const turn = isPerson(setup, colour) ? 'Your move' : 'Outflank is thinking…';
      const pass = passed && `${SIDES[passed]} has no move, and passes.`;
      this.#status.say(
        setup.side === 'both' ? `${SIDES[colour]} to move` : turn,
        pass ?? this.#coach.text ?? opening,
      );
    }
  }

  #tick() {
    const { table, stage } = this.#app;
    const left = this.#match.times.at(-1);
    stage.showClocks(left);
    if (left && Math.min(left.black, left.white) < 0) {
      this.#clock.pause();
      const match = this.#match;
      void table.change((send) => sendTimes(send, match));
    }
  }

  /**
   * @param {Colour} colour
   * @param {string} square
   */
  #move(colour, square) {
    const match = this.#match;
    this.#clock.pause();
    const isLate = (match.times.at(-1)?.[colour] ?? 0) < 0;
    return this.#app.table.change((send) =>
      isLate ? sendTimes(send, match) : makeMove(send, match, colour, square),
    );
  }

  #takeBack() {
    const { table } = this.#app;
    this.#clock.pause();
    this.#forget();
    return table.change((send) => takeBack(send, this.#match, table.view));
  }

  #askHint() {
    this.#hintAt = this.#app.table.view.state.position;
    return this.#app.table.refresh();
  }

  #offerToResign() {
    const { view } = this.#app.table;
    const { side } = this.#match.setup;
    this.#resigning = side === 'both' ? (view.state.to_move ?? undefined) : side;
    this.#sayTurn(view);
    this.#status.element.querySelector('button')?.focus();
  }

  /** @param {Colour} colour */
  #askToResign(colour) {
    const { table } = this.#app;
    const resign = () => table.change((send) => send(`resign ${colour}`));
    const playOn = () => {
      this.#resigning = undefined;
      this.#sayTurn(table.view);
    };
    this.#status.say('Resign this game?', `${SIDES[otherSide(colour)]} will win.`, {
      actions: [mainButton('Yes, resign', resign), plainButton('Play on', playOn)],
    });
  }

  /** @param {MatchSetup} setup */
  #choose(setup) {
    return Promise.all([choose('setup', setup), this.#newGame()]);
  }

  #newGame() {
    this.#clock.pause();
    return this.#app.table.change((send) => this.begin(send));
  }

  #startNow() {
    return this.#app.table.change(async () => {
      this.#match.started = true;
    });
  }

  #playAgain() {
    return Promise.all([this.#newGame(), this.#startNow()]);
  }
}
