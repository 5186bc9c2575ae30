/** The first game: hammer and anvil. The foot pin the ogres in one go, and the knights take their flank in the next. */
import { distance } from '../../table/plane';
import type { Advice, Lesson, Story } from '../../tutorial/lesson';
import type { Cue, Mark } from '../../tutorial/marks';
import { confirming, finishing, PHASES, picking, tabbing, unitMark } from '../../tutorial/marks';
import { bold, dice, say, term, who } from '../../tutorial/wording';
import { bearing, beside, turnBetween } from '../../table/bases';
import { pieceOf } from '../../table/pieces';
import { count } from '../../words/numbers';
import { troopOf } from './lookup';
import type { Event, Target, Types, Unit } from './wire';

type Fight = Story<Types>;
type How = Pick<Advice<Types>, 'cues' | 'action'>;

const scenario = {
  game: 'fantasy',
  name: 'Lesson: The ogres',
  table: { width: 30, depth: 22 },
  rules: { turn_limit: 8 },
  sides: [
    {
      name: 'The Duchy',
      pieces: [
        {
          name: 'Household',
          troop: 'men_at_arms',
          at: [16, 7],
          commander: 'Duke Aldric',
          scrolls: ['frenzy'],
        },
        { name: 'Knights', troop: 'knights', at: [27, 3] },
        { name: 'Archers', troop: 'missile_foot', at: [5, 4] },
      ],
    },
    {
      name: 'The Raiders',
      pieces: [
        { name: 'Ogres', troop: 'ogres', at: [16, 14] },
        { name: 'Goblins', troop: 'levies', at: [4, 17], hits: 5 },
      ],
    },
  ],
};

/** A unit is pointed well enough at an enemy when it is within this many degrees. */
const NEAR_ENOUGH = 30;

const chosen = ({ name }: Unit): Mark => ({ css: `[data-piece="${name}"][data-halo=selected]` });

const isOurs = ({ scene }: Fight, id: number) => pieceOf(scene, id)?.side === 0;
const did = (story: Fight, test: (event: Event) => number | false) =>
  story.events.map(test).some((id) => id !== false && isOurs(story, id));
const army = ({ scene }: Fight, side: number) =>
  scene.pieces.filter((unit) => unit.side === side && unit.status === 'standing');
const isFlank = ({ face }: Target) => face !== null && face !== 'front';

/** The first unit that can make such an attack, and how to make it. */
async function attack(
  story: Fight,
  verb: 'Charge' | 'Shoot' | 'Strike',
  wanted: (target: Target) => boolean = () => true,
): Promise<(How & { unit: Unit; enemy: Unit }) | null> {
  const { scene, preview, tap } = story;
  if (scene.ask?.type !== { Charge: 'move', Shoot: 'shoot', Strike: 'strike' }[verb]) return null;
  for (const unit of scene.pieces.filter(({ ready }) => ready)) {
    const { targets = [] } = (await preview({ type: 'select', piece: unit.id })) ?? {};
    const open = targets.find((target) => target.action?.type === verb.toLowerCase() && wanted(target));
    const enemy = pieceOf(scene, open?.piece);
    if (!open || !enemy) continue;
    const aiming: Cue = {
      at: unitMark(enemy),
      from: unitMark(unit),
      given: chosen(unit),
      say: say`${tap} the ${who(enemy)}, to ${verb.toLowerCase()} them.`,
      keys: tabbing(`${verb}…`),
    };
    const cues = [{ ...confirming(verb), given: chosen(unit) }, aiming, picking(story, unit)];
    return { unit, enemy, cues, action: open.action };
  }
  return null;
}

