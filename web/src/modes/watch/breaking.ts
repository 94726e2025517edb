// Break it: the known mistake that is switched on in Watch.
import { computed, signal } from '@preact/signals';
import type { Origin } from '../../document/origin.ts';
import type { PuzzleId } from '../../engine/api.ts';
import { type Exposed, toText } from '../../engine/api.ts';
import { LatestTask } from '../../engine/latest-task.ts';
import type { Tab } from '../../session/tab.ts';
import { mistakeIn, type Traces } from './traces.ts';

interface BreakingTab
  extends Pick<
    Tab,
    | 'engine'
    | 'page'
    | 'document'
    | 'autosave'
    | 'examples'
    | 'player'
    | 'notices'
    | 'modes'
    | 'setMode'
  > {
  readonly traces: Traces<PuzzleId>;
}

/** Among the steps that Watch shows: the wrong program's, if there is one. */
function partingOf({ step, wrongStep }: Exposed): number {
  return wrongStep ?? step;
}

export class Breaking {
  readonly #exposed = signal<Exposed | null>(null);

  /** A mistake is shown on one input, so any other input turns its switch off. */
  readonly current = computed((): Exposed | null => {
    const exposed = this.#exposed.value;
    const { document, modes } = this.tab;
    const holds = exposed !== null && toText(exposed.input) === document.input.value;
    return holds && modes.current.value === 'watch' ? exposed : null;
  });

  /** The mistake whose wrong program takes the steps on show. Another method's are still right. */
  readonly played = computed((): string | undefined => {
    const exposed = this.current.value;
    return mistakeIn(this.tab.traces.method.value, exposed);
  });

  readonly #latest = new LatestTask();
  /** The text that the first switch replaced. */
  #before: Origin | undefined;

  constructor(private readonly tab: BreakingTab) {}

  make(mistake: string): Promise<void> {
    return this.#load(mistake, (exposed) => {
      const { document, examples } = this.tab;
      if (this.current.value === null) {
        this.#before = document.origin.value;
      }
      examples.open(toText(exposed.input), exposed.mistake.label);
      this.#exposed.value = exposed;
      this.goToDifference();
    });
  }

  /** For a link, which brings the input itself, and perhaps a step. */
  resume(mistake: string, step?: number): Promise<void> {
    this.#before = undefined;
    return this.#load(mistake, (exposed) => {
      this.#exposed.value = exposed;
      if (step === undefined && this.differsAt(partingOf(exposed))) {
        this.tab.player.seek(partingOf(exposed));
      }
    });
  }

  /** Also brings back the input from before. After a reload, that is the newest saved work. */
  mend(): void {
    const { document, autosave, page } = this.tab;
    if (this.#before === undefined) {
      document.replace(autosave.lastWork ?? { input: page.example, output: '' }, 'saved work');
    }
    while (this.#before && document.origin.value !== this.#before && document.canUndo) {
      document.undo();
    }
    this.#before = undefined;
    this.#exposed.value = null;
  }

  goToDifference(): void {
    const { tab } = this;
    const exposed = this.#exposed.value;
    if (exposed !== null) {
      tab.document.showCase(exposed.caseIndex);
      tab.setMode('watch', exposed.method);
      tab.player.seek(partingOf(exposed));
    }
  }

  /** True at the step where the mistake first changes a result. */
  differsAt(step: number): boolean {
    const { document, traces } = this.tab;
    const exposed = this.current.value;
    return (
      exposed !== null &&
      partingOf(exposed) === step &&
      exposed.caseIndex === document.caseIndex.value &&
      exposed.method === traces.method.value
    );
  }

  #load(mistake: string, use: (exposed: Exposed) => void): Promise<void> {
    const { engine, notices } = this.tab;
    return this.#latest.run(async (abort) => {
      const reply = await engine.call('expose', { mistake }, abort);
      if (reply.ok) {
        use(reply);
      } else {
        notices.say(reply.error.message);
      }
    });
  }
}
