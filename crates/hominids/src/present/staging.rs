//! Makes the scene.

use engine::{Key, Side, counted, joined, length, text};
use geometry::{Facing, Point};
use tabletop::{Base, Gesture, PassButton, SideScene};

use super::scene::*;
use crate::{
    Action, DamageRow, Goal, Ground, PLAIN_ERA, PLAIN_FACTION, Phase, PieceId, Status, View, setup::row_name,
    state::Due,
};

impl View<'_> {
    pub(super) fn scene(self) -> Scene {
        let (board, state, scenario) = (self.board, self.board.state, &self.board.game.scenario);
        let era = board.rules().eras.get_key_value(&scenario.era).filter(|(key, _)| &***key != PLAIN_ERA);
        let bedlam = || BedlamScene {
            faces: board.bedlam_faces(),
            rolled: if board.go().is_some() || state.phase == Phase::Bedlam { state.rolls } else { 0 },
            rolls: board.rules().bedlam_rolls,
            acting: state.actor.filter(|&id| board[id].side.is_some()),
        };
        let own = OwnScene {
            ground: era
                .map(|(_, era)| era.ground)
                .filter(|ground| *ground != Ground::Grass)
                .unwrap_or(scenario.table.ground),
            era: era.map(|(key, era)| row_name(key, &era.name)),
            markers: self.markers(),
            go: board.go(),
            phase: state.phase,
            bedlam: board.game.is_bedlam().then(bedlam),
            damage: board.rules().damage.iter().map(damage_scene).collect(),
        };
        Scene {
            width: scenario.table.width,
            depth: scenario.table.depth,
            goal: self.goal(),
            sides: Side::BOTH.map(|side| self.side_scene(side)),
            pieces: state.ids().map(|id| self.piece_scene(id)).collect(),
            turn: state.turn.into(),
            turn_limit: board.rules().turn_limit.into(),
            deciding: board.deciding(),
            ask: self.ask(),
            gesture: self.ask().and_then(gesture),
            pass: self.pass_button(),
            special: None,
            own,
        }
    }

    fn markers(self) -> Vec<Marker> {
        let board = self.board;
        let exit = |side| {
            let y = board.exit(side)?;
            Some(Marker::Exit { side, from: Point::new(0.0, y), to: Point::new(board.game.table.max.x, y) })
        };
        let mut markers: Vec<_> = Side::BOTH.into_iter().filter_map(exit).collect();
        let (pool, carcass) = (board.pool(), board.carcass());
        let carried_off = board.state.pieces().iter().any(|piece| piece.carrying && !piece.stands());
        match board.goal() {
            Goal::WateringHole => {
                let (reach, holder) = (board.rules().pool_reach, board.holder());
                markers.push(Marker::WateringHole { at: pool.at, radius: pool.radius, reach, holder });
            }
            Goal::Carcass if !carried_off => {
                markers.push(Marker::Carcass {
                    at: carcass.at,
                    radius: carcass.radius,
                    carrier: board.carrier(),
                });
            }
            Goal::Trophy => {
                let leaders = Side::BOTH.into_iter().flat_map(|side| board.leaders(side));
                markers.extend(leaders.map(|piece| Marker::Trophy { piece }));
            }
            _ => {}
        }
        markers
    }

    fn score(self, side: Side) -> Option<u16> {
        match self.board.goal() {
            Goal::WateringHole => Some(self.board.state.held_water[side]),
            _ => (self.board.crossers() == Some(side)).then(|| self.board.across(side).into()),
        }
    }

    fn side_scene(self, side: Side) -> SideScene<OwnSide> {
        let (board, key) = (self.board, &self.board.game.scenario.sides[side].faction);
        let faction = board.rules().factions.get(key).filter(|_| &**key != PLAIN_FACTION);
        let own = OwnSide {
            faction: faction.map(|faction| row_name(key, &faction.name)),
            standing: board.state.standing[side].len(),
            score: self.score(side),
        };
        SideScene {
            name: board.game.side_names[side].clone(),
            zone: board.game.zones[side].corners().into(),
            own,
        }
    }

    fn piece_scene(self, id: PieceId) -> PieceScene {
        let (board, piece) = (self.board, &self.board[id]);
        let profile = board.game.profile(piece);
        let at = (piece.status != Status::Waiting && self.sees(id)).then_some(piece.at());
        let features = board.game.scenario.terrain.iter();
        let mut standing_in: Vec<_> = features
            .filter(|each| at.is_some_and(|at| each.outline.contains(at)))
            .map(|each| each.kind)
            .collect();
        standing_in.sort_by_key(|kind| *kind as u8);
        standing_in.dedup();
        let is_in_sight = at.is_some() && piece.status == Status::Standing;
        let own = OwnPiece {
            drawing: profile.drawing,
            regalia: profile.regalia,
            role: profile.title.clone().filter(|_| piece.side.is_some()),
            notes: self.notes(id),
            rage: piece.rage,
            wounds: piece.wounds,
            fatal_wounds: board.fatal_wounds(piece),
            crippled: piece.crippled,
            hidden: piece.hidden,
            carrying: piece.carrying,
            foes: board.touching(piece).filter(|&foe| is_in_sight && self.sees(foe)).collect(),
            standing_in,
            number: board.number(id).filter(|_| board.game.is_bedlam()),
            called: piece.called && piece.side.is_some(),
        };
        let rules = board.rules();
        let kinds = [
            board.row_in(id, &rules.roles, true).and_then(|row| rules.roles.keys().nth(row.into())),
            board.row_in(id, &rules.creatures, false).and_then(|row| rules.creatures.keys().nth(row.into())),
            board.faction_of(id).and_then(|row| rules.factions.keys().nth(row.into())),
        ];
        PieceScene {
            picture: rules.pictures.key_for(
                &board.name(id),
                piece.side,
                kinds.into_iter().flatten().map(|key| &**key).chain(piece.side.map(|_| "hominid")),
            ),
            id,
            name: board.name(id),
            side: piece.side,
            status: piece.status,
            at,
            facing: Facing::UP,
            base: Base::Round(piece.base.radius * 2.0),
            ready: self.sees(id) && !self.must_look() && self.is_ready(id),
            tap: self.allowed(Action::Enrage { piece: id }),
            own,
        }
    }

    fn notes(self, id: PieceId) -> Vec<String> {
        let (piece, profile) = (&self.board[id], self.board.game.profile(&self.board[id]));
        let used = [
            (profile.cheats_death, piece.deaths_cheated, "It cannot cheat death again."),
            (profile.ignores_lob_wounds, piece.wounds_ignored, "It can ignore no more wounds."),
        ];
        let used_up = used.into_iter().filter(|&(has, used, _)| has > 0 && used >= has);
        profile.notes.iter().cloned().chain(used_up.map(|(.., note)| note.to_owned())).collect()
    }

    pub(super) fn ask(self) -> Option<Ask> {
        let (board, state) = (self.board, self.board.state);
        match (state.due, state.phase) {
            _ if !self.decides() => None,
            (Due::Knock { blow, row }, _) => {
                Some(Ask::Knock { piece: blow.victim, distance: board.knock_distance(blow.victim, row) })
            }
            (_, Phase::Deploy) => Some(Ask::Deploy),
            (_, Phase::Enrage) => Some(Ask::Enrage),
            (_, Phase::Lob) => Some(Ask::Lob),
            (_, Phase::Rush) => Some(Ask::Rush),
            _ => Some(Ask::Scrap),
        }
    }

    fn pass_button(self) -> Option<PassButton<Action>> {
        let attack = match self.ask() {
            Some(Ask::Deploy) => {
                return Some(PassButton {
                    label: "Line them up for me".into(),
                    action: Action::DeployAll,
                    warning: None,
                });
            }
            Some(Ask::Lob) => Some("lob"),
            Some(Ask::Scrap) => Some("scrap"),
            _ => None,
        };
        let unused: Vec<_> = self
            .board
            .state
            .ids()
            .filter(|&id| attack.is_some() && self.sees(id) && self.is_ready(id))
            .collect();
        let who = if unused.len() > 4 { text![unused.len(), " hominids"] } else { self.list(&unused) };
        let warning = attack
            .filter(|_| !unused.is_empty())
            .map(|attack| text![who, " can still ", attack, ". End the phase anyway?"]);
        Some(PassButton { action: self.allowed(Action::Pass)?, label: self.pass_label().into(), warning })
    }
}

