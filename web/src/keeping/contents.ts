import type { Contents } from '../wire/protocol';
import { count } from '../words/numbers';

export const isEmpty = ({ games, campaigns, files }: Contents): boolean => games + campaigns + files === 0;

/** Such as "3 games and 1 workshop file". */
export function inWords({ games, campaigns, files }: Contents): string {
  const parts = [
    games && count(games, 'game'),
    campaigns && count(campaigns, 'campaign'),
    files && count(files, 'workshop file'),
  ];
  return new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== 0)) || 'nothing';
}
