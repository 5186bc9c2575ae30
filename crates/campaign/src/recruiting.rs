//! New units and commanders, and what to call them.

use engine::{Key, Side, text};
use tabletop::tell_apart;

use crate::{Leader, Realm, Regiment, War};

/// Leaves room in a name for its number and its province.
const LONGEST_TROOP_NAME: usize = 30;

impl War {
    pub(crate) fn raise_first_army(&mut self, side: Side) {
        let written = &self.campaign.file.realms[side];
        let mut realm = Realm { treasury: written.treasury, ..Realm::default() };
        for levy in &written.units {
            let recruit = self.recruit(side, &realm, &levy.troop);
            let is_given = |name: &String| !name.trim().is_empty();
            let name = levy.name.clone().filter(|name| is_given(name) && !realm.has_had_unit(name));
            let commander = levy.commander.clone().map(|name| Leader {
                name: if is_given(&name) { name } else { self.new_commander(side, &realm).name },
                scrolls: levy.scrolls.clone(),
                unpaid: false,
            });
            let history = vec![text!["Under arms when the war began."]];
            realm.units.push(Regiment {
                name: name.unwrap_or(recruit.name),
                commander,
                unpaid: false,
                history,
                ..recruit
            });
        }
        tell_apart(realm.units.iter_mut().filter_map(|unit| Some(&mut unit.commander.as_mut()?.name)));
        self.state.realms[side] = realm;
    }

    /// Named for the realm's provinces in turn: "Redford Levies", and at last "Redford Levies 2".
    pub(crate) fn recruit(&self, side: Side, realm: &Realm, troop: &Key) -> Regiment {
        let kind: String = self.rules().troops[troop].name.chars().take(LONGEST_TROOP_NAME).collect();
        let mut homes: Vec<&str> =
            self.held_by(side).map(|id| self.campaign.province(id).name.as_str()).collect();
        let raised = (realm.units.len() + realm.gone.len()) % homes.len().max(1);
        homes.rotate_left(raised);
        let numbers = (1..=realm.units.len() + realm.gone.len() + 1)
            .map(|n| if n > 1 { format!(" {n}") } else { String::new() });
        let kind = &kind;
        let mut names =
            numbers.flat_map(|number| homes.iter().map(move |home| format!("{home} {kind}{number}")));
        let name = names.find(|name| !realm.has_had_unit(name)).unwrap_or_else(|| kind.clone());
        Regiment { name, troop: troop.clone(), commander: None, wins: 0, unpaid: true, history: Vec::new() }
    }

    pub(crate) fn new_commander(&self, side: Side, realm: &Realm) -> Leader {
        let is_free =
            |name: &String| !realm.has_had_leader(name) && !self.state.realms[!side].has_had_leader(name);
        let listed = self.campaign.file.realms[side].commanders.iter().cloned();
        let mut names = listed.chain((1..).map(|number| format!("Captain {number}")));
        Leader { name: names.find(is_free).unwrap_or_default(), scrolls: Vec::new(), unpaid: true }
    }
}

impl Realm {
    pub(crate) fn has_had_unit(&self, name: &str) -> bool {
        self.units.iter().chain(&self.gone).any(|unit| unit.name.trim() == name.trim())
    }

    pub(crate) fn has_had_leader(&self, name: &str) -> bool {
        self.leaders()
            .map(|leader| &leader.name)
            .chain(&self.mourned)
            .any(|other| other.trim() == name.trim())
    }
}
