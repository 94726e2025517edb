import { getSystemErrorMap } from 'node:util';

/** "no such file or directory", without the code and the call that Node puts around it. */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
