import { stands, type Placed } from '../../table/pieces';
import { bounds, contains, distance, type Point } from '../../table/plane';
import { HEIGHTS, LYING, type Layout, type Projection } from './layout';
import { outlineOf } from '../../table/bases';
import { carry, lean, under } from './space';
import type { UnitScene } from './wire';

/** The pixel over a unit's heads where its name hangs, or null if it is behind the camera. */
export function tagOf(unit: UnitScene, project: Projection): Point | null {
  const tops = stands(unit) ? outlineOf(unit).map((corner) => project([...corner, HEIGHTS.horse])) : [];
  if (!tops.length || tops.some(([, , scale]) => !scale)) return null;
  const { low, middle } = bounds(tops.map(under));
  return [middle[0], low[1] - 12];
}

/**
 * The unit under a pixel: by its figures as they stand up on the screen, by its ground, or by its tag.
 * The keyboard's cursor is `exact`, and can point at the floor under a tag.
 */
export function unitAt(
  pixel: Point,
  { slop, exact = false }: { slop: number; exact?: boolean },
  { scene, figures }: Layout,
  project: Projection,
): Placed<UnitScene> | undefined {
  const gaps = figures
    .filter(({ pose }) => lean(pose) <= LYING)
    .map(({ unit, pose, casting }) => {
      const [x, y, scale] = project(carry(pose, [0, 0, HEIGHTS[casting.cutout] / 2]));
      return { unit, gap: scale ? distance(pixel, [x, y]) - scale * 1.5 : Infinity };
    });
  const standing = scene.pieces.filter(stands);
  const [nearest] = gaps.toSorted((a, b) => a.gap - b.gap);
  if (nearest && nearest.gap <= slop / 2) return standing.find(({ id }) => id === nearest.unit);
  return standing.find((unit) => {
    const tag = tagOf(unit, project);
    if (!tag) return false;
    const onTag = !exact && Math.abs(pixel[0] - tag[0]) < 20 && Math.abs(pixel[1] - tag[1]) < 11;
    return (
      onTag ||
      contains(
        outlineOf(unit).map((corner) => under(project([...corner, 0]))),
        pixel,
      )
    );
  });
}
