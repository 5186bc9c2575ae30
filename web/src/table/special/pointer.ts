import type { SpecialPick } from '../../wire/tabletop';
import { plain } from '../../words/plain';
import { nearest } from '../bases';
import type { Stop } from '../cursor.svelte';
import type { GestureHandler, Touch } from '../gestures';
import { isPlaced, type Piece } from '../pieces';
import { distance } from '../plane';
import { isSamePick, type Picker } from './picker.svelte';
import { oddsInBrief } from './words';

/** Inches that one of the fallen may sprawl beyond its base. */
const SPRAWL = 0.6;

/** Turns gestures on a table into picks, while a special rule's action or question is being chosen. */
export class Pointer implements GestureHandler {
  constructor(
    private readonly picker: Picker,
    private readonly pieceAt: (touch: Touch) => Piece | undefined,
  ) {}

  /** Each choice that is on the table. */
  get stops(): Stop[] {
    return this.picker.choices.flatMap((choice) => {
      const at = this.picker.placeOf(choice.pick);
      return at ? [{ at, label: [plain(choice.text), ...oddsInBrief(choice)].join('. ') }] : [];
    });
  }

  point(touch: Touch | null): void {
    const { picker } = this;
    if (picker.isHeld && (!touch || this.#isOnHeld(touch, 14))) return;
    const pick = touch ? this.#pickAt(touch) : undefined;
    if (pick === undefined) picker.drop();
    else if (!isSamePick(pick, picker.tried?.pick)) picker.consider(pick);
  }

  tap(touch: Touch): void {
    const { picker } = this;
    picker.whenReady(() => {
      const held = picker.isHeld ? picker.tried?.pick : undefined;
      const isNearHeld = picker.wants === 'place' && touch.device === 'touch' && this.#isOnHeld(touch, 1.2);
      const pick = isNearHeld ? held : this.#pickAt(touch);
      if (pick === undefined) return picker.drop();
      const leadsOn = picker.choices.some((choice) => isSamePick(choice.pick, pick) && !choice.action);
      // A finger cannot hover, so its first tap shows and its second does.
      if (touch.device === 'touch' && !leadsOn && !isSamePick(pick, held)) picker.consider(pick, true);
      else void picker.take(pick);
    });
  }

  cancel(): void {
    this.picker.back();
  }

  #isOnHeld({ at, slop, device }: Touch, slops: number): boolean {
    const { isHeld, tried } = this.picker;
    const place = isHeld && tried && device !== 'keyboard' && this.picker.placeOf(tried.pick);
    return !!place && distance(place, at) <= slop * slops;
  }

  #pickAt(touch: Touch): SpecialPick | undefined {
    const { picker } = this;
    if (picker.wants === 'place') {
      const spots = picker.spots.map((at) => ({ at, facing: 0, base: 0 }));
      return nearest(spots, touch.at, touch.slop)?.at ?? touch.at;
    }
    if (picker.wants !== 'piece') return undefined;
    // One that may be chosen comes first, since the living stand over the fallen.
    const fallen = picker.scene.pieces.filter(isPlaced).filter(({ status }) => status === 'fallen');
    const among = (pieces: typeof fallen) => nearest(pieces, touch.at, touch.slop + SPRAWL);
    const there = [
      this.pieceAt(touch),
      among(fallen.filter((piece) => picker.choiceOf(piece))),
      among(fallen),
    ];
    return (there.find((piece) => piece && picker.choiceOf(piece)) ?? there.find((piece) => piece))?.id;
  }
}
