import { SvelteMap } from 'svelte/reactivity';

/** How pieces differ from the scene while an event is being shown. */
export class FlatShow<Acting extends object> {
  readonly acting = new SvelteMap<number, Acting>();

  direct(piece: number, change: Acting): void {
    this.acting.set(piece, { ...this.acting.get(piece), ...change });
  }

  /** Clears the stage for the next scene. */
  strike(): void {
    this.acting.clear();
  }
}
