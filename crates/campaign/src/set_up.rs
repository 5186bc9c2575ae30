//! From a campaign file to the fixed part of a war.

use std::collections::BTreeSet;

use engine::{Flaw, Game, Key, Present, Side};
use fantasy::{Army, Fantasy, Feature, Piece, Rules, Scenario, faults};

use crate::file::{CampaignFile, Levy, Province, RealmFile};
use crate::{F2, F20, ProvinceId};

/// A campaign file that has been checked, with its names looked up.
#[derive(Clone, Debug)]
pub struct Campaign {
    pub(crate) file: CampaignFile,
    /// The file's, with every row named and every card worded.
    rules: Rules,
    pub(crate) links: Vec<BTreeSet<ProvinceId>>,
    pub(crate) capitals: [ProvinceId; 2],
    pub(crate) first_holders: Vec<Option<Side>>,
    /// Each battlefield's terrain, with any that is random.
    pub(crate) terrain: Vec<Vec<Feature>>,
}

impl Campaign {
    /// The file's keys and ranges have already been checked against its schema.
    pub fn set_up(file: CampaignFile) -> Result<Campaign, Flaw> {
        check_places(&file.provinces)?;
        let terrain =
            (0..file.provinces.len()).map(|index| terrain(&file, index)).collect::<Result<_, _>>()?;
        for side in Side::BOTH {
            check_realm(&file.rules, &file.realms[side])
                .map_err(|flaw| flaw.within("realms", side.index()))?;
        }
        if Key::new(&file.realms[0].name) == Key::new(&file.realms[1].name) {
            return Err(Flaw::new("realms.1.name", "the two realms have the same name"));
        }
        let (capitals, first_holders) = holdings(&file)?;
        let rules = Fantasy::worded(file.rules.clone());
        let campaign = Campaign { rules, links: links(&file)?, capitals, first_holders, terrain, file };
        match campaign.marches_from(capitals[0]).iter().position(Option::is_none) {
            Some(index) => {
                let message = format!(
                    "no links lead from the first capital to {}",
                    campaign.file.provinces[index].name
                );
                Err(Flaw::new(format!("provinces.{index}.links"), message).rule(F20))
            }
            None => Ok(campaign),
        }
    }

    /// As [`Game::vet`]: each battlefield is tried with the armies that the realms start with.
    pub fn vet(&self) -> Result<Vec<Flaw>, Flaw> {
        let army = |realm: &RealmFile| match &realm.units[..] {
            [] => Army { budget: Some(realm.budget), ..Army::default() },
            units => Army { pieces: units.iter().map(Levy::piece).collect(), ..Army::default() },
        };
        let mut warnings = Vec::new();
        for (index, province) in self.file.provinces.iter().enumerate() {
            let placed = |flaw: Flaw| match flaw.path.starts_with("sides") {
                true => {
                    let message = format!("in {}, {}", province.name, flaw.message);
                    Flaw { path: format!("provinces.{index}.terrain"), message, help: None, ..flaw }
                }
                false => flaw.within("provinces", index),
            };
            let battle = province.battlefield(&self.file.rules, self.file.realms.each_ref().map(army));
            let found = Fantasy::set_up(battle).and_then(|game| game.vet()).map_err(placed)?;
            warnings.extend(found.into_iter().map(placed));
        }
        Ok(warnings)
    }

