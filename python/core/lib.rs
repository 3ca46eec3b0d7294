//! `whodunit._core`: the library, as the Python package's own private module.
//!
//! It turns values into Python's and back, and spreads work over threads. It has no rule of any game. `_core.pyi`
//! has its types, and the classes that wrap it have the docstrings.

mod arena;
mod batch;
mod environment;
mod episode;
mod errors;
mod logs;
mod masks;
mod scores;
mod vector;
mod waiting;
mod workers;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pyo3::pymodule]
mod _core {
    #[pymodule_export]
    use crate::arena::Arena;
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::environment::Environment;
    #[pymodule_export]
    use crate::episode::Episode;
    #[pymodule_export]
    use crate::errors::panic;
    #[pymodule_export]
    use crate::logs::{draw, locate, respond, solve, whole_percent};
    #[pymodule_export]
    use crate::masks::{pick, pick_each};
    #[pymodule_export]
    use crate::scores::{Scores, interval};
    #[pymodule_export]
    use crate::vector::Vector;

    #[pymodule_export]
    const MAX_FILE_BYTES: usize = whodunit::MAX_FILE_BYTES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
