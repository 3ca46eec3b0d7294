//! Writes a model as the Rust source of `habits/fitted.rs`.

use crate::habits::model::Model;

trait Table {
    fn source(&self, indent: usize) -> String;
}

impl<const N: usize> Table for [f32; N] {
    /// Each number has three digits that count.
    fn source(&self, _: usize) -> String {
        let number = |weight: f32| {
            let decimals = (2.0 - weight.log10().floor()).max(1.0) as usize;
            format!("{weight:.decimals$}")
        };
        format!("[{}]", self.map(number).join(", "))
    }
}

impl<T: Table, const N: usize> Table for [T; N] {
    fn source(&self, indent: usize) -> String {
        let rows: Vec<String> =
            self.iter().map(|row| format!("{:indent$}    {},\n", "", row.source(indent + 4))).collect();
        format!("[\n{}{:indent$}]", rows.concat(), "")
    }
}

pub(super) fn of(model: &Model) -> String {
    let fields: [(&str, &dyn Table); 10] = [
        ("tempers", &model.tempers),
        ("manners", &model.manners),
        ("standing", &model.standing),
        ("recency", &model.recency),
        ("contested", &model.contested),
        ("reach", &model.reach),
        ("winning", &model.winning),
        ("winning_by_own_notes", &model.winning_by_own_notes),
        ("winning_on_board", &model.winning_on_board),
        ("showing", &model.showing),
    ];
    let fields = fields.map(|(name, table)| format!("    {name}: {},\n", table.source(4)));
    format!(
        "//! Written by `examples/fit.rs`. [`Model`] says what each number means.\n\n\
         use super::model::Model;\n\n\
         #[rustfmt::skip]\n\
         #[allow(clippy::approx_constant)]\n\
         pub(super) static FITTED: Model = Model {{\n{}}};\n",
        fields.concat()
    )
}