fn gesture(ask: Ask) -> Option<Gesture> {
    match ask {
        Ask::Deploy => Some(Gesture::Deploy),
        Ask::Enrage => None,
        Ask::Lob | Ask::Scrap => Some(Gesture::Aim),
        Ask::Rush => Some(Gesture::Move),
        Ask::Knock { .. } => Some(Gesture::Push),
    }
}

fn damage_scene((key, row): (&Key, &DamageRow)) -> DamageScene {
    let lives = !row.kills;
    let effects = [
        (row.kills, text!["Dies."]),
        (lives && row.heals, text!["Heals all its wounds."]),
        (lives && row.wounds > 0, text!["Takes ", counted(row.wounds, "wound"), "."]),
        (lives && row.cripples, text!["Can no longer rush."]),
        (lives && row.calms, text!["Loses all its Rage."]),
        (row.calms_allies, text!["Its allies lose all their Rage."]),
        (lives && row.rage_die > 0, text!["Gains D", row.rage_die, " Rage."]),
        (lives && row.knock.0 > 0.0, text!["Is moved up to ", length(row.knock), "."]),
    ];
    let effect = joined(effects.into_iter().filter_map(|(happens, words)| happens.then_some(words)), " ");
    DamageScene {
        key: key.to_string(),
        name: row_name(key, &row.name),
        from: row.from,
        to: row.to,
        effect: if effect.is_empty() { text!["No harm."] } else { effect },
    }
}
