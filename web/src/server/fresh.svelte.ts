import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { Failure } from './request';

/** An answer that another tab can put out of date. The last one stays on show while the next is fetched. */
export class Fresh<Answer> {
  value = $state.raw<Answer>();
  failure = $state.raw<Failure | null>(null);
  #asked = 0;

  constructor(private readonly ask: () => Promise<Answer>) {}

  readonly refresh = async (): Promise<void> => {
    const turn = ++this.#asked;
    try {
      const value = await untrack(this.ask);
      if (turn === this.#asked) [this.value, this.failure] = [value, null];
    } catch (error) {
      if (turn === this.#asked) this.failure = Failure.of(error);
    }
  };

  /** Asks now, and whenever the user comes back to this tab. Call it as a component is made. */
  follow(): this {
    void this.refresh();
    $effect(() => onReturn(this.refresh));
    return this;
  }
}

/** Hears when this tab is shown again, or its window is focused. Returns how to stop. */
export function onReturn(hear: () => unknown): () => void {
  const stops = [
    on(window, 'focus', hear),
    on(document, 'visibilitychange', () => document.hidden || hear()),
  ];
  return () => stops.forEach((stop) => stop());
}
