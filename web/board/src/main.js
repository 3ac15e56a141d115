// Starts the page: the board at once, then the store, the service worker and the engine.

import { byId, fill } from './draw/nodes.js';
import { Table } from './game/table.js';
import { Client } from './gtp/client.js';
import { messageOf } from './gtp/text.js';
import { listen } from './input.js';
import { fetchTheRest, startWorker } from './offline.js';
import { Router, readAddress } from './router.js';
import { loadCurrent } from './store/games.js';
import { loadSettings } from './store/settings.js';
import { iconButton, ignoreDisabled, mainButton } from './ui/controls.js';
import { endLoading, notifyFault, showDownload } from './ui/notices.js';
import { applyTheme, describeEngine, showPreferences } from './ui/preferences.js';
import { showSavedGames } from './ui/saved-games.js';
import { Stage } from './ui/stage.js';
import { Status } from './ui/status.js';
import { showTab } from './ui/tabs.js';

// Whatever a tap sets off and nobody catches is shown to the user, in the engine's own words.
window.onunhandledrejection = (event) => {
  event.preventDefault();
  notifyFault(event.reason);
};
ignoreDisabled();

const client = new Client({ onProgress: showDownload, onWarning: notifyFault });
const table = new Table(client, { onShow: (screen) => router.show(screen), onFault: notifyFault });
const stage = new Stage(async (square, index) => {
  await started;
  await table.tap(square, index);
});

await loadSettings();
applyTheme();
const router = new Router(table, stage);
const started = start();

async function showLastPosition() {
  showTab(router.addressed);
  const last = await loadCurrent(router.screens[router.addressed].kind);
  if (last?.cover && !readAddress().query) {
    stage.show(last.cover.state);
  }
}

/** @param {unknown} error */
function showFailure(error) {
  const status = new Status();
  const actions = [mainButton('Try again', () => location.reload())];
  status.say('The engine could not start', messageOf(error), { tone: 'bad', actions });
  fill(byId('panel'), status.element);
}

async function start() {
  await Promise.all([showLastPosition(), startWorker(() => table.saved())]);
  let about = '';
  try {
    [about] = await Promise.all([
      describeEngine(client),
      router.screens.play.learnLevels(client.send),
    ]);
  } catch (error) {
    showFailure(error);
    return;
  } finally {
    endLoading();
  }
  fill(
    byId('menu'),
    iconButton('folder', 'Your games', () => showSavedGames(router)),
    iconButton('sliders', 'Settings', () => showPreferences(about)),
  );
  window.onhashchange = () => router.followAddress();
  listen(router);
  await router.followAddress().catch(notifyFault);
  fetchTheRest();
}
