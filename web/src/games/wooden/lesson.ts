/** The first game: one unit tosses, one moves, and one forms column and charges home in the next turn. */
import { distance, toward } from '../../table/plane';
import type { Advice, Lesson, Story } from '../../tutorial/lesson';
import { finishing, picking, unitMark, type Cue, type Mark } from '../../tutorial/marks';
import { bold, say, who } from '../../tutorial/wording';
import { verdictOf } from './toss/verdict';
import type { Event, Formation, Preview, Scene, Types, UnitScene } from './wire';

type Fight = Story<Types>;
type How = Pick<Advice<Types>, 'cues' | 'action'>;

const scenario = {
  game: 'wooden',
  name: 'Lesson: First toss',
  table: { width: 56, depth: 66 },
  rules: { turn_limit: 6, break_at: 0.25 },
  sides: [
    {
      name: 'Blue',
      flag: [28, 3],
      hand: 'marksman',
      pieces: [
        { name: 'Fusiliers', troop: 'infantry', figures: 10, at: [26, 22], facing: 0 },
        { name: 'Voltigeurs', troop: 'infantry', figures: 8, at: [9, 12], facing: 0 },
        { name: 'Grenadiers', troop: 'infantry', figures: 16, at: [44, 10], facing: 0 },
      ],
    },
    {
      name: 'Red',
      flag: [28, 63],
      hand: 'shaky',
      pieces: [
        { name: 'Militia', troop: 'infantry', figures: 16, at: [26, 46], facing: 180, formation: 'column' },
        { name: 'Pickets', troop: 'infantry', figures: 10, at: [44, 52], facing: 180 },
      ],
    },
  ],
};

const BAR = '[aria-label="Unit’s orders"]';
const AIMING: Mark = { css: '[aria-label^="The toss"]' };
const order = (label: string): Mark => ({ css: `${BAR} button`, text: new RegExp(`^${label}$`) });
function pressing(label: string, key: string): Cue {
  const name = say`${bold(label)}${label.endsWith('!') ? '' : '.'}`;
  return { at: order(label), say: say`Press ${name}`, keys: say`Press ${bold(key)} for ${name}` };
}
/** The panel names the unit in hand. */
const inHand = ({ name }: UnitScene): Mark => ({ css: '.orders p', text: new RegExp(`^${name}\\s*:`) });

/** The last time that one of the learner's own units did this. */
function ours<Type extends 'moved' | 'tossed' | 'charged'>(
  { scene, events }: Fight,
  type: Type,
  test: (event: Extract<Event, { type: Type }>) => boolean = () => true,
) {
  const all = events.filter((event): event is Extract<Event, { type: Type }> => event.type === type);
  return all.findLast((event) => 'unit' in event && scene.pieces[event.unit]?.side === 0 && test(event));
}

const strongestIn = ({ pieces }: Scene) =>
  pieces.filter(({ side }) => side === 0).sort((a, b) => b.standing - a.standing)[0];

/** Each unit that can act now, with all that it could do. */
async function* readyIn({ scene, preview }: Fight): AsyncGenerator<[UnitScene, Preview]> {
  for (const unit of scene.pieces.filter(({ ready }) => ready)) {
    const options = await preview({ type: 'select', piece: unit.id });
    if (options) yield [unit, options];
  }
}

/** Takes a unit at the nearest enemy, as far as it can go in a formation, but at most half way. */
async function advance(story: Fight, unit: UnitScene | undefined, formation: Formation): Promise<How | null> {
  const { scene, preview, tap } = story;
  const from = unit?.at;
  if (!unit?.ready || !from) return null;
  const away = ({ at }: UnitScene) => (at ? distance(at, from) : Infinity);
  const [enemy] = scene.pieces
    .filter(({ side, standing }) => side && standing)
    .sort((a, b) => away(a) - away(b));
  if (!enemy?.at) return null;

  // On a phone, a tap much nearer would be taken for a tap on the enemy.
  const furthest = Math.min(scene.baton * (formation === 'column' ? 2 : 1), away(enemy) / 2);
  for (const far of [furthest, furthest / 2, 0]) {
    const to = toward(from, enemy.at, far);
    const ghost = await preview({ type: 'drag', piece: unit.id, to, formation });
    if (!ghost?.action) continue;
    const starts: Mark[] = [unitMark(unit), { css: '[data-mark=knob]' }];
    const formed: Mark = { css: `${BAR} [aria-pressed=true]`, text: new RegExp(formation, 'i') };
    const label = formation === 'column' ? 'Column' : 'Line';
    const cues: Cue[] = [
      { at: order('Back'), given: AIMING, say: say`This is a move, not a toss. Press ${bold('Back')}.` },
      { ...pressing('March', 'G'), given: formed },
      { ...picking(story, unit), unless: inHand(unit) },
      ...starts.map((start) => ({
        at: { between: [start, unitMark(enemy)], share: far / away(enemy) } satisfies Mark,
        from: start,
        given: formed,
        say: say`${tap} the floor at the ring, or drag them there.`,
        keys: say`On the table, go forward with ${bold('↑')} as far as the ring, and press ${bold('Enter')}.`,
      })),
      { ...pressing(label, 'F'), keys: say`Press ${bold('F')} until ${bold(label)} is lit.` },
    ];
    return { cues, action: ghost.action };
  }
  return null;
}

