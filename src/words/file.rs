//! What can be wrong with a file of any kind.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "code", content = "parts", rename_all = "snake_case")]
pub(crate) enum FileCause {
    #[error("the file is past the limit of {megabytes} MB")]
    FileTooLong { megabytes: usize },
    #[error("this is not a text file")]
    NotText,
    #[error("this holds a control character")]
    ControlCharacter,
    #[error("stopped looking after {most} errors")]
    TooManyErrors { most: usize },
}
