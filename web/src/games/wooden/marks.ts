/** What is chalked on the floor, as plain shapes that both views draw. */

import { stands } from '../../table/pieces';
import { bounds, box, circle, distance, type Point } from '../../table/plane';
import type { WoodenHand } from './hand.svelte';
import { placed, type PlacedFigure } from './layout';
import { outlineOf, seenFrom } from '../../table/bases';
import { arc, under } from './space';
import type { Thrower } from './toss/thrower.svelte';
import type { Move, Scene, Wedge } from './wire';

export interface Chalk {
  line: readonly Point[];
  colour: string;
  /** A line, and not an outline. */
  open?: boolean;
  /** How strongly the inside is tinted, from 0 to 1. */
  tint?: number;
  /** In pixels. */
  weight?: number;
  dashed?: boolean;
}

export interface Markings {
  chalk: Chalk[];
  batons: [Point, Point][];
  ghosts: PlacedFigure[];
  refused: boolean;
}

const WHITE = '#fffbe8';
const READY = '#ffe14d';
const FIRE = '#c2310f';
const SPECIAL = '#8a3fd0';
const GOAL = '#1e7a46';
const SIDES = ['#1f55b5', '#c42a1e'] as const;

const edgeOf = ({ width, depth }: Scene): Point[] => box([0, 0], [width, depth]);

function sector({ from, facing, half }: Wedge, radius: number): Point[] {
  return [from, ...arc(from, radius, facing - half, facing + half)];
}

/** The ground that both armies and what they are fighting for take up. */
export function armiesOf(scene: Scene): Point[] {
  const ground = scene.pieces.filter(stands).flatMap((unit) => outlineOf(unit, 2));
  return scene.turn && ground.length ? [...ground, ...scene.goals.map(({ at }) => at)] : edgeOf(scene);
}

/** The edge of the battlefield, and what there is to capture. */
export function landmarks(scene: Scene): Chalk[] {
  const marks: Chalk[] = [{ line: edgeOf(scene), colour: '#f6ecd0', weight: 3 }];
  for (const { outline, flag_of: side, at, touched_by: touched, contest_distance: contest } of scene.goals) {
    const colour = side === null ? GOAL : SIDES[side];
    marks.push({ line: outline, colour, tint: 0.3 });
    if (side === null || !touched.includes(true)) continue;
    marks.push({
      line: circle(at, contest + distance(at, outline[0] ?? at)),
      colour,
      dashed: true,
      tint: 0.08,
    });
  }
  const { turn, deciding: side } = scene;
  if (!turn && side !== null)
    marks.push({ line: scene.sides[side].zone, colour: SIDES[side], tint: 0.14, dashed: true });
  return marks;
}

function aiming({ firing, shot, middle, target }: Thrower, { width, depth, pieces }: Scene): Chalk[] {
  const far = Math.hypot(width, depth);
  const marks = firing.arcs.map((wedge): Chalk => ({
    line: sector(wedge, far),
    colour: WHITE,
    tint: 0.16,
    weight: 1.5,
  }));
  const struck = pieces[shot?.target ?? target ?? -1];
  if (stands(struck)) marks.push({ line: outlineOf(struck, 1), colour: FIRE, tint: 0.22 });
  if (!shot?.scatter) return marks;
  // Where the first bounce falls two times in three, and the lane that the ball runs on down.
  const { near, far: long, degrees } = shot.scatter;
  const [left, right] = [shot.aim.direction - degrees, shot.aim.direction + degrees];
  for (const hand of shot.paths.map((path) => under(path[0] ?? middle))) {
    const band = (from: number, to: number) => [
      ...arc(hand, from, left, right),
      ...arc(hand, to, right, left),
    ];
    marks.push({ line: band(long, far), colour: READY, tint: 0.26, weight: 0 });
    marks.push({ line: band(near, long), colour: READY, tint: 0.6, weight: 0 });
  }
  return marks;
}

/** The rectangle that a ghost's figures stand in. */
function footprint({ figures, to: at, facing }: Move): Point[] {
  const { low, high, middle } = bounds(figures.map(({ pose }) => seenFrom({ at, facing }, under(pose))));
  return outlineOf({ at, facing, base: { width: high[0] - low[0], depth: high[1] - low[1], middle } }, 1.5);
}

function planning(hand: WoodenHand, scene: Scene): Chalk[] {
  const { selected, choices, ghost, formation } = hand;
  const marks: Chalk[] = [];
  const far = Math.hypot(scene.width, scene.depth);
  const arcs = ghost ? (ghost.fire_arc ? [ghost.fire_arc] : []) : (choices?.firing?.arcs ?? []);
  for (const wedge of arcs)
    marks.push({ line: sector(wedge, far), colour: FIRE, tint: 0.06, weight: 1.2, dashed: true });

  const at = hand.asked === 'may_fire' && selected?.ready ? undefined : selected?.at;
  for (const reach of choices?.reaches ?? []) {
    const chosen = reach.formation === formation;
    if (at && reach.distance)
      marks.push({
        line: circle(at, reach.distance),
        colour: WHITE,
        tint: chosen ? 0.16 : 0,
        weight: chosen ? 2 : 1,
        dashed: !chosen,
      });
  }
  for (const { outline } of hand.special.preview?.areas ?? [])
    marks.push({ line: outline, colour: SPECIAL, tint: 0.1 });
  const targets = [
    ...(choices?.firing?.targets.map(({ unit }) => unit) ?? []),
    ...hand.moves.map(({ melee }) => melee?.target),
  ];
  for (const unit of scene.pieces.filter(stands)) {
    const line = outlineOf(unit, 1);
    if (hand.special.choiceOf(unit)) marks.push({ line, colour: SPECIAL, tint: 0.4, weight: 3 });
    else if (unit.id === selected?.id)
      marks.push({ line, colour: hand.commands(unit) ? READY : WHITE, tint: 0.5, weight: 3 });
    else if (hand.commands(unit)) marks.push({ line, colour: READY, tint: 0.15 });
    else if (targets.includes(unit.id)) marks.push({ line, colour: FIRE, tint: 0.18 });
  }
  if (ghost) marks.push({ line: footprint(ghost), colour: hand.refusal ? FIRE : WHITE, tint: 0.45 });
  if (ghost && ghost.path.length > 1)
    marks.push({ line: ghost.path, open: true, colour: hand.refusal ? FIRE : WHITE, dashed: true });
  return marks;
}

export function markingsOf(hand: WoodenHand, scene: Scene): Markings {
  const { thrower } = hand;
  const ghost = thrower ? null : hand.ghost;
  return {
    chalk: [...landmarks(scene), ...(thrower ? aiming(thrower, scene) : planning(hand, scene))],
    batons: ghost?.batons ?? [],
    ghosts: ghost?.figures.flatMap(({ figure, pose }) => placed(scene, figure, pose)) ?? [],
    refused: !!ghost && !!hand.refusal,
  };
}
