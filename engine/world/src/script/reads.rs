//! Charges a script's budget for reading variables.
//!
//! To Rhai, copying or searching a value is one operation however large it is, so here a read is charged by size. A
//! read that only picks an entry out, as in `a[3]` or `m.key`, copies just that entry and is charged for no more.

use super::{budget::charge, values::weigh};
use rhai::{AST, ASTFlags, ASTNode, Dynamic, Expr};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const ENTRIES_PER_OPERATION: usize = 32;
/// A container is weighed again after `weight / REWEIGH_DIVISOR` reads of its entries.
const REWEIGH_DIVISOR: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Index,
    Property,
}

/// The places in a script that read an entry of a variable, each with its chain of index and property steps.
///
/// Rhai's read callback gets only the variable's name. Scripts are compiled without string interning, so each mention
/// has its own copy of the name, and that copy's address identifies the place.
#[derive(Clone, Default)]
pub(super) struct AccessPaths(FxHashMap<usize, Vec<Step>>);

/// For each place, the weight of the largest entry that it could read, and how many more reads may use that estimate.
type Estimates = FxHashMap<usize, (usize, usize)>;

thread_local!(static ESTIMATES: RefCell<Estimates> = RefCell::default());

/// Must be called when a new budget starts, so that a call's cost never depends on earlier calls.
pub(super) fn forget_estimates() {
    ESTIMATES.with_borrow_mut(Estimates::clear);
}

impl AccessPaths {
    pub fn in_tree(tree: &AST) -> Self {
        let mut access_paths = Self::default();
        tree.walk(&mut |path: &[ASTNode<'_>]| {
            if let Some(ASTNode::Expr(chain @ (Expr::Index(parts, ..) | Expr::Dot(parts, ..)))) = path.last()
                && let Expr::Variable(variable, ..) = &parts.lhs
            {
                access_paths.0.insert(variable.1.as_ptr().addr(), steps_of(chain));
            }
            true
        });
        access_paths
    }

    pub fn add(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }
}

/// The steps of a chain up to its first method call, since a method may traverse its whole receiver.
fn steps_of(mut chain: &Expr) -> Vec<Step> {
    let mut steps = Vec::new();
    loop {
        chain = match chain {
            Expr::Index(parts, flags, _) => {
                steps.push(Step::Index);
                if flags.contains(ASTFlags::BREAK) {
                    return steps;
                }
                &parts.rhs
            }
            Expr::Dot(parts, ..) => {
                let next =
                    if let Expr::Dot(rest, ..) | Expr::Index(rest, ..) = &parts.rhs { &rest.lhs } else { &parts.rhs };
                if !matches!(next, Expr::Property(..)) {
                    return steps;
                }
                steps.push(Step::Property);
                &parts.rhs
            }
            _ => return steps,
        }
    }
}

fn max_entry_weight(value: &Dynamic, steps: &[Step]) -> Result<usize, String> {
    let among = |entries: &mut dyn Iterator<Item = &Dynamic>| {
        entries.map(|entry| max_entry_weight(entry, &steps[1..])).try_fold(0, |most, weight| Ok(weight?.max(most)))
    };
    match (steps.first(), value.as_array_ref(), value.as_map_ref()) {
        (Some(Step::Index), Ok(array), _) => among(&mut array.iter()),
        (Some(_), _, Ok(map)) => among(&mut map.values()),
        _ => weigh(value),
    }
}

/// Charges for one read of a variable. `name` must be the very string that Rhai passed, since its address is the key.
pub(super) fn charge_for_read(name: &str, value: &Dynamic, access_paths: Option<&AccessPaths>) -> Result<(), String> {
    let place = name.as_ptr().addr();
    let weight =
        match access_paths.and_then(|access_paths| access_paths.0.get(&place)).filter(|steps| !steps.is_empty()) {
            None => weigh(value)?,
            Some(steps) => ESTIMATES.with_borrow_mut(|estimates| {
                if let Some((weight, reads_left @ 1..)) = estimates.get_mut(&place) {
                    *reads_left -= 1;
                    return Ok::<_, String>(*weight);
                }
                let whole = weigh(value)?;
                if whole < ENTRIES_PER_OPERATION {
                    return Ok(0);
                }
                let weight = max_entry_weight(value, steps)?;
                estimates.insert(place, (weight, whole / REWEIGH_DIVISOR));
                Ok(weight)
            })?,
        };
    charge(weight / ENTRIES_PER_OPERATION);
    Ok(())
}

/// Whether the running call has read a value large enough to have its size estimated.
pub(super) fn has_estimates() -> bool {
    ESTIMATES.with_borrow(|estimates| !estimates.is_empty())
}
