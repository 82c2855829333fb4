//! What a rule's file says of its name and fields. The manifest's schema is made from that, and the
//! desk's forms from the schema.

use itertools::Itertools;
use serde_json::{Map, Value, json};

use super::{Reader, kinds};

/// One `type` of rule.
pub(super) struct Kind {
    pub name: &'static str,
    pub means: &'static str,
    pub fields: &'static [Slot],
    /// The fields of a sound one on a 9×9 grid, as TOML.
    pub example: &'static str,
    pub read: Reader,
}

/// One of a rule's fields.
pub(super) struct Slot {
    name: &'static str,
    takes: Takes,
    means: &'static str,
    is_needed: bool,
    default: Option<i64>,
}

pub(super) enum Takes {
    Cells,
    /// Several lists of cells, as in the next three.
    Places,
    Pairs,
    Shapes,
    /// Or one list alone.
    AnyPlaces,
    /// A character for each cell.
    Map,
    /// One that a cell can hold.
    Value,
    Values,
    From(i64),
    Between(i64, i64),
    Flag,
    Choice(&'static [&'static str]),
    Text,
    Pictures,
    Tables(&'static [Slot]),
}

impl Slot {
    pub const CELLS: Slot = Slot::needed("cells", Takes::Cells, "The cells.");
    pub const LINE: Slot =
        Slot::needed("cells", Takes::Cells, "The line's cells, from one end to the other.");
    pub const FROM_THE_EDGE: Slot =
        Slot::needed("cells", Takes::Cells, "The cells in order, starting beside the clue.");

    pub const fn needed(name: &'static str, takes: Takes, means: &'static str) -> Slot {
        Slot { name, takes, means, is_needed: true, default: None }
    }

    pub const fn optional(name: &'static str, takes: Takes, means: &'static str) -> Slot {
        Slot { is_needed: false, ..Slot::needed(name, takes, means) }
    }

    pub const fn by_default(self, default: i64) -> Slot {
        Slot { default: Some(default), ..self }
    }

    fn schema(&self) -> Value {
        let (cells, value) = (
            json!({ "$ref": "#/definitions/cells" }),
            json!({ "type": "integer", "minimum": 1, "maximum": 16 }),
        );
        let list = |item: &Value| json!({ "type": "array", "items": item });
        let one_or_more = |item: &Value| json!({ "anyOf": [list(item), item] });
        let mut schema = match self.takes {
            Takes::Cells => json!({ "allOf": [cells] }),
            Takes::Places => list(&cells),
            Takes::Pairs => json!({ "type": "array", "items": cells, "format": "cell-pairs" }),
            Takes::Shapes => json!({ "type": "array", "items": cells, "minItems": 2 }),
            Takes::AnyPlaces => one_or_more(&cells),
            Takes::Map => json!({ "type": "string", "format": "cell-map" }),
            Takes::Value => value,
            Takes::Values => one_or_more(&value),
            Takes::From(least) => json!({ "type": "integer", "minimum": least }),
            Takes::Between(least, most) => {
                json!({ "type": "integer", "minimum": least, "maximum": most })
            }
            Takes::Flag => json!({ "type": "boolean", "default": false }),
            Takes::Choice(words) => json!({ "enum": words }),
            Takes::Text => json!({ "type": "string" }),
            Takes::Pictures => one_or_more(&json!({ "type": "string" })),
            Takes::Tables(fields) => list(&table("One of them.", Map::new(), fields)),
        };
        schema["description"] = self.means.into();
        self.default.into_iter().for_each(|default| schema["default"] = default.into());
        schema
    }
}

/// `first` are needed too.
fn table(means: &str, first: Map<String, Value>, fields: &[Slot]) -> Value {
    let needed = fields.iter().filter(|it| it.is_needed).map(|it| it.name.to_owned());
    let required = first.keys().cloned().chain(needed).collect_vec();
    let properties: Map<_, _> =
        first.into_iter().chain(fields.iter().map(|it| (it.name.into(), it.schema()))).collect();
    json!({ "description": means, "type": "object", "required": required, "additionalProperties": false, "properties": properties })
}

/// The JSON Schema of one rule of any kind.
pub(crate) fn schema() -> Value {
    let one = |kind: &&Kind| {
        let name = Map::from_iter([(
            "type".into(),
            json!({ "description": kind.means, "const": kind.name }),
        )]);
        let mut schema = table(kind.means, name, kind.fields);
        schema["properties"]["mark"] = json!({ "description": "How it is drawn, if it has cells.", "allOf": [{ "$ref": "#/definitions/mark" }] });
        let example = format!("type = '{}'\n{}", kind.name, kind.example).parse::<toml::Table>();
        schema["examples"] = json!([example.ok()]);
        schema
    };
    let is_bare = |kind: &&&Kind| kind.example.is_empty();
    let bare = json!({ "enum": kinds().iter().filter(is_bare).map(|it| it.name).collect_vec() });
    let all = [bare].into_iter().chain(kinds().iter().map(one)).collect_vec();
    json!({ "description": "The name of a rule that has no fields, or a table with a `type`.", "anyOf": all })
}
