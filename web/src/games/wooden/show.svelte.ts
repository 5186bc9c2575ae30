import { Clock } from '../../play/clock';
import type { Point } from '../../table/plane';
import { STILL, type Ball, type Motion } from './layout';
import { screen } from './toss/screening';
import type { Verdict } from './toss/verdict';
import type { Scene, Side, Text, Toss } from './wire';

/** What the camera should have in view. Without a heading or a pitch it keeps the player's. */
export interface Look {
  points: readonly Point[];
  milliseconds: number;
  heading?: number;
  pitch?: number;
}

interface Roll {
  who: Text;
  side: Side;
  dice: readonly number[];
  needs: number;
  result: string;
}

/** All that is on show for the moment and is not in the scene. */
export class Show {
  /** The scene that is being acted on. Once the game has moved past it, the rest is stale. */
  scene = $state.raw<Scene | null>(null);
  motion = $state.raw<Motion>(STILL);
  balls = $state.raw<Ball[]>([]);
  batons = $state.raw<[Point, Point][]>([]);
  look = $state.raw<Look | null>(null);
  verdict = $state.raw<Verdict | null>(null);
  faults = $state.raw<{ at: Point; words: string }[]>([]);
  rolls = $state.raw<Roll[]>([]);
  shout = $state.raw<{ at: Point; words: string } | null>(null);
  /** The clock of a replay that is running. It is the viewer's own, so it runs with animation off too. */
  replaying = $state.raw<Clock | null>(null);

  begin(scene: Scene | null): void {
    this.replaying?.hurry();
    [this.scene, this.motion, this.replaying, this.verdict, this.shout] = [scene, STILL, null, null, null];
    [this.balls, this.batons, this.faults, this.rolls] = [[], [], [], []];
  }

  async replay(toss: Toss): Promise<void> {
    const film = await toss.film();
    if (!film || this.replaying) return;
    this.begin(toss.before);
    const clock = (this.replaying = new Clock(() => 1));
    await screen(this, clock, { ...toss, film }, 'replay');
    if (this.replaying !== clock) return;
    this.begin(null);
    this.look = null;
  }
}