/** What a unit's officer adds to its batons, and the sum, if he adds anything. */
async function officersReach({ scene, preview }: Fight, unit: UnitScene | undefined, formation: Formation) {
  const options = unit && (await preview({ type: 'select', piece: unit.id }));
  const reach = options?.choices?.reaches.findLast((reach) => reach.formation === formation);
  const extra = reach ? reach.distance - reach.batons * scene.baton : 0;
  return reach && extra > 0
    ? say`, and its officer’s reach adds ${{ inches: extra }}, making ${{ inches: reach.distance }}`
    : [];
}

async function toss(story: Fight): Promise<How | null> {
  for await (const [unit, { choices }] of readyIn(story)) {
    const target = choices?.firing?.targets[0]?.unit;
    const shot = target !== undefined && (await story.preview({ type: 'target', piece: unit.id, target }));
    if (!shot || !shot.action) continue;
    const cues: Cue[] = [
      {
        at: { css: '[data-mark=bounce]' },
        given: AIMING,
        say: say`Drag back, as if on a catapult. Let go with the ringed bounce a little short of them.`,
        keys: say`${bold('←')} ${bold('→')} aim, ${bold('↑')} ${bold('↓')} set the strength, and ${bold('Enter')}
          throws.`,
      },
      { at: order('Back'), say: say`Aim nearer the enemy, or press ${bold('Back')}.` },
      pressing('Take aim', 'T'),
      picking(story, unit),
    ];
    return { cues, action: shot.action };
  }
  return null;
}

/** The charge with the best odds. */
async function charge(story: Fight): Promise<How | null> {
  const open = [];
  for await (const [unit, { moves }] of readyIn(story))
    open.push(...moves.flatMap(({ action, melee }) => (action && melee ? [{ unit, action, melee }] : [])));
  const [best] = open.sort((a, b) => b.melee.wins - a.melee.wins);
  const enemy = best && story.scene.pieces[best.melee.target];
  if (!enemy) return null;
  const aiming: Cue = {
    at: unitMark(enemy),
    from: unitMark(best.unit),
    given: inHand(best.unit),
    say: say`${story.tap} the ${who(enemy)}, to see the odds.`,
    keys: say`${bold('Tab')} to a charge in the list, and press ${bold('Enter')}.`,
  };
  return { cues: [pressing('Charge!', 'G'), aiming, picking(story, best.unit)], action: best.action };
}

