import type { Picker } from '../../../table/special/picker.svelte';
import type { Action, Card, Report, Scene, Unit, UnitId } from '../wire';
import { spellOf } from '../lookup';

/** A scroll that has been picked up. */
export interface Reading {
  commander: UnitId;
  spell: string;
  targets: Card['targets'];
}

/** What the taps on the armies have come to so far. A new one is made at each step of the battle. */
export class Taps {
  attacker = $state<UnitId | null>(null);
  target = $state<UnitId | null>(null);
  cover = $state(false);
  flank = $state(false);
  reading = $state.raw<Reading | null>(null);
  /** The friends who were near a unit that is lost. */
  near = $state.raw<UnitId[]>([]);

  constructor(
    private readonly scene: Scene,
    private readonly act: (action: Action) => unknown,
    readonly special: Picker,
  ) {}

  get #effect() {
    return spellOf(this.scene, this.reading?.spell ?? null)?.effect;
  }

  /** The attack that is ready to be made. */
  get attack(): Report | null {
    const { attacker: unit, target, cover, flank, reading } = this;
    if (unit === null || target === null) return null;
    return { type: 'attack', unit, target, cover, flank, scroll: reading?.spell };
  }

  /** Whether a tap on the unit would mean anything. */
  invites({ id, side, ready, status }: Unit): boolean {
    const { ask, go } = this.scene;
    const { reading, attacker } = this;
    if (this.special.order) return !!this.special.choiceOf({ id });
    if (status !== 'standing') return false;
    if (reading) return reading.targets.includes(id) || (this.#effect === 'swap' && attacker !== null);
    if (ask?.type === 'panic') return ask.units.includes(id);
    if (ask?.type === 'shoot' || ask?.type === 'strike') return side === go ? ready : attacker !== null;
    return ask?.type === 'test' && ready;
  }

  isChosen(id: UnitId): boolean {
    return this.special.actor === id || this.attacker === id || this.target === id || this.near.includes(id);
  }

  read(reading: Reading): void {
    this.clear();
    this.reading = reading;
    if (this.#effect === 'fireball') this.attacker = reading.commander;
  }

  /** Starts on a unit's special action. */
  begin(action: string, unit: UnitId): void {
    this.clear();
    this.special.begin(action, unit);
  }

  clear(): void {
    [this.attacker, this.target, this.reading, this.cover, this.flank] = [null, null, null, false, false];
  }

  tap({ id, side }: Unit): void {
    const { reading, scene } = this;
    if (this.special.order) this.special.takePiece({ id });
    else if (reading && this.#effect !== 'fireball') this.#cast(reading, id);
    else if (scene.ask?.type === 'panic')
      this.near = this.near.includes(id) ? this.near.filter((other) => other !== id) : [...this.near, id];
    else if (scene.ask?.type === 'test') this.act({ type: 'test', unit: id });
    else if (side !== scene.go) this.target = id;
    else if (this.attacker === id) this.clear();
    else this.attacker = id;
  }

  /** A swap takes two taps: the friend, and then the other. */
  #cast({ commander, spell }: Reading, id: UnitId): void {
    if (this.#effect !== 'swap') this.act({ type: 'cast', commander, spell, target: id });
    else if (this.attacker === null || this.attacker === id)
      this.attacker = this.attacker === null ? id : null;
    else this.act({ type: 'cast', commander, spell, target: this.attacker, swap: { other: id } });
  }
}
