// Ready-made inputs: the opening example, the traps, and generated ones.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { Document } from '../document/document.ts';
import { type Kind, type PuzzleId, randomSeed, type Traps, toText } from '../engine/api.ts';
import type { PuzzleEngine } from '../engine/puzzle-engine.ts';
import type { Notices } from './notices.ts';

export class Examples {
  readonly #traps = signal<Traps | null>(null);

  /** Null until `loadTraps` has succeeded. */
  readonly traps: ReadonlySignal<Traps | null> = this.#traps;

  constructor(
    private readonly document: Document,
    private readonly engine: PuzzleEngine<PuzzleId>,
    private readonly notices: Notices,
  ) {}

  open(input: string, output = ''): void {
    this.document.replace({ input, output }, 'example');
  }

  /** Gives false, after a notice, if no input could be made. */
  async generate(kind: Kind): Promise<boolean> {
    const seed = randomSeed();
    const generated = await this.engine.call('generate', { seed, kind, level: null });
    if (!generated.ok) {
      this.notices.say(generated.error.message);
      return false;
    }
    this.open(toText(generated.input));
    this.notices.say(`Generated a ${kind} input from seed ${seed}.`);
    return true;
  }

  /** Gives null if the puzzle has none, or the engine failed. The next call then tries again. */
  async loadTraps(): Promise<Traps | null> {
    if (this.#traps.value === null && this.engine.supplies('traps')) {
      const reply = await this.engine.call('traps', {});
      this.#traps.value = reply.ok ? reply : null;
    }
    return this.#traps.value;
  }

  async openTrap(id: string): Promise<void> {
    const trap = (await this.loadTraps())?.traps.find((each) => each.id === id);
    if (trap !== undefined) {
      this.open(toText(trap.input));
    }
  }

  /** Makes all the traps the input, if the puzzle's format lets one file hold them. */
  async openAllTraps(): Promise<void> {
    const traps = await this.loadTraps();
    if (traps === null) {
      this.notices.say('The traps could not be loaded. Check the connection, and try again.');
    } else if (traps.all !== null && toText(traps.all) !== this.document.input.value) {
      this.open(toText(traps.all));
      this.notices.say('The traps are now the input. Undo brings back what was there.');
    }
  }
}
