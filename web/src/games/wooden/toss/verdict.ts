import type { Event, Scene, Text } from '../wire';

/** What a toss came to, for the banner and the list of replays. */
export interface Verdict {
  tone: 'hit' | 'miss' | 'fault';
  title: string;
  why: Text;
  rule: string;
}

const FOUL = 'The ball must bounce before it hits anyone.';
const BOUNCE_BACK = 'A ball that comes back off the wall is out of play.';

/** The unit that made a toss, by the events of its landing. */
export const throwerOf = (events: readonly Event[]): number | undefined =>
  events.flatMap((event) => ('by' in event ? event.by : 'unit' in event ? event.unit : []))[0];

export function verdictOf(events: readonly Event[], { pieces: units }: Pick<Scene, 'pieces'>): Verdict {
  const felled = events.filter((event) => event.type === 'felled');
  const [foul, back] = ['foul', 'bounce_back'].map((type) => events.some((event) => event.type === type));
  if (felled.length) {
    const count = felled.reduce((sum, event) => sum + event.felled.length, 0);
    const tally = felled.flatMap(({ by, unit, felled }, index): Text => {
      const { name = '', side = null } = units[unit] ?? {};
      const own = side === units[by]?.side ? ', on its own side' : '';
      return [`${index ? ', and ' : ''}${felled.length} of `, { name, side }, own];
    });
    const also = foul ? ' Another ball was a foul.' : back ? ' The bounce-back does not count.' : '';
    return { tone: 'hit', title: `${count} down!`, why: [...tally, `.${also}`], rule: 'W12' };
  }
  if (foul) return { tone: 'fault', title: 'Foul!', why: [FOUL], rule: 'W10' };
  if (back) return { tone: 'fault', title: 'Bounce-back', why: [BOUNCE_BACK], rule: 'W11' };
  const wobbled = events.some((event) => event.type === 'missed' && event.shoved > 0);
  return { tone: 'miss', title: wobbled ? 'Only a wobble' : 'Missed', why: ['Nobody fell.'], rule: 'W12' };
}