    /// With its rules in full.
    pub fn file(&self) -> &CampaignFile {
        &self.file
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn province(&self, id: ProvinceId) -> &Province {
        &self.file.provinces[id.index()]
    }

    pub(crate) fn provinces(&self) -> impl Iterator<Item = ProvinceId> + use<> {
        (0..self.file.provinces.len()).map(ProvinceId::new)
    }

    /// How many links away each province is, if it can be reached.
    pub(crate) fn marches_from(&self, start: ProvinceId) -> Vec<Option<u32>> {
        let (mut marches, mut front) = (vec![None; self.links.len()], BTreeSet::from([start]));
        for distance in 0.. {
            front.retain(|id| marches[id.index()].is_none());
            if front.is_empty() {
                break;
            }
            front.iter().for_each(|id| marches[id.index()] = Some(distance));
            front = front.iter().flat_map(|id| &self.links[id.index()]).copied().collect();
        }
        marches
    }
}

impl Province {
    pub(crate) fn battlefield(&self, rules: &Rules, sides: [Army; 2]) -> Scenario {
        Scenario {
            table: self.table,
            random_field: self.random_field,
            terrain: self.terrain.clone(),
            objectives: self.objectives.clone(),
            ..Scenario::open_field(rules.clone(), sides)
        }
    }
}

impl Levy {
    fn piece(&self) -> Piece {
        Piece {
            name: self.name.clone(),
            commander: self.commander.clone(),
            scrolls: self.scrolls.clone(),
            ..Piece::of(self.troop.clone())
        }
    }
}

fn check_places(provinces: &[Province]) -> Result<(), Flaw> {
    for (index, province) in provinces.iter().enumerate() {
        for earlier in &provinces[..index] {
            if Key::new(&earlier.name) == Key::new(&province.name) {
                let message = format!("there are two provinces called {}", province.name);
                return Err(Flaw::new(format!("provinces.{index}.name"), message));
            }
            if (earlier.at[0] - province.at[0]).hypot(earlier.at[1] - province.at[1]) < 0.01 {
                let message = format!("{} is at the same place as {}", province.name, earlier.name);
                return Err(Flaw::new(format!("provinces.{index}.at"), message));
            }
        }
    }
    Ok(())
}

/// The battlefield is tried with one unit a side, which checks the rules too.
fn terrain(file: &CampaignFile, index: usize) -> Result<Vec<Feature>, Flaw> {
    let scouts = || Army {
        pieces: file.rules.troops.keys().take(1).cloned().map(Piece::of).collect(),
        ..Army::default()
    };
    let game = Fantasy::set_up(file.provinces[index].battlefield(&file.rules, [scouts(), scouts()]))
        .map_err(
            |flaw| if flaw.path.starts_with("rules") { flaw } else { flaw.within("provinces", index) },
        )?;
    Ok(game.terrain().to_vec())
}

/// An army may begin over its budget, as house rules can make it, and then buys nothing until it is under.
fn check_realm(rules: &Rules, realm: &RealmFile) -> Result<(), Flaw> {
    let cheapest = rules.cheapest();
    if realm.budget < cheapest {
        let message =
            format!("a budget of {} buys nothing: the cheapest unit costs {cheapest}", realm.budget);
        return Err(Flaw::new("budget", message).rule(F2));
    }
    let army = Army { pieces: realm.units.iter().map(Levy::piece).collect(), ..Army::default() };
    match faults(rules, &army, None).into_iter().next().filter(|_| !realm.units.is_empty()) {
        Some(flaw) => Err(Flaw { path: flaw.path.replacen("pieces", "units", 1), ..flaw }),
        None => Ok(()),
    }
}

fn find(file: &CampaignFile, name: &str, path: String) -> Result<ProvinceId, Flaw> {
    let found = file.provinces.iter().position(|province| Key::new(&province.name) == Key::new(name));
    let known = file.provinces.iter().map(|province| &province.name);
    found.map(ProvinceId::new).ok_or_else(|| Flaw::unknown(path, "province", name, known))
}

fn links(file: &CampaignFile) -> Result<Vec<BTreeSet<ProvinceId>>, Flaw> {
    let mut links = vec![BTreeSet::new(); file.provinces.len()];
    for (index, province) in file.provinces.iter().enumerate() {
        for (nth, name) in province.links.iter().enumerate() {
            let path = format!("provinces.{index}.links.{nth}");
            let other = find(file, name, path.clone())?;
            if other.index() == index {
                return Err(Flaw::new(path, format!("{name} is linked to itself")));
            }
            links[index].insert(other);
            links[other.index()].insert(ProvinceId::new(index));
        }
    }
    Ok(links)
}

fn holdings(file: &CampaignFile) -> Result<([ProvinceId; 2], Vec<Option<Side>>), Flaw> {
    let (mut capitals, mut holders) = ([ProvinceId::new(0); 2], vec![None; file.provinces.len()]);
    for side in Side::BOTH {
        let realm = &file.realms[side];
        let mut claim = |name: &str, key: String| {
            let path = format!("realms.{}.{key}", side.index());
            let province = find(file, name, path.clone())?;
            match holders[province.index()].replace(side) {
                Some(other) if other != side => {
                    Err(Flaw::new(path, format!("both realms hold {name}")).rule(F20))
                }
                _ => Ok(province),
            }
        };
        capitals[side] = claim(&realm.capital, "capital".to_owned())?;
        for (nth, name) in realm.provinces.iter().enumerate() {
            claim(name, format!("provinces.{nth}"))?;
        }
    }
    Ok((capitals, holders))
}
