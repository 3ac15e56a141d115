// What each screen gives the table, and what the screens share.

import type { Send } from '../gtp/replies.js';
import type { Kind } from '../store/records.js';
import type { Stage } from '../ui/stage.js';
import type { Search } from './search.js';
import type { Job, Table } from './table.js';
import type { View } from './view.js';

export interface Screen {
  /** The game that it works on. */
  kind: Kind;
  /** The panel beside the board. */
  element: HTMLElement;
  /** Starts and adopts a game, when there is none to go on with. */
  begin(send: Send): Promise<void>;
  /** Draws the board and the panel, after every change. */
  show(view: View): void;
  /** Runs after `show`, until the next change or until the page is hidden. */
  think(search: Search, view: View): Promise<void>;
  tap(square: string, index: number): unknown;
  /** By `KeyboardEvent.key`. */
  keys?: Record<string, (() => unknown) | undefined>;
  /** Takes dropped files, which would otherwise be opened in Analyse. */
  drop?(files: File[]): Promise<void>;
  leave?(): void;
}

export type ScreenName =
  'play' | 'analyse' | 'set-up' | 'openings' | 'drill' | 'practise' | 'mistakes';

export interface App {
  table: Table;
  stage: Stage;
  /** Goes to a screen, and then does the job on its game. */
  go(name: ScreenName, job?: Job): Promise<void>;
  /** Copies the game on the board to Analyse. */
  analyse(options?: { review: boolean }): Promise<void>;
}
