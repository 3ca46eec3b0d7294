//! The published description of the messages, and the test that keeps it current.

/// The JSON Schema of requests and responses.
pub const SCHEMA: &str = include_str!("../../docs/api.schema.json");

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use schemars::JsonSchema;
    use schemars::generate::SchemaSettings;

    use super::super::request::Request;
    use super::super::response::Response;
    use super::SCHEMA;
    use crate::words;

    /// Both directions of the conversation, and every code with its parts.
    #[derive(JsonSchema)]
    #[allow(dead_code, reason = "only its schema is used")]
    struct Messages {
        request: Request,
        response: Response,
        codes: Option<Codes>,
    }

    /// No message has this. It lists the codes that each field can have, and the parts of each.
    #[derive(JsonSchema)]
    #[allow(dead_code, reason = "only its schema is used")]
    struct Codes {
        error: words::Failure,
        verdict: words::Verdict,
        remarks: words::Remark,
        questions: words::Move,
        because: words::Reason,
        route: words::Route,
        reading: words::Reading,
        summary: words::Finding,
        review: words::Hindsight,
        known: words::Certain,
        coaching: words::Coaching,
        grade: words::Grade,
        repairs: words::Blunder,
        problems: words::Cause,
        fixes: words::Fix,
    }

    #[test]
    fn no_two_enums_share_a_code() {
        let schema = schemars::schema_for!(Codes).to_value();
        let mut codes = BTreeSet::new();
        for (name, definition) in schema["$defs"].as_object().unwrap() {
            for variant in definition["oneOf"].as_array().into_iter().flatten() {
                let Some(code) = variant["properties"]["code"]["const"].as_str() else { continue };
                assert!(codes.insert(code), "`{code}` of {name} is in another enum too");
            }
        }
        for code in ["bad_request", "unknown_card", "no_layout", "did_you_mean"] {
            assert!(codes.contains(code), "the search missed `{code}`");
        }
    }

    #[test]
    fn the_published_schema_is_current() {
        let mut schema =
            SchemaSettings::default().into_generator().into_root_schema_for::<Messages>().to_value();
        for request in schema["$defs"]["Request"]["oneOf"].as_array_mut().unwrap() {
            request["properties"]["id"] = true.into();
        }
        let schema = format!("{schema:#}\n");
        if std::env::var_os("UPDATE_SCHEMA").is_some() {
            std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/api.schema.json"), &schema).unwrap();
        }
        assert!(schema == SCHEMA, "run this test once with UPDATE_SCHEMA=1");
    }
}
