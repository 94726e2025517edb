// Exit statuses, and the errors and notes that a command prints.
import type { Diagnostic, Result } from '../api/types.ts';
import { printError } from './terminal.ts';

export const EXIT_WRONG = 1;
export const EXIT_BAD_INPUT = 2;

/** Bad input or usage. The message is printed as it is. */
export class CommandError extends Error {}

export function usageError(message: string): CommandError {
  return new CommandError(`jumpboard: ${message}`);
}

function withPosition(file: string, { line, column, message }: Diagnostic): string {
  return `${file}:${line}:${column}: ${message}`;
}

/** Gives the engine's reply, or throws its error with the position in `file`. */
export function unwrap<Reply>(result: Result<Reply>, file = ''): Reply {
  if (result.ok) {
    return result;
  }
  const { error } = result;
  throw error.kind === 'usage'
    ? usageError(error.message)
    : new CommandError(withPosition(file, error));
}

export function printNotes(file: string, notes: readonly Diagnostic[]): void {
  for (const note of notes) {
    printError(withPosition(file, { ...note, message: `note: ${note.message}` }));
  }
}
