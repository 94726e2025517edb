// The level of a dealt or sent case, and a friend's score to beat. Links hold both, so this file is
// loaded with the page and not with the rest of Play.
import { computed, signal } from '@preact/signals';
import type { Document } from '../../document/document.ts';
import type { Level } from '../../engine/api.ts';

export interface Score {
  readonly seconds: number;
  readonly hints: number;
}

export interface GameTerms {
  readonly level?: Level;
  readonly toBeat?: Score;
}

export class Terms {
  readonly #given = signal<{ input: string; caseIndex: number; terms: GameTerms } | null>(null);

  /** Null for any case but the one that they were set for. */
  readonly current = computed((): GameTerms | null => {
    const given = this.#given.value;
    const { input, caseIndex } = this.document;
    return given?.input === input.value && given.caseIndex === caseIndex.value ? given.terms : null;
  });

  constructor(private readonly document: Document) {}

  /** For the case on show. */
  set(terms: GameTerms): void {
    const { input, caseIndex } = this.document;
    this.#given.value = { input: input.value, caseIndex: caseIndex.value, terms };
  }
}
