// Short messages about something that has just happened.
import { signal } from '@preact/signals';

export interface Notice {
  readonly message: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  /** Stays until it is dismissed. A notice with an action does too. */
  readonly lasting?: boolean;
}

const SHOWN_MS = 5000;

export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  /** A notice replaces an earlier one of its own kind, lasting or passing. */
  show(notice: Notice): void {
    const lasts = ({ lasting, action }: Notice): boolean => lasting ?? action !== undefined;
    this.shown.value = [...this.shown.peek().filter((old) => lasts(old) !== lasts(notice)), notice];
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
