//! What reading a variable costs a script.
//!
//! To Rhai, copying or searching a value is one operation however large it is, so here a read is charged by size. A
//! read that only picks an entry out, as in `a[3]` or `m.key`, copies just that entry and is charged for no more.

use super::{budget::charge, values::weigh};
use rhai::{AST, ASTFlags, ASTNode, Dynamic, Expr};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

const ENTRIES_PER_OPERATION: usize = 32;
/// A container is weighed again once it has been picked from this share of its weight in times.
const REWEIGHING: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Index,
    Property,
}

/// The places in a script that pick from a variable, each with its steps.
///
/// Rhai tells only a variable's name as it is read. Compiled without interning, each mention has a name of its own, so
/// the name's address stands for the place.
#[derive(Clone, Default)]
pub(super) struct Picks(FxHashMap<usize, Vec<Step>>);

/// For each place, the weight of the heaviest entry that it could pick, and for how many more reads that is trusted.
type Estimates = FxHashMap<usize, (usize, usize)>;

thread_local!(static ESTIMATES: RefCell<Estimates> = RefCell::default());

/// To be called as a budget begins, so that a call's cost never depends on earlier calls.
pub(super) fn forget_estimates() {
    ESTIMATES.with_borrow_mut(Estimates::clear);
}

impl Picks {
    pub fn in_tree(tree: &AST) -> Self {
        let mut picks = Self::default();
        tree.walk(&mut |path: &[ASTNode<'_>]| {
            if let Some(ASTNode::Expr(chain @ (Expr::Index(parts, ..) | Expr::Dot(parts, ..)))) = path.last()
                && let Expr::Variable(variable, ..) = &parts.lhs
            {
                picks.0.insert(variable.1.as_ptr().addr(), steps_of(chain));
            }
            true
        });
        picks
    }

    pub fn add(&mut self, other: &Self) {
        self.0.extend(other.0.clone());
    }
}

/// Up to the first method call, which may go through all that it is called on.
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

fn heaviest(value: &Dynamic, steps: &[Step]) -> Result<usize, String> {
    let among = |entries: &mut dyn Iterator<Item = &Dynamic>| {
        entries.map(|entry| heaviest(entry, &steps[1..])).try_fold(0, |most, weight| Ok(weight?.max(most)))
    };
    match (steps.first(), value.as_array_ref(), value.as_map_ref()) {
        (Some(Step::Index), Ok(array), _) => among(&mut array.iter()),
        (Some(_), _, Ok(map)) => among(&mut map.values()),
        _ => weigh(value),
    }
}

/// `name` is the variable's name as Rhai handed it over.
pub(super) fn charge_for_read(name: &str, value: &Dynamic, picks: Option<&Picks>) -> Result<(), String> {
    let place = name.as_ptr().addr();
    let weight = match picks.and_then(|picks| picks.0.get(&place)).filter(|steps| !steps.is_empty()) {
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
            let weight = heaviest(value, steps)?;
            estimates.insert(place, (weight, whole / REWEIGHING));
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