/** Takes the fastest free unit toward a place a little off the flank of an enemy, pinned if one is, and facing it. */
async function outflank(story: Fight): Promise<(How & { unit: Unit; enemy: Unit }) | null> {
  const { scene, preview, tap } = story;
  const pace = ({ troop }: Unit) => troopOf(scene, troop)?.move ?? 0;
  const [unit] = army(story, 0)
    .filter(({ in_melee: locked, troop }) => !locked && !troopOf(scene, troop)?.shoot)
    .sort((a, b) => pace(b) - pace(a));
  const enemy = army(story, 1).find(({ in_melee: pinned }) => pinned) ?? army(story, 1)[0];
  const [from, quarry] = [unit?.at, enemy?.at && { at: enemy.at, facing: enemy.facing }];
  if (scene.ask?.type !== 'move' || !unit?.ready || !enemy || !from || !quarry) return null;

  const places = [-1, 1].map((way) => beside(quarry, way * enemy.base.width * 1.75, 0));
  for (const to of places.sort((a, b) => distance(a, from) - distance(b, from))) {
    const facing = Math.round(bearing(to, quarry.at));
    const { action, drag } = (await preview({ type: 'drag', piece: unit.id, to, facing })) ?? {};
    if (action?.type !== 'move' || !drag?.cost) continue;
    const ring: Mark = { inches: drag.to, radius: 1.4 };
    const pivoting = (way: 'left' | 'right', key: string, sign: number): Cue => ({
      at: { css: `.callout [aria-label$="${way}"]` },
      given: {
        css: '[data-ghost]',
        test: (ghost) => sign * turnBetween(Number(ghost.getAttribute('data-facing')), facing) > NEAR_ENOUGH,
      },
      say: say`Pivot ${way} until they face the ${who(enemy)}.`,
      keys: say`Pivot with ${bold(key)} until they face the ${who(enemy)}.`,
    });
    const cues: Cue[] = [
      { ...picking(story, unit), unless: chosen(unit) },
      pivoting('left', '[', -1),
      pivoting('right', ']', 1),
      confirming('Move'),
      {
        at: ring,
        from: unitMark(unit),
        say: say`${tap} the ring, or drag the ${who(unit)} there.`,
        keys: say`On the table, take the cursor to the ring with the arrows, and press ${bold('Enter')}.`,
      },
    ];
    return { unit, enemy, cues, action };
  }
  return null;
}

function rerolling({ scene, tap }: Fight): How | null {
  const thrown = scene.ask?.type === 'dice' ? (scene.throw?.dice ?? []) : [];
  const [lowest] = thrown.filter(({ reroll }) => reroll).sort((a, b) => (a.face ?? 0) - (b.face ?? 0));
  if (!lowest?.face) return null;
  const cue: Cue = {
    at: { css: `[aria-label=Dice] [aria-label^="Re-roll the ${lowest.face}"]` },
    say: say`${tap} the ${dice([lowest.face])} to roll it again.`,
    keys: say`Press ${bold(`${thrown.indexOf(lowest) + 1}`)} to roll the ${dice([lowest.face])} again.`,
  };
  return { cues: [cue], action: lowest.reroll };
}

function rallying(story: Fight): (How & { unit: Unit }) | null {
  const offers = army(story, 0)
    .sort((a, b) => a.hold - b.hold)
    .flatMap((unit) => unit.offers.map(({ action }) => ({ unit, action })));
  const offer = story.scene.ask?.type === 'rally' && offers.find(({ action }) => action.type === 'rally');
  if (!offer) return null;
  const label = `Rally ${offer.unit.name}`;
  const cue = {
    at: { css: `[aria-label="${label}"]` },
    say: say`Press ${bold('Rally')}.`,
    keys: tabbing(label),
  };
  return { ...offer, cues: [cue] };
}

/** The learner's last blow on a flank, once the go has got as far as the morale test for it. */
function flankBlow(story: Fight) {
  const tests = story.events.findLastIndex(
    (event) => event.type === 'phase_began' && event.phase === 'morale',
  );
  const settled = story.isOver ? story.events : story.events.slice(0, tests + 1);
  return settled
    .filter((event) => event.type === 'hit' || event.type === 'backfired')
    .findLast(({ attack }) => attack.blow.flank && isOurs(story, attack.unit));
}

