// Node's EventEmitter.
import type { Callback } from './timers.ts';

export class Emitter {
  listeners: Partial<Record<string, Callback[]>> = {};

  on(event: string, listener: Callback): this {
    this.listeners[event] = [...(this.listeners[event] ?? []), listener];
    return this;
  }

  off(event: string, listener: Callback): this {
    this.listeners[event] = this.listeners[event]?.filter((each) => each !== listener);
    return this;
  }

  once(event: string, listener: Callback): this {
    const first: Callback = (...values) => {
      this.off(event, first);
      listener(...values);
    };
    return this.on(event, first);
  }

  emit(event: string, ...values: unknown[]): void {
    for (const listener of this.listeners[event] ?? []) {
      listener(...values);
    }
  }
}

const { on, off } = Emitter.prototype;
Object.assign(Emitter.prototype, { addListener: on, removeListener: off });
