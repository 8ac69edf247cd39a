//! The known answers in `cases/`, through the solver crate's public interface.

use kernspiel::{Spec, analyse, table};
use serde_json::{Value, json};
use std::fs;

fn answer(call: &str, spec: &Spec) -> Result<Value, kernspiel::Error> {
    if call == "analyse" {
        let mut analysis = analyse(spec)?;
        analysis.winning_moves.sort();
        return Ok(json!(analysis));
    }
    let table = table(spec)?;
    let mut answer = json!(table);
    answer["kernel"] = (0..table.outcome.len()).filter(|&index| table.outcome[index] == 0).collect();
    Ok(answer)
}

#[test]
fn every_case_gets_its_known_answer() {
    let mut count = 0;
    for file in fs::read_dir("cases").unwrap() {
        for line in fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            let case: Value = serde_json::from_str(line).unwrap();
            let spec = serde_json::from_value(case["spec"].clone()).unwrap();
            let answer = answer(case["call"].as_str().unwrap(), &spec);
            let answer = answer.unwrap_or_else(|error| json!({ "error": error.code() }));
            for (field, expected) in case["expect"].as_object().unwrap() {
                assert_eq!(answer.get(field), Some(expected), "{field} of {line}");
            }
            count += 1;
        }
    }
    assert!(count > 0);
}
