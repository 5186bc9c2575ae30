import type { Enquiry, Experiment, PlayerCard } from '../wire/protocol';

export type Question = Enquiry['type'];

/** How many games to play, and what the form calls that. */
interface Care {
  label: string;
  options: Pick<Experiment, 'games' | 'precision'>;
}

const games = (name: string, games: number): Care => ({
  label: `${name}: ${games.toLocaleString('en')} games`,
  options: { games },
});

const USUAL = [games('A glance', 100), games('A fair idea', 1000)];
const TO_A_POINT: Care = { label: 'Sure, to 1 game in 100', options: { precision: 0.01 } };

interface Asking {
  title: string;
  text: string;
  /** What the button says. */
  verb: string;
  cares: Care[];
}

export const QUESTIONS: Record<Question, Asking> = {
  playtest: {
    title: 'Is it fair?',
    text: 'Who wins, how long it takes, and what each piece and rule does.',
    verb: 'Playtest it',
    cares: [...USUAL, TO_A_POINT],
  },
  compare: {
    title: 'What does a change do?',
    text: 'The same games with and without a house rule, or of two scenarios.',
    verb: 'Compare them',
    cares: [...USUAL, TO_A_POINT],
  },
  sweep: {
    title: 'Which value is right?',
    text: 'Try several values of a rule, an army’s size or its budget.',
    verb: 'Try each value',
    cares: [...USUAL, TO_A_POINT],
  },
  balance: {
    title: 'What would make it even?',
    text: 'Search for the value that favours neither side.',
    verb: 'Find the value',
    cares: [...USUAL, TO_A_POINT],
  },
  worth: {
    title: 'Are the points right?',
    text: 'What each troop type is really worth, from battles of random armies.',
    verb: 'Price them',
    cares: [games('A glance', 3000), games('A fair idea', 10_000), games('Sure', 100_000)],
  },
  ladder: {
    title: 'Does skill matter?',
    text: 'Pit stronger computer players against weaker ones.',
    verb: 'Let them fight',
    cares: [games('A glance', 40), games('A fair idea', 200), games('Sure', 2000)],
  },
};

/** A player that looks ahead is given a fixed effort, so that a run is quick and can be repeated. */
const EFFORTS: Record<string, number[]> = { search: [10, 100, 1000], bold: [100], wary: [100], expert: [] };

export const SKILL_LADDER = ['random', 'drill', 'search:100'];

export function labPlayers(players: readonly PlayerCard[]): PlayerCard[] {
  return players.flatMap(
    ({ name, text }) =>
      EFFORTS[name]?.map((effort) => ({
        name: `${name}:${effort}`,
        text: `Looks ahead, with ${effort} trial plays for each decision`,
      })) ?? [{ name, text }],
  );
}