export default {
  scenario,
  opponent: 'beginner',
  seed: 8,
  sequel: {
    scenario: 'fantasy/pitched-battle',
    text: 'In a full game you choose the army, order scrolls from the wizards, and face a commander with his own.',
  },

  steps: [
    {
      key: 'welcome',
      advise: ({ scene }) => ({
        title: 'Ogres on the road',
        rule: 'F5',
        text: say`You lead ${who({ name: scene.sides[0].name, side: 0 })}, at the bottom. No one unit of yours can
          beat ogres, so pin them with one and flank them with another. Each go has these four phases.`,
        cues: [{ at: PHASES }],
      }),
    },
    {
      key: 'charge',
      goal: 'Charge',
      done: (story) => did(story, (event) => event.type === 'charged' && event.unit),
      async advise(story) {
        const how = await attack(story, 'Charge');
        const text = say`A charge is a move into contact. It locks both units in melee, and neither moves again
          until one of them breaks.`;
        return how && { title: 'Pin them', rule: 'F7', text, ...how };
      },
    },
    {
      key: 'move',
      goal: 'Move',
      done: (story) => did(story, (event) => event.type === 'moved' && event.distance > 0 && event.unit),
      async advise(story) {
        const how = await outflank(story);
        const text = say`A move is a pivot, a straight line and another pivot. A charge may pivot only 45°, so end
          this move looking at their flank.`;
        return how && { title: 'Ride round', rule: 'F6', text, ...how };
      },
    },
    {
      key: 'shoot',
      goal: 'Shoot',
      done: (story) =>
        did(story, (event) => event.type === 'declared' && event.attack.kind === 'shot' && event.attack.unit),
      lost: (story) =>
        !army(story, 0).some(({ troop, in_melee: locked }) => !locked && troopOf(story.scene, troop)?.shoot),
      async advise(story) {
        const how = await attack(story, 'Shoot');
        const text = say`A unit that stood still may shoot ${{ inches: story.scene.reach.shot }} to its front. There
          is no roll to hit: the die is the number of hits.`;
        return how && { title: 'Shoot', rule: 'F10', text, ...how };
      },
    },
    {
      key: 'morale',
      goal: 'Morale',
      advise({ scene, events }) {
        const tests = events.filter((event) => event.type === 'tested');
        const test = tests.find(({ dice }) => dice.length);
        const unit = pieceOf(scene, test?.unit);
        if (!test || !unit) return null;
        const text = say`Hits do not kill: they pile up, and a unit that takes any must roll its total or more on
          three dice. The ${who(unit)} had ${count(test.hits, 'hit')}, rolled
          ${dice(test.dice)}${term(test.modifier)} and ${test.held ? 'held' : 'ran'}.`;
        return { title: 'Morale', rule: 'F12', text, cues: [{ at: unitMark(unit) }] };
      },
    },
    {
      key: 'command',
      goal: 'Command',
      done: (story) =>
        did(story, (event) => (event.type === 'rerolled' || event.type === 'rallied') && event.commander),
      lost: (story) => !army(story, 0).some(({ commander }) => commander),
      advise(story) {
        const commander = army(story, 0).find((unit) => unit.commander)?.commander;
        const [reroll, rally] = [rerolling(story), rallying(story)];
        if (!commander || !(reroll ?? rally)) return null;
        const text = say`${who({ name: commander.name, side: 0 })} rolls for command points each turn, and has
          ${commander.points} left. One re-rolls a die, or rallies a few hits off a unit near him.`;
        return { title: 'Spend a point', rule: 'F14', text, ...(reroll ?? rally) };
      },
    },
    {
      key: 'scroll',
      goal: 'Scroll',
      done: (story) => did(story, (event) => event.type === 'cast' && event.commander),
      lost: (story) => !army(story, 0).some(({ commander }) => commander?.scrolls.length),
      async advise(story) {
        const { scene, tap } = story;
        const reader = army(story, 0).find(({ commander }) => commander);
        const { spell, targets = [] } = reader?.commander?.scrolls[0] ?? {};
        // It is kept for the second go, which should have the flank attack in it.
        if (!reader || !spell || scene.turn < 2 || scene.ask?.type !== 'strike') return null;
        const hammer = (await attack(story, 'Strike', isFlank))?.unit.id;
        const friend = pieceOf(scene, targets.find((id) => id === hammer) ?? targets[0]);
        if (!friend) return null;
        const card = '[aria-label="Your scrolls"] button';
        const text = say`Each scroll is read once, and the enemy never knows which you hold. This one doubles a
          friend’s melee die, but on a 1 both units suffer.`;
        const cues: Cue[] = [
          confirming('Cast'),
          {
            at: unitMark(friend),
            given: { css: `${card}[aria-pressed=true]` },
            say: say`${tap} the ${who(friend)}.`,
            keys: say`${bold('Tab')} to the ${who(friend)} under the scroll, and press ${bold('Enter')}.`,
          },
          { at: { css: card }, say: say`${tap} the scroll.`, keys: tabbing('Frenzy') },
        ];
        const action = { type: 'cast', commander: reader.id, spell, target: friend.id } as const;
        return { title: 'Read a scroll', rule: 'F16', text, cues, action };
      },
    },
    {
      key: 'flank',
      goal: 'Flank',
      done: (story) => !!flankBlow(story),
      lost: (story) => army(story, 0).length < 2,
      async advise(story) {
        const strike = await attack(story, 'Strike', isFlank);
        const blow = say`Hits on a flank are doubled, and the enemy strikes back only to its front.`;
        if (strike) return { title: 'The hammer falls', rule: 'F11', text: blow, ...strike };

        const charge = await attack(story, 'Charge', isFlank);
        const why = say`A charge lands on the face that you start opposite. An enemy held in front cannot turn to
          meet it.`;
        if (charge) return { title: 'Into the flank', rule: 'F7', text: why, ...charge };

        const move = await outflank(story);
        const again = say`Nobody can charge a flank from here. Get beside the enemy and face it, and charge in your
          next go.`;
        return move && { title: 'Line it up', rule: 'F7', text: again, ...move };
      },
    },
    {
      key: 'flanked',
      advise(story) {
        const blow = flankBlow(story);
        if (!blow) return null;
        const [unit, enemy] = [blow.attack.unit, blow.attack.target].map((id) => pieceOf(story.scene, id));
        if (blow.type === 'backfired') {
          const text = say`The frenzy came up 1, so the ${who(unit)} and the ${who(enemy)} each took
            ${count(blow.hits, 'hit')}. Keep a command point to re-roll that die.`;
          return { title: 'It backfired', rule: 'F17', text };
        }
        const { rolled, after_armour: armour, hits } = blow.tally;
        const text = say`The ${who(unit)} rolled ${dice(blow.dice)}, which ${blow.attack.blow.frenzy ? 'in their frenzy ' : ''}made
          ${rolled}. ${armour === null ? 'The' : `Armour halved that to ${armour}, and the`} flank doubled it:
          ${bold(count(hits, 'hit'))} on the ${who(enemy)}${enemy?.status === 'fallen' ? ', who ran' : ', who held this time'}.
          Battles are won this way.`;
        return { title: 'Hammer and anvil', rule: 'F11', text };
      },
    },
  ],

  async meanwhile(story) {
    const { scene } = story;
    const orEnd = (how: How | false | null) => how || finishing(story);
    switch (scene.ask?.type) {
      case 'move': {
        const text = say`Not every unit need move. Archers that stay still may shoot in the next phase.`;
        return { title: 'Stand fast', rule: 'F10', text, ...finishing(story) };
      }
      case 'shoot': {
        const text = say`Every hit makes the next morale test harder.`;
        return { title: 'Another volley', rule: 'F10', text, ...orEnd(await attack(story, 'Shoot')) };
      }
      case 'strike': {
        const text = say`Only the side whose go it is strikes: a die of hits, halved by armour. They will hit back in
          their own go.`;
        return { title: 'Strike', rule: 'F11', text, ...orEnd(await attack(story, 'Strike')) };
      }
      case 'dice': {
        const isSaving = scene.throw?.other === null && !scene.throw.good;
        const text = say`${scene.throw?.text ?? ''} A command point re-rolls a die, and the new roll stands.`;
        return { title: 'Keep the roll?', rule: 'F14', text, ...orEnd(isSaving && rerolling(story)) };
      }
      case 'rally': {
        const text = say`Command points do not keep from turn to turn. Spend what is left to rally hits away.`;
        return { title: 'Rally', rule: 'F14', text, ...orEnd(rallying(story)) };
      }
      case 'test': {
        const text = say`Each unit that took hits now tests. When one runs, lesser friends nearby take a hit too.`;
        return { title: 'Test their nerve', rule: 'F13', text, ...finishing(story) };
      }
      default: {
        const text = say`Some scrolls are read in the enemy’s go, so the battle stops to ask you.`;
        return { title: 'A chance to react', rule: 'F18', text, ...finishing(story) };
      }
    }
  },
} satisfies Lesson<Types>;
