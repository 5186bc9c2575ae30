import type { Battle, Drawing, PieceScene } from './wire';

/** A piece's drawing, and the user's picture of it if there is one. */
export const looksOf = (
  { scene, pictures }: Pick<Battle, 'scene' | 'pictures'>,
  { kind, side, picture }: Pick<PieceScene, 'kind' | 'side' | 'picture'>,
): { drawing: Drawing; side: number; picture?: string } => ({
  drawing: scene.kinds[kind]?.drawing ?? 'soldier',
  side: side ?? 0,
  picture: picture ? pictures[picture] : undefined,
});
