// Whose rules a tab's traps, generated inputs and verdicts follow.
import { computed, signal } from '@preact/signals';
import type { PuzzleId } from '../engine/api.ts';

export interface JudgeSite {
  readonly name: string;
  readonly url: string;
  /** The core's names for this judge. The first judge needs none: the puzzle's id means it. */
  readonly aliases?: readonly string[];
}

export class Judge {
  readonly #chosen = signal<JudgeSite | undefined>(undefined);

  readonly site = computed(() => this.#chosen.value ?? this.sites.at(0));
  /** What the core is given in place of the puzzle's id. */
  readonly alias = computed(() => this.site.value?.aliases?.[0] ?? this.puzzle);

  constructor(
    private readonly puzzle: PuzzleId,
    readonly sites: readonly JudgeSite[] = [],
  ) {}

  /** Any other name, the puzzle's id included, means the first judge. */
  choose(alias: string): void {
    this.#chosen.value = this.sites.find(({ aliases }) => aliases?.includes(alias));
  }
}
