// Ready-made inputs: the opening example, the traps, and generated ones.
import { computed, signal } from '@preact/signals';
import type { Document } from '../document/document.ts';
import { type Kind, type PuzzleId, randomSeed, type Traps, toText } from '../engine/api.ts';
import type { PuzzleEngine } from '../engine/puzzle-engine.ts';
import type { Judge } from './judge.ts';
import type { Notices } from './notices.ts';

export class Examples {
  readonly #trapsByAlias = signal<Readonly<Record<string, Traps>>>({});

  /** The chosen judge's traps, and then some generated inputs. Null until `loadTraps` has succeeded. */
  readonly traps = computed(() => this.#trapsByAlias.value[this.judge.alias.value] ?? null);

  constructor(
    private readonly document: Document,
    private readonly judge: Judge,
    private readonly engine: PuzzleEngine<PuzzleId>,
    private readonly notices: Notices,
  ) {}

  /** `name` is for its draft, should the user edit it. */
  open(input: string, name?: string): void {
    this.document.replace({ input, output: '' }, 'example', name);
  }

  /** Gives false, after a notice, if no input could be made. */
  async generate(kind: Kind): Promise<boolean> {
    const seed = randomSeed();
    const request = { puzzle: this.judge.alias.value, seed, kind, level: null };
    const generated = await this.engine.client.call('generate', request);
    if (!generated.ok) {
      this.notices.say(generated.error.message);
      return false;
    }
    this.open(toText(generated.input), `Generated ${kind} input`);
    this.notices.say(`Generated a ${kind} input from seed ${seed}.`);
    return true;
  }

  /** Gives null if the puzzle has none, or the engine failed. The next call then tries again. */
  async loadTraps(alias = this.judge.alias.value): Promise<Traps | null> {
    if (!(alias in this.#trapsByAlias.value) && this.engine.supplies('traps')) {
      const reply = await this.engine.client.call('traps', { puzzle: alias, withGenerated: true });
      if (reply.ok) {
        this.#trapsByAlias.value = { ...this.#trapsByAlias.value, [alias]: reply };
      }
    }
    return this.#trapsByAlias.value[alias] ?? null;
  }

  /** A lesson may name any of the puzzle's traps, even one that the chosen judge would not send. */
  async openTrap(id: string): Promise<void> {
    const trap = (await this.loadTraps(this.engine.puzzle))?.traps.find((each) => each.id === id);
    if (trap !== undefined) {
      this.open(toText(trap.input), trap.name);
    }
  }
}
