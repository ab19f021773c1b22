//! The types of statements and plain expressions.

use super::{
    Checker, Frame,
    types::{Kinds, Type},
};
use rhai::{ASTFlags, Expr, Stmt};

impl Checker<'_> {
    /// A block's value is that of its last statement.
    pub(super) fn block(&mut self, statements: &[Stmt], frame: &mut Frame) -> Type {
        let outer = frame.variables.len();
        let mut value = Type::NO_VALUE;
        for (index, statement) in statements.iter().enumerate() {
            value = self.statement(statement, frame);
            if value.kinds == Kinds::NONE {
                break;
            }
            if index + 1 < statements.len() {
                self.check_discarded_value(statement);
            }
        }
        frame.variables.truncate(outer);
        value
    }

    fn check_discarded_value(&mut self, statement: &Stmt) {
        let call = match statement {
            Stmt::FnCall(call, _) => call,
            Stmt::Expr(expression) if let Expr::FnCall(call, _) = &**expression => call,
            _ => return,
        };
        let help = match call.name.as_str() {
            "==" => "`==` compares; to set a variable, write `=`".into(),
            sign @ ("+" | "-" | "*" | "/") => {
                format!("to change a variable, write `{sign}=`; to return this, write `return`")
            }
            _ => return,
        };
        self.warn(statement.position(), "this value is worked out and then thrown away", help);
    }

    fn statement(&mut self, statement: &Stmt, frame: &mut Frame) -> Type {
        match statement {
            Stmt::If(parts, _) => {
                self.condition(&parts.expr, frame);
                self.block(parts.body.statements(), frame).or(self.block(parts.branch.statements(), frame))
            }
            Stmt::Switch(parts, _) => {
                // Only a switch on a known string needs a default case. For other subjects, such as a parameter, the
                // cases may well be exhaustive.
                let is_open = self.expression(&parts.0, frame).kinds == Kinds::STRING && parts.1.def_case.is_none();
                let otherwise = if is_open { Type::NO_VALUE } else { Type::NEVER };
                parts.1.expressions.iter().fold(otherwise, |all, case| all.or(self.expression(&case.rhs, frame)))
            }
            Stmt::While(parts, _) | Stmt::Do(parts, ..) => {
                if !matches!(parts.expr, Expr::Unit(_)) {
                    self.condition(&parts.expr, frame);
                }
                self.block(parts.body.statements(), frame);
                Type::ANY
            }
            Stmt::For(parts, _) => self.for_loop(&parts.0.name, parts.1.as_ref().map(|it| &*it.name), &parts.2, frame),
            Stmt::Var(parts, ..) => {
                let value = self.expression(&parts.1, frame);
                frame.bind(&parts.0.name, value);
                Type::NO_VALUE
            }
            Stmt::Assignment(parts) => {
                self.expression(&parts.1.rhs, frame);
                self.assignment(&parts.1.lhs, frame);
                Type::NO_VALUE
            }
            Stmt::FnCall(call, position) => self.call(call, None, *position, frame),
            Stmt::Block(block) => self.block(block.statements(), frame),
            Stmt::Expr(expression) => self.expression(expression, frame),
            Stmt::Return(value, flags, _) => {
                let value = value.as_ref().map_or(Type::NO_VALUE, |value| self.expression(value, frame));
                // Rhai represents `throw` as a return with the `BREAK` flag.
                if !flags.contains(ASTFlags::BREAK) {
                    frame.returned = frame.returned.or(value);
                }
                Type::NEVER
            }
            Stmt::BreakLoop(..) => Type::NEVER,
            Stmt::Noop(_) => Type::NO_VALUE,
            // The body of a `try` is not checked, since a failure there may be intended.
            _ => Type::ANY,
        }
    }

    fn for_loop(&mut self, each: &str, counter: Option<&str>, parts: &rhai::FlowControl, frame: &mut Frame) -> Type {
        let source = self.expression(&parts.expr, frame).stored();
        if !source.kinds.overlaps(Kinds::ARRAY.union(Kinds::STRING).union(Kinds::OTHER)) {
            let help = match source.kinds {
                Kinds::INT => "to count, write a range, as in `for i in 0..3`",
                Kinds::MAP => "go through its `.keys()` or its `.values()`",
                _ => "it takes an array or a range",
            };
            self.warn(parts.expr.start_position(), format!("`for` cannot go through {}", source.kinds), help);
        }
        let outer = frame.variables.len();
        frame.bind(each, Type::of(source.elements));
        counter.inspect(|counter| frame.bind(counter, Type::of(Kinds::INT)));
        self.block(parts.body.statements(), frame);
        frame.variables.truncate(outer);
        Type::NO_VALUE
    }

    pub(super) fn condition(&mut self, expression: &Expr, frame: &mut Frame) {
        let kinds = self.expression(expression, frame).stored().kinds;
        if !kinds.overlaps(Kinds::BOOL) {
            let help = match kinds {
                Kinds::INT => "compare it, as in `> 0`",
                Kinds::UNIT => "this gives no value: call it on a line of its own",
                _ if kinds.overlaps(Kinds::UNIT) => "to ask whether there is one, write `!= ()`",
                _ => "compare it with something",
            };
            self.warn(
                expression.start_position(),
                format!("a condition must be true or false, and this is {kinds}"),
                help,
            );
        }
    }

    pub(super) fn expression(&mut self, expression: &Expr, frame: &mut Frame) -> Type {
        let mut each = |inner: &mut dyn Iterator<Item = &Expr>, kinds| {
            inner.for_each(|inner| _ = self.expression(inner, frame));
            Type::of(kinds)
        };
        match expression {
            Expr::BoolConstant(..) => Type::of(Kinds::BOOL),
            Expr::IntegerConstant(..) => Type::of(Kinds::INT),
            Expr::FloatConstant(..) => Type::of(Kinds::FLOAT),
            Expr::CharConstant(..) => Type::of(Kinds::CHAR),
            Expr::InterpolatedString(parts, _) => each(&mut parts.iter(), Kinds::STRING),
            Expr::Array(items, _) => each(&mut items.iter(), Kinds::ARRAY),
            Expr::Map(entries, _) => each(&mut entries.0.iter().map(|(_, value)| value), Kinds::MAP),
            Expr::StringConstant(text, position) => {
                if text.contains("${") {
                    self.warn(
                        *position,
                        "`${…}` is not filled in between double quotes",
                        "put the text between backticks",
                    );
                }
                Type::of(Kinds::STRING)
            }
            Expr::Unit(_) => Type::NO_VALUE,
            Expr::Variable(parts, ..) if parts.2.is_empty() => {
                frame.variables.iter().rfind(|(name, _)| *name == *parts.1).map_or(Type::ANY, |(_, value)| *value)
            }
            Expr::ThisPtr(position) if frame.context.lacks_this => {
                let (message, help) = crate::script::errors::UNBOUND_THIS;
                self.warn(*position, message, help);
                Type::ANY
            }
            Expr::Stmt(block) => self.block(block.statements(), frame),
            Expr::FnCall(call, position) => self.call(call, None, *position, frame),
            Expr::Dot(parts, ..) | Expr::Index(parts, ..) => {
                if let (Expr::ThisPtr(_), Expr::Dot(..)) = (&parts.lhs, expression) {
                    self.note_nested_parameters(&parts.rhs);
                }
                let root = self.expression(&parts.lhs, frame).stored();
                self.chain(root, expression, false, frame)
            }
            Expr::And(sides, _) | Expr::Or(sides, _) => {
                sides.iter().for_each(|side| self.condition(side, frame));
                Type::of(Kinds::BOOL)
            }
            Expr::Coalesce(choices, _) => choices.iter().fold(Type::NEVER, |earlier, choice| {
                Type { kinds: earlier.kinds.without(Kinds::ABSENT), ..earlier }.or(self.expression(choice, frame))
            }),
            _ => Type::ANY,
        }
    }
}
