//! Finds the hooks that do nothing unless the hero is involved, so that a fight between others need not call them.

use super::Body;
use rhai::{Expr, Stmt};

impl Body {
    /// Whether the function opens with `if !me.is_hero { return; }`, or is one `if` whose every branch is about the hero.
    pub(super) fn concerns_only_the_hero(&self) -> bool {
        match &self.statements[..] {
            [Stmt::If(flow, _), ..]
                if let Expr::FnCall(call, _) = &flow.expr
                    && let ("!", [negated]) = (call.name.as_str(), &call.args[..])
                    && matches!(flow.body.statements(), [Stmt::Return(None, flags, _)] if flags.is_empty()) =>
            {
                self.tests_for_the_hero(negated)
            }
            statements => self.is_all_guarded(statements),
        }
    }

    fn is_all_guarded(&self, statements: &[Stmt]) -> bool {
        match statements {
            [] => true,
            [Stmt::If(flow, _)] => self.tests_for_the_hero(&flow.expr) && self.is_all_guarded(flow.branch.statements()),
            _ => false,
        }
    }

    /// Whether a condition starts with `me.is_hero` or `e.source == hero()`.
    fn tests_for_the_hero(&self, condition: &Expr) -> bool {
        let is_field = |expr: &Expr, parameter: usize, field: &str| {
            let Expr::Dot(parts, ..) = expr else { return false };
            super::variable(&parts.lhs).is_some_and(|name| self.parameters.get(parameter) == Some(&name))
                && matches!(&parts.rhs, Expr::Property(names, _) if names.2 == field)
        };
        match condition {
            Expr::And(all, _) => all.first().is_some_and(|first| self.tests_for_the_hero(first)),
            Expr::FnCall(call, _)
                if let ("==", [left, Expr::FnCall(right, _)]) = (call.name.as_str(), &call.args[..]) =>
            {
                is_field(left, 1, "source")
                    && right.name == "hero"
                    && right.namespace.is_empty()
                    && right.args.is_empty()
            }
            other => is_field(other, 0, "is_hero"),
        }
    }
}
