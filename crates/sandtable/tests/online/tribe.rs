//! A hominid player that needs nothing but the scene.

use serde_json::{Value, json};

/// Something to do in the decision that is due. The rules may refuse it, and then a pass will do.
pub fn impulse(scene: &Value) -> Value {
    let pieces = scene["pieces"].as_array().unwrap();
    let at = |piece: &Value| [0, 1].map(|axis| piece["at"][axis].as_f64().unwrap_or_default());
    let Some(piece) = pieces.iter().find(|piece| piece["ready"] == true) else { return pass() };
    let [x, y] = at(piece);
    let distance = |other: &&Value| (at(other)[0] - x).hypot(at(other)[1] - y);
    let enemies =
        pieces.iter().filter(|other| other["side"] != piece["side"] && other["status"] == "standing");
    let Some(enemy) = enemies.min_by(|one, other| distance(one).total_cmp(&distance(other))) else {
        return pass();
    };
    match scene["ask"]["type"].as_str() {
        Some("enrage") => piece["tap"].clone(),
        Some(attack @ ("lob" | "scrap")) => {
            json!({ "type": attack, "piece": piece["id"], "target": enemy["id"] })
        }
        Some("rush") => {
            let share =
                (distance(&enemy) - piece["base"].as_f64().unwrap()).clamp(0.0, 3.0) / distance(&enemy);
            let to = [x + (at(enemy)[0] - x) * share, y + (at(enemy)[1] - y) * share];
            json!({ "type": "rush", "piece": piece["id"], "to": to })
        }
        _ => pass(),
    }
}

pub fn pass() -> Value {
    json!({ "type": "pass" })
}
