import type { Shared } from '../wire/protocol';

export type Kind = Shared['kind'];

/** What each kind of thing is called, and what a link to it holds. */
export const KINDS: Record<Kind, { title: string; holds: string }> = {
  scenario: { title: 'Scenario', holds: 'the whole scenario: its table, both sides and its rules' },
  house_rules: { title: 'House rules', holds: 'these house rules, with any special rules among them' },
  army: { title: 'Army', holds: 'the army, with any house rules that it needs' },
  special_rule: { title: 'Special rule', holds: 'this one rule, with its numbers as you have set them' },
  campaign: { title: 'Campaign map', holds: 'the map as a war on it begins, and nothing of any war' },
  own_game: { title: 'Game', holds: 'the whole game: its rules, its scenarios and its pictures' },
  game: {
    title: 'Finished game',
    holds: 'the whole game, with every move, every die and all that was hidden',
  },
  example: { title: 'Game from the lab', holds: 'a game that the computer played against itself' },
};
