import type { Army, Piece } from '../wire';

/** One unit of a list that is being written. */
export interface Recruit {
  /** Tells it from its like while the list changes. */
  id: number;
  troop: string;
  name: string;
  commander: string | null;
  /** Spells that a file named. They are kept, so that the server can say why they are not allowed. */
  scrolls?: string[];
}

const COMMANDERS = ['Lady Maren', 'Sir Edric', 'Old Tam', 'Brenna the Bold', 'Captain Oswin', 'Dame Ysolt'];

/** An army as it is being built. What it costs, and whether it is legal, is for the server to say. */
export class Draft {
  name = $state('');
  units = $state<Recruit[]>([]);
  orders = $state(0);
  #next = 0;

  constructor(army?: Army) {
    if (army) this.load(army);
  }

  load(army: Army): void {
    this.name = army.name ?? '';
    this.orders = army.scroll_orders ?? 0;
    this.units = army.pieces.flatMap(({ troop, name = '', commander = null, count = 1, scrolls }) =>
      Array.from({ length: count }, (_, i) => ({
        id: this.#next++,
        troop,
        name,
        commander: i ? null : commander,
        scrolls: i ? undefined : scrolls,
      })),
    );
  }

  /** The first unit comes with the commander that every army must have. */
  add(troop: string): void {
    this.units.push({
      id: this.#next++,
      troop,
      name: '',
      commander: this.units.length ? null : this.#freshName(),
    });
  }

  remove(unit: Recruit): void {
    this.units = this.units.filter(({ id }) => id !== unit.id);
  }

  toggleCommander(unit: Recruit): void {
    unit.commander = unit.commander === null ? this.#freshName() : null;
    unit.scrolls = undefined;
  }

  get army(): Army {
    const piece = ({ troop, name, commander, scrolls }: Recruit): Piece => ({
      troop,
      name: name.trim() || undefined,
      commander: commander?.trim(),
      scrolls: scrolls && [...scrolls],
    });
    return { name: this.name.trim() || undefined, scroll_orders: this.orders, pieces: this.units.map(piece) };
  }

  #freshName(): string {
    return COMMANDERS.find((name) => this.units.every(({ commander }) => commander !== name)) ?? 'Captain';
  }
}
