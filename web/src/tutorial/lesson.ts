import type { Wire } from '../play/panel';
import type { NewGame, Text } from '../wire/protocol';
import type { Cue } from './marks';

/** A game's first battle, as the default export of its `lesson.ts`. The learner has the first side. */
export interface Lesson<W extends Wire> {
  /** The content of a scenario file. */
  scenario: Record<string, unknown>;
  opponent: string;
  /** Kind dice for those who do as they are told. No step may count on them. */
  seed: number;
  /** The card shows the first that is still open and has something to say. */
  steps: Step<W>[];
  /** For any decision that no step speaks of. It leads on to the steps that are left. */
  meanwhile(story: Story<W>): Promise<Advice<W>>;
  /** The full game that is offered at the end, and what is new in it. */
  sequel: { scenario: string; text: string };
}

/** All that a lesson judges by. It holds no rules: what can be done, it asks the server. */
export interface Story<W extends Wire> {
  scene: W['scene'];
  /** All that has happened and has not been undone, oldest first. */
  events: readonly W['event'][];
  isOver: boolean;
  preview(query: W['query']): Promise<W['preview'] | null>;
  /** "Click" or "Tap". */
  tap: string;
}

export interface Step<W extends Wire> {
  key: string;
  /** Its name among the things to be learnt. Without one it is an aside, and the lesson can end without it. */
  goal?: string;
  /** Whether the player has done it. A step without this is only to be read. */
  done?(story: Story<W>): boolean;
  /** Whether it can no longer be done, as when the unit for it has been lost. */
  lost?(story: Story<W>): boolean;
  /** Null if this is not the moment. */
  advise(story: Story<W>): Advice<W> | null | Promise<Advice<W> | null>;
}

export interface Advice<W extends Wire> {
  title: string;
  rule: string;
  text: Text;
  /** How to do it, the last stage first. The first that fits the page is shown. */
  cues?: Cue[];
  /** What following the cues would send. */
  action?: W['action'] | null;
}

/** The steps that the player has put behind them without doing anything on the table. */
export interface Passed {
  read: string[];
  skipped: string[];
}

export interface Goal {
  key: string;
  name: string;
  state: 'open' | 'learnt' | 'missed';
}

export type Card<W extends Wire> =
  | { type: 'note' | 'task'; key: string; advice: Advice<W> }
  /** The goals that are left are waiting for their moment. */
  | { type: 'meanwhile'; advice: Advice<W> }
  | { type: 'end' };

export function newGameOf({ scenario, opponent, seed }: Lesson<Wire>): NewGame {
  return { battle: { scenario }, seats: [{ kind: 'person' }, { kind: 'computer', player: opponent }], seed };
}

function stateOf<W extends Wire>(step: Step<W>, story: Story<W>, { read, skipped }: Passed): Goal['state'] {
  if (step.done?.(story) ?? read.includes(step.key)) return 'learnt';
  return skipped.includes(step.key) || step.lost?.(story) ? 'missed' : 'open';
}

export function goalsOf<W extends Wire>({ steps }: Lesson<W>, story: Story<W>, passed: Passed): Goal[] {
  return steps.flatMap((step) =>
    step.goal ? [{ key: step.key, name: step.goal, state: stateOf(step, story, passed) }] : [],
  );
}

/** What to tell a player who is to decide, or whose game is over. */
export async function cardOf<W extends Wire>(
  lesson: Lesson<W>,
  story: Story<W>,
  passed: Passed,
): Promise<Card<W>> {
  const open = lesson.steps.filter((step) => stateOf(step, story, passed) === 'open');
  for (const step of open) {
    const advice = story.isOver && step.done ? null : await step.advise(story);
    if (advice) return { type: step.done ? 'task' : 'note', key: step.key, advice };
  }
  const hasMore = !story.isOver && open.some(({ goal }) => goal);
  return hasMore ? { type: 'meanwhile', advice: await lesson.meanwhile(story) } : { type: 'end' };
}
