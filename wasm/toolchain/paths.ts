import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../', import.meta.url));

export function inProject(...parts: string[]): string {
  return join(root, ...parts);
}

/** Tools live outside the checkout, so that every clone shares one copy. */
export function inCache(...parts: string[]): string {
  const userCache = process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return join(process.env.JUMPBOARD_CACHE || join(userCache, 'jumpboard'), ...parts);
}
