//! Names for those whom the file leaves unnamed.

use engine::Side;

use crate::Scenario;

const GRUNTS: [&str; 2] = [
    "Ugg Brak Mog Snarl Oona Krug Zug Hurk Gruna Dob Warg Ruk Bogo Skarn Ulla Drub Gorm Kaz Murk Huld",
    "Thok Grub Yarl Nub Eek Pok Vush Tikka Lum Fenk Jib Sloop Neela Chak Wib Tusk Ippa Quog Yip Flint",
];

/// Names for one tribe, leaving out any that the file uses.
pub fn spare(scenario: &Scenario, side: Side) -> impl Iterator<Item = String> {
    let round = move |round| {
        GRUNTS[side]
            .split(' ')
            .map(move |name| if round == 1 { name.to_owned() } else { format!("{name} {round}") })
    };
    let entries = || scenario.sides.iter().flat_map(|tribe| &tribe.pieces);
    (1_u32..).flat_map(round).filter(move |name| entries().all(|entry| entry.name != *name))
}
