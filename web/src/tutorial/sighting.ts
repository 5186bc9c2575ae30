/** Finding a lesson's marks on the page. */
import { between, type Point } from '../table/plane';
import type { Cue, Mark } from './marks';

/** Where a mark is, in pixels of the window. */
export interface Spot {
  middle: Point;
  width: number;
  height: number;
  /** The mark itself, or the table that it is on. */
  element: Element;
  onTable: boolean;
}

export interface Sighting {
  cue: Cue;
  at: Spot;
  from: Spot | null;
}

const PLACE = 44;

function spotOf(mark: Mark): Spot | null {
  if ('between' in mark) {
    const [from, to] = mark.between.map(spotOf);
    if (!from || !to) return null;
    return { ...to, middle: between(from.middle, to.middle, mark.share), width: PLACE, height: PLACE };
  }
  if ('inches' in mark) {
    const element = document.querySelector<SVGGElement>('[data-inches]');
    const matrix = element?.getScreenCTM();
    if (!element || !matrix) return null;
    const { x, y } = new DOMPoint(...mark.inches).matrixTransform(matrix);
    const across = 2 * mark.radius * Math.abs(matrix.a);
    return { middle: [x, y], width: across, height: across, element, onTable: true };
  }
  const element = [...document.querySelectorAll(mark.css)].find(
    (found) => (mark.text?.test(found.textContent.trim()) ?? true) && (mark.test?.(found) ?? true),
  );
  if (!element) return null;
  const { x, y, width, height } = element.getBoundingClientRect();
  const onTable = !!element.closest('.table') && !element.closest('button, .callout');
  return { middle: [x + width / 2, y + height / 2], width, height, element, onTable };
}

/** The first cue that fits the page as it now is. */
export function sight(cues: readonly Cue[]): Sighting | null {
  for (const cue of cues) {
    const fits = (!cue.given || spotOf(cue.given)) && !(cue.unless && spotOf(cue.unless));
    const at = fits && spotOf(cue.at);
    if (at) return { cue, at, from: cue.from ? spotOf(cue.from) : null };
  }
  return null;
}

/** False for what has been scrolled or panned away, or lies under a dialog or a bar. */
export function isInView({ middle, element, onTable }: Spot): boolean {
  const uppermost = document.elementFromPoint(...middle);
  return onTable ? !!uppermost?.closest('[role=application]') : element.contains(uppermost);
}
