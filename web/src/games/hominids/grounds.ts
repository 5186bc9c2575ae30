import type { GroundName } from '../../table/grounds';
import type { Ground } from './wire';

export const GROUNDS: Record<Ground, GroundName> = {
  grass: 'savanna',
  jungle: 'jungle',
  forest: 'meadow',
  wasteland: 'ash',
};
