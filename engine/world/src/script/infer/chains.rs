//! The types along a chain of properties, methods and indices, such as `e.target.pos.x`.

use super::{
    Checker, Frame,
    natives::NATIVES,
    types::{Detail, Kinds, Type},
};
use crate::script::{api::API, callbacks::Callback, errors::help_for_property};
use delvers_content::{Diagnostic, suggest};
use rhai::{ASTFlags, Expr, Position};

impl Checker<'_> {
    pub(super) fn assignment(&mut self, target: &Expr, frame: &mut Frame) {
        if let Expr::Dot(parts, ..) | Expr::Index(parts, ..) = target {
            let root = self.expression(&parts.lhs, frame).stored();
            self.chain(root, target, true, frame);
        }
    }

    /// `link` is a dot or an index whose left side has the type `owner`. Its right side holds the rest of the chain.
    pub(super) fn chain(&mut self, owner: Type, link: &Expr, is_assigned: bool, frame: &mut Frame) -> Type {
        let (Expr::Dot(parts, flags, _) | Expr::Index(parts, flags, _)) = link else { return Type::ANY };
        let (step, rest) = match &parts.rhs {
            // With this flag, all of the right side is the index.
            rest @ (Expr::Dot(next, ..) | Expr::Index(next, ..)) if !flags.contains(ASTFlags::BREAK) => {
                (&next.lhs, Some(rest))
            }
            last => (last, None),
        };
        let value = match (link, step) {
            (Expr::Index(..), index) => self.index(owner, index, frame),
            (_, Expr::MethodCall(call, position)) => self.call(call, Some(owner), *position, frame),
            (_, Expr::Property(names, position)) if is_assigned && owner.kinds.is_within(Kinds::HANDLE) => {
                let help = match API.forms_of(&format!("set_{}", names.2)).next() {
                    Some(setter) => format!("call `{}`", setter.signature),
                    None => "change the game through functions such as `damage`, `heal`, `raise` and `teleport`, \
                             and keep values of your own with `remember`"
                        .into(),
                };
                self.warn(*position, format!("`{}` of {} cannot be set", names.2, present(owner)), help);
                Type::ANY
            }
            (_, Expr::Property(names, position)) => self.property(owner, &names.2, *position),
            _ => Type::ANY,
        };
        rest.map_or(value, |rest| self.chain(value.stored(), rest, is_assigned, frame))
    }

    /// Records the nested parameter paths in a chain. `rest` is the part of the chain after `this.`.
    pub(super) fn note_nested_parameters(&mut self, rest: &Expr) {
        let links =
            std::iter::successors(
                Some(rest),
                |link| if let Expr::Dot(parts, ..) = link { Some(&parts.rhs) } else { None },
            );
        let mut path = Vec::new();
        for link in links {
            let step = if let Expr::Dot(parts, ..) | Expr::Index(parts, ..) = link { &parts.lhs } else { link };
            let Expr::Property(names, position) = step else { return };
            path.push(names.2.to_string());
            if path.len() > 1 {
                self.found.nested_parameters.push((path.clone(), self.place(*position)));
            }
        }
    }

    fn index(&mut self, owner: Type, index: &Expr, frame: &mut Frame) -> Type {
        self.expression(index, frame);
        match (owner.detail, index) {
            (Detail::Facts(callback), Expr::StringConstant(name, position)) => self.field(callback, name, *position),
            _ if owner.kinds.is_within(Kinds::ARRAY) => Type::of(owner.elements),
            _ if owner.kinds.is_within(Kinds::HANDLE) => {
                let help = "read a stat with `.stat(\"name\")`, and what is remembered with `.recall(\"key\", 0)`";
                self.warn(index.start_position(), format!("{} cannot be indexed", present(owner)), help);
                Type::ANY
            }
            _ => Type::ANY,
        }
    }

    fn field(&mut self, callback: &Callback, name: &str, position: Position) -> Type {
        let Some(fields) = callback.fields else {
            self.found.fields_read.push((self.callback.clone(), name.into(), self.place(position)));
            return Type { detail: Detail::CustomField, ..Type::ANY };
        };
        if let Some((_, kind)) = fields.iter().find(|(field, _)| *field == name) {
            return Type::parse(kind);
        }
        let help = match fields {
            [] => "it is told nothing but its first parameters".into(),
            _ => suggest(name, fields.iter().map(|(field, _)| *field)),
        };
        let warning = Diagnostic::warning(&self.place(position), format!("`{}` is told no `{name}`", callback.name()));
        self.found.unknown_fields.push((callback.name(), name.into(), warning.with_help(help)));
        Type::ANY
    }

    fn property(&mut self, owner: Type, name: &str, position: Position) -> Type {
        if let Detail::Facts(callback) = owner.detail {
            return self.field(callback, name, position);
        }
        if owner.detail == Detail::CustomField && name == "id" {
            return Type { detail: Detail::Id(None), ..Type::ANY };
        }
        if owner.kinds.overlaps(Kinds::MAP) || owner.kinds == Kinds::UNIT {
            return Type::ANY;
        }
        let getters = NATIVES.properties.get(name).into_iter().flatten().filter(|it| owner.fits(it.parameters[0]));
        getters.map(|getter| getter.result).reduce(Type::or).unwrap_or_else(|| {
            let help = help_for_property(present(owner).names().next().unwrap_or_default(), name);
            self.warn(position, format!("{} has no property `{name}`", present(owner)), help);
            Type::ANY
        })
    }
}

fn present(value: Type) -> Kinds {
    value.kinds.without(Kinds::ABSENT)
}
