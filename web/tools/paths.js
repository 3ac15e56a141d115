import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const WEB = join(ROOT, 'web');
export const BUILD = join(ROOT, 'build-web');

/** The package as it is installed. */
export const PACKAGE = join(BUILD, 'package');
export const SITE = join(BUILD, 'site');

/** The native program; see ./native. */
export const NATIVE = process.env.OUTFLANK ?? join(BUILD, 'native/outflank');
