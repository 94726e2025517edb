// The clock behind every animation. A picture is a function of the position, which lies between
// two whole steps while a move is under way.
import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp } from '../numbers.ts';

/** What there is to play. */
export interface Timeline {
  readonly steps: number;
  /** For the end of a long run: how many steps came before. They are counted, but not played. */
  readonly skipped?: number;
  /** The end at which the picture stands until the user moves the player. */
  readonly restsAt: 'start' | 'end';
  /** The line of the case's answer that belongs to a step, from 0. */
  readonly lineAt?: (step: number) => number;
  /** Each new value starts the animation, unless the user has moved the player. */
  readonly autoplay?: string;
}

const STEPS_A_SECOND = 1.4;
const SINGLE_STEP_SPEED = 2.5;
/** A hidden tab gets no frames, and should not skip ahead when it is shown again. */
const LONGEST_FRAME_MS = 100;

function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export class Player {
  readonly #movedTo = signal<number | null>(null);
  readonly #playing = signal(false);
  readonly #speed = signal(1);

  /** Where the player has been moved to, or null while it rests. */
  readonly movedTo: ReadonlySignal<number | null> = this.#movedTo;
  readonly playing: ReadonlySignal<boolean> = this.#playing;
  readonly speed: ReadonlySignal<number> = this.#speed;
  readonly steps = computed(() => this.timeline.value?.steps ?? 0);

  /** The position to draw, from 0 to `steps`. */
  readonly position = computed(() => {
    const steps = this.steps.value;
    const rest = this.timeline.value?.restsAt === 'end' ? steps : 0;
    return Math.min(steps, this.#movedTo.value ?? rest);
  });

  /** The line of the case's answer that the animation has reached. */
  readonly line = computed(() => {
    return this.timeline.value?.lineAt?.(Math.round(this.position.value)) ?? null;
  });

  /** The whole step that a move is heading for. */
  #target: number | null = null;
  #frame = 0;

  /** `timeline` is null while the picture has no animation. */
  constructor(readonly timeline: ReadonlySignal<Timeline | null>) {
    computed(() => timeline.value?.autoplay).subscribe((autoplay) => {
      if (autoplay !== undefined && this.#movedTo.value === null) {
        this.#playFrom(0);
      }
    });
  }

  /** Stops at a step. Null returns the picture to its resting place. */
  seek(step: number | null): void {
    cancelAnimationFrame(this.#frame);
    this.#target = null;
    batch(() => {
      this.#playing.value = false;
      this.#movedTo.value = step;
    });
  }

  /** At the end, it starts over. */
  play(): void {
    const position = this.position.value;
    this.#playFrom(position === this.steps.value ? 0 : position);
  }

  /** Stops on a whole step. */
  pause(): void {
    const position = this.#movedTo.value;
    this.seek(position === null ? null : Math.round(position));
  }

  /** The step that is shown, or that a move is heading for, so that quick presses add up. */
  get destination(): number {
    const nearest = Math.round(this.position.value);
    return this.#playing.value ? nearest : (this.#target ?? nearest);
  }

  step(direction: 1 | -1): void {
    const from = this.destination;
    this.glide(from, clamp(from + direction, 0, this.steps.value));
  }

  /** Animates one short move. A game, which has no timeline, draws it from `movedTo`. */
  glide(from: number, to: number): void {
    if (prefersReducedMotion()) {
      this.seek(to);
    } else {
      this.#travel(from, to, () => SINGLE_STEP_SPEED);
    }
  }

  setSpeed(speed: number): void {
    this.#speed.value = speed;
  }

  #playFrom(position: number): void {
    this.#travel(position, this.steps.value, () => this.#speed.value);
    this.#playing.value = true;
  }

  #travel(from: number, to: number, speed: () => number): void {
    this.seek(from);
    this.#target = to;
    const wholeStepsOnly = prefersReducedMotion();
    let travelled = 0;
    let lastTime = performance.now();

    const tick = (time: number): void => {
      const seconds = clamp(time - lastTime, 0, LONGEST_FRAME_MS) / 1000;
      lastTime = time;
      travelled += seconds * STEPS_A_SECOND * speed();
      if (travelled >= Math.abs(to - from)) {
        this.seek(to);
        return;
      }
      const distance = wholeStepsOnly ? Math.floor(travelled) : travelled;
      this.#movedTo.value = from + Math.sign(to - from) * distance;
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
  }
}
