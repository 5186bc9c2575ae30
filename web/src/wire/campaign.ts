// Generated from the Rust types by `UPDATE_WIRE=1 cargo test --test wire`. Do not edit.

import type { Side, Text } from './protocol';
import type { FeatureOf, Inches, Key } from './tabletop';
import type { Ground, Objective, SpellCard, TroopCard } from './fantasy';

/**
 * One attack, and all that came of it.
 */
export type Chapter = { 
/**
 * Such as "The second battle of Redford".
 */
title: string, front: Front, fought: boolean, 
/**
 * Null for a draw, and until it is fought.
 */
winner: Side | null, lines: Array<Text>, };

export type Fortune = { routed: boolean, 
/**
 * The unread scrolls of its commander. Left out, they are those that he began with.
 */
scrolls?: Array<Key>, };

/**
 * An attack on a province.
 */
export type Front = { attacker: Side, province: ProvinceId, };

export type LeaderScene = { name: string, 
/**
 * The key of each scroll's spell, or null for one that the viewer may not see.
 */
scrolls: Array<Key | null>, unpaid: boolean, };

/**
 * What can be bought now.
 */
export type Market = { purse: Purse, hires: Array<Key>, may_appoint: boolean, may_order: boolean, commander_cost: number, scroll_cost: number, most_commanders: number, };

/**
 * A unit is named by its place in its realm's list.
 */
export type Order = { "type": "attack", province: ProvinceId, } | { "type": "hire", troop: Key, } | { "type": "disband", unit: number, } | { "type": "rename", unit: number, name: string, } | { "type": "rename_commander", unit: number, name: string, } | { "type": "appoint", unit: number, } | { "type": "dismiss", unit: number, } | { "type": "transfer", from: number, to: number, } | { "type": "order_scrolls", scrolls: number, } | { "type": "delegate" } | { "type": "march" } | { "type": "yield" };

/**
 * A province's place in the campaign's list.
 */
export type ProvinceId = number;

export type ProvinceScene = { name: string, text: string, 
/**
 * East and north, in any unit.
 */
at: [number, number], income: number, links: Array<ProvinceId>, holder: Side | null, capital_of: Side | null, 
/**
 * Whether the realm that is to attack may attack it.
 */
in_reach: boolean, table: Table, terrain: Array<FeatureOf<Ground>>, objectives: Array<Objective>, };

/**
 * What a realm that is mustering has to spend.
 */
export type Purse = { 
/**
 * For defending the capital.
 */
extra: number, spent: number, left: number, 
/**
 * The army's cost by F2, without the scrolls that were kept.
 */
worth: number, budget: number, };

export type RealmScene = { name: string, text: string, treasury: number, income: number, provinces: number, 
/**
 * What its army costs by F2.
 */
worth: number, scroll_orders: number, units: Array<RegimentScene>, 
/**
 * Units that never returned, or were disbanded.
 */
gone: Array<RegimentScene>, };

export type RegimentScene = { name: string, troop: Key, 
/**
 * The won battles that it has survived.
 */
wins: number, veteran: boolean, morale_bonus: number, 
/**
 * It was hired in the muster under way.
 */
unpaid: boolean, commander: LeaderScene | null, history: Array<Text>, };

/**
 * What the war is waiting for.
 */
export type Stage = { "type": "attack", side: Side, } | { "type": "muster", front: Front, side: Side, } | { "type": "battle", front: Front, } | { "type": "over", winner: Side | null, };

/**
 * The size of the table.
 */
export type Table = { 
/**
 * From west to east.
 */
width: Inches, 
/**
 * From the first side's edge to the second's.
 */
depth: Inches, };

/**
 * The result of a battle on a real table, as its players enter it.
 */
export type Tidings = { 
/**
 * Null for a draw.
 */
winner: Side | null, 
/**
 * For each realm, one for each of its units.
 */
units: [Array<Fortune>, Array<Fortune>], };

export type WarScene = { name: string, text: string, 
/**
 * The agreed number.
 */
battles: number, stage: Stage, 
/**
 * What is being asked, or at the end who won and why.
 */
prompt: Text, provinces: Array<ProvinceScene>, realms: [RealmScene, RealmScene], 
/**
 * For the realm that is mustering, if it is the viewer's.
 */
market: Market | null, chronicle: Array<Chapter>, troops: Array<TroopCard>, spells: Array<SpellCard>, };
