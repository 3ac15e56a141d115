// Starts the computer's own Chromium, without a window.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

export function launchChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((path) => join(path, 'chromium'));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) {
    throw new Error('chromium is not on the PATH, and CHROMIUM does not name it');
  }
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
