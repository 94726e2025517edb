// Short messages about something that has just happened.
import { type ReadonlySignal, signal } from '@preact/signals';
import { Refused } from '../engine/refusal.ts';

export interface Notice {
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Shown in a field, to be copied by hand. */
  readonly textToCopy?: string;
  /** Stays until it is dismissed. A notice with an action does too. */
  readonly lasting?: boolean;
  /** Only a notice on the same topic takes its place. */
  readonly topic?: string;
}

const SHOWN_MS = 5000;

function lasts({ lasting, action }: Notice): boolean {
  return lasting ?? action !== undefined;
}

export class Notices {
  readonly #shown = signal<readonly Notice[]>([]);

  readonly shown: ReadonlySignal<readonly Notice[]> = this.#shown;

  /** Replaces the earlier notice on its topic. Lasting and passing ones leave each other alone. */
  show(notice: Notice): void {
    const stays = (old: Notice): boolean =>
      old.topic !== notice.topic || lasts(old) !== lasts(notice);
    this.#shown.value = [...this.shown.peek().filter(stays), notice];
    if (!lasts(notice)) {
      setTimeout(() => this.dismiss(notice), SHOWN_MS);
    }
  }

  say(message: string): void {
    this.show({ message });
  }

  /** For a `catch` block. Any other error is a bug, and is thrown again. */
  sayRefusal(error: unknown): void {
    if (!(error instanceof Refused)) {
      throw error;
    }
    this.say(error.message);
  }

  dismiss(notice: Notice): void {
    this.#shown.value = this.shown.peek().filter((other) => other !== notice);
  }
}
