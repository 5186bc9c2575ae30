import { MediaQuery } from 'svelte/reactivity';
import { formatLength, type Scale } from './lengths';
import { PACES, parsePreferences, type Pace, type Preferences } from './preferences';
import { recall, remember } from './storage';

class Settings {
  #chosen = $state.raw(parsePreferences(recall('settings')));
  #reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');

  get scale(): Scale {
    return this.#chosen.scale;
  }
  set scale(scale: Scale) {
    this.#choose({ scale });
  }

  get pace(): Pace {
    return this.#chosen.pace ?? (this.#reducedMotion.current ? 'off' : 'normal');
  }
  set pace(pace: Pace) {
    this.#choose({ pace });
  }

  /** What to divide an animation's duration by; infinite when animation is off. */
  get speed(): number {
    return PACES[this.pace];
  }

  #choose(change: Partial<Preferences>): void {
    this.#chosen = { ...this.#chosen, ...change };
    remember('settings', JSON.stringify(this.#chosen));
  }
}

export const settings = new Settings();

/** A length as this player wants it shown. Every length on the screen goes through this. */
export const length = (inches: number): string => formatLength(inches, settings.scale);