export default {
  scenario,
  opponent: 'beginner',
  seed: 3,
  sequel: {
    scenario: 'wooden/capture-the-flag',
    text: 'A full game adds horsemen, guns, a Commander and toy blocks. Form square when the cavalry come.',
  },

  steps: [
    {
      key: 'welcome',
      advise: ({ scene }) => ({
        title: 'War on the floor',
        rule: 'W3',
        text: say`You lead ${who({ name: scene.sides[0].name, side: 0 })}. Knock the others over, or touch their
          flag. The sides take turns to use one unit, which either moves or fires. Yellow tags have yet to act.`,
        cues: scene.pieces.filter(({ ready }) => ready).map((unit) => ({ at: unitMark(unit) })),
      }),
    },
    {
      key: 'toss',
      goal: 'The toss',
      done: (story) => !!ours(story, 'tossed'),
      async advise(story) {
        const how = await toss(story);
        const text = say`A line fires with no dice: you toss a rubber ball, and whoever falls is hit. It must bounce
          first, or it is a foul.`;
        return how && { title: 'Toss the ball', rule: 'W9', text, ...how };
      },
    },
    {
      key: 'tossed',
      advise(story) {
        const { scene, events } = story;
        const toss = ours(story, 'tossed');
        if (!toss) return null;
        const since = events.slice(events.indexOf(toss) + 1);
        const next = since.findIndex(({ type }) => type === 'tossed');
        const { tone, title, why, rule } = verdictOf(next < 0 ? since : since.slice(0, next), scene);
        const moral = {
          hit: 'Figures topple each other, so a deep column falls like dominoes, and a thin line loses few.',
          miss: 'No hand is perfect. Get closer, throw low and hard, and aim at deep formations.',
          fault: 'Whatever it knocked down is stood up again. Throw lower, and bounce it sooner.',
        }[tone];
        return { title, rule, text: say`${why} ${moral}` };
      },
    },
    {
      key: 'move',
      goal: 'Move',
      done: (story) => !!ours(story, 'moved', ({ distance }) => distance > 0),
      async advise(story) {
        const unit = story.scene.pieces.find(({ ready }) => ready);
        const how = await advance(story, unit, 'line');
        const text = say`Moves are measured with a baton, ${{ inches: story.scene.baton }} long. A line goes one
          baton, any way that you like${await officersReach(story, unit, 'line')}.`;
        return how && { title: 'March', rule: 'W4', text, ...how };
      },
    },
    {
      key: 'formation',
      goal: 'Formation',
      done: (story) =>
        !!ours(story, 'moved', ({ from, to }) => from.formation !== to.formation) ||
        !!ours(story, 'charged', ({ from, to }) => from.formation !== to.formation),
      async advise(story) {
        const unit = strongestIn(story.scene);
        const how = await advance(story, unit, 'column');
        const text = say`A column marches two batons${await officersReach(story, unit, 'column')}. It charges hard,
          but cannot fire, and is a fine target. Line shoots column, column charges line, and square stops horse.`;
        return how && { title: 'Form column', rule: 'W5', text, ...how };
      },
    },
    {
      key: 'rally',
      goal: 'Rally',
      advise({ scene, events }) {
        if (scene.turn < 2) return null;
        const sum = (type: 'rallied' | 'cleared') =>
          events.flatMap((event) => (event.type === type ? event.figures : [])).length;
        const text = say`When every unit has acted, each officer stands one of his fallen up again, and the rest go
          back in the box. So far that is ${sum('rallied')} up and ${sum('cleared')} gone.`;
        return { title: 'The Rally phase', rule: 'W13', text };
      },
    },
    {
      key: 'charge',
      goal: 'Melee',
      done: (story) => !!ours(story, 'charged'),
      async advise(story) {
        const how = await charge(story);
        const text = say`A unit may charge an enemy that was in front of it as the turn began. Melee is the one fight
          that uses dice, and a charging column rolls them best.`;
        return how && { title: 'Charge!', rule: 'W8', text, ...how };
      },
    },
    {
      key: 'melee',
      advise(story) {
        const { scene, events } = story;
        const charged = ours(story, 'charged');
        const since = charged ? events.slice(events.indexOf(charged)) : [];
        const blows = since.filter((event) => event.type === 'fought').slice(0, 2);
        if (!blows.length) return null;
        const sums = blows.flatMap(
          ({ unit, dice, needs, felled }) =>
            say`The ${who(scene.pieces[unit])} rolled ${dice.length} for ${needs}+ and felled ${felled.length}. `,
        );
        const text = say`Each side rolls a die for every two men, rounding up, and one more for its officer.
          ${charged?.flanked ? 'A unit that is taken in the flank rolls only half of them. ' : ''}${sums}Whoever
          lost more falls back.`;
        return { title: 'Cold steel', rule: 'W14', text };
      },
    },
  ],

  async meanwhile(story) {
    const { scene } = story;
    const march = await advance(story, strongestIn(scene), 'column');
    if (march) {
      const text = say`Bring a unit within two batons and its officer’s reach of the enemy, and facing it, to
        charge next turn.`;
      return { title: 'Close in', rule: 'W8', text, ...march };
    }
    const fire = await toss(story);
    if (fire) {
      const text = say`Every unit acts once a turn. A line with the enemy in front of it may as well fire.`;
      return { title: 'Another ball', rule: 'W9', text, ...fire };
    }
    const text = say`A unit need not act at all.`;
    return { title: 'Carry on', rule: 'W3', text, ...finishing(story) };
  },
} satisfies Lesson<Types>;
