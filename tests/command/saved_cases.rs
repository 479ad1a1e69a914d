//! Files as people save and paste them, each with its right result.

use regex_lite::Regex;
use serde_json::Value;

use crate::sandbox::{Run, Sandbox};

/// A case has `args`, and `files` in its `encoding` or else UTF-8. It is right if it prints `out`,
/// or fails with an error that matches `refused`. A warning must match `warned`.
#[test]
fn every_saved_case_gives_its_result() {
    for line in include_str!("../cases/saved/cases.jsonl").lines() {
        let (case, sandbox) = (serde_json::from_str::<Value>(line).unwrap(), Sandbox::new());
        let label = case["encoding"].as_str().unwrap_or("utf-8");
        let encoding = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap();
        for (name, text) in case["files"].as_object().unwrap() {
            sandbox.write(name, encoding.encode(text.as_str().unwrap()).0);
        }
        let arguments = case["args"].as_array().unwrap().iter().filter_map(Value::as_str);
        let run = Run::from(sandbox.command("").args(arguments).output().unwrap());
        let says =
            |pattern: &str| Regex::new(&format!("(?i){pattern}")).unwrap().is_match(&run.err);
        let is_right = match run.code {
            Some(0) => {
                case["out"] == run.out.trim_end() && case["warned"].as_str().is_none_or(says)
            }
            code => code == Some(1) && case["refused"].as_str().is_some_and(says),
        };
        assert!(is_right, "{}: {}{}", case["name"], run.out, run.err);
    }
}
