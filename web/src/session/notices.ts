// Short messages about something that has just happened.
import { signal } from '@preact/signals';

export interface Notice {
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => void };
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
  readonly shown = signal<readonly Notice[]>([]);

  /** A notice replaces an earlier one of its own kind, lasting or passing. */
  show(notice: Notice): void {
    const stays = (old: Notice): boolean =>
      old.topic !== notice.topic || lasts(old) !== lasts(notice);
    this.shown.value = [...this.shown.peek().filter(stays), notice];
    if (!lasts(notice)) {
      setTimeout(() => this.dismiss(notice), SHOWN_MS);
    }
  }

  say(message: string): void {
    this.show({ message });
  }

  dismiss(notice: Notice): void {
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }
}
