//! Gives each name its slot, and keeps numbers and conditions apart.

use super::mistake::Mistake;
use super::syntax::{Clause, FUNCTIONS, Form, Formula, Function, Operator, Set, Span, Term};
use crate::limits;
use kernspiel_core::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Number,
    Condition,
}

pub struct Scope<'a> {
    text: &'a str,
    /// By slot.
    known: Vec<&'a str>,
    /// The names of the rule's `for`s that are still to come; `None` in a claim, which can have none.
    later: Option<Vec<&'a str>>,
}

/// Holds the formula to `width` numbers a part.
pub fn formula(
    Formula { names, parts, clauses }: &mut Formula,
    width: usize,
    text: &str,
) -> Result<(), Mistake> {
    let all_names = names[0].to(names[names.len() - 1]);
    if names.len() > limits::NAMES {
        return Err(Mistake::too_large(
            all_names,
            Phrase::new("ruleTooManyNames").with("limit", limits::NAMES),
        ));
    }
    if names.len() != width {
        return Err(Mistake::invalid(all_names, Phrase::new("ruleOtherNames").with("count", width)));
    }
    if parts.len() > limits::PARTS || clauses.len() > limits::CLAUSES {
        let cause =
            Phrase::new("ruleTooManyParts").with("parts", limits::PARTS).with("clauses", limits::CLAUSES);
        return Err(Mistake::too_large(all_names, cause));
    }
    let looped =
        |clause: &Clause| if let Clause::For { name, .. } = clause { Some(name.of(text)) } else { None };
    let mut scope =
        Scope { text, known: Vec::new(), later: Some(clauses.iter().filter_map(looped).collect()) };
    names.iter().try_for_each(|&name| scope.declare(name))?;
    for clause in clauses {
        match clause {
            Clause::For { name, set, .. } => scope.set(set).and_then(|()| scope.declare(*name))?,
            Clause::If(condition) => scope.expect(condition, Sort::Condition)?,
        }
    }
    for part in parts {
        if part.len() != width {
            let cause = Phrase::new("ruleOtherResult").with("count", width).with("names", all_names.of(text));
            return Err(Mistake::invalid(part[0].span.to(part[part.len() - 1].span), cause));
        }
        if let Some(term) = part.iter().find(|term| matches!(term.form, Form::Binary(Operator::Or, _))) {
            return Err(Mistake::invalid(term.span, Phrase::new("ruleOrInResult")));
        }
        part.iter_mut().try_for_each(|term| scope.expect(term, Sort::Number))?;
    }
    Ok(())
}

pub fn claim(term: &mut Term, names: &[String], text: &str) -> Result<(), Mistake> {
    Scope { text, known: names.iter().map(String::as_str).collect(), later: None }
        .expect(term, Sort::Condition)
}

impl Scope<'_> {
    fn declare(&mut self, name: Span) -> Result<(), Mistake> {
        if self.known.contains(&name.of(self.text)) {
            return Err(Mistake::invalid(name, Phrase::new("ruleNameTwice")));
        }
        self.known.push(name.of(self.text));
        Ok(())
    }

    /// Case counts only where it tells two names apart, since a word processor begins a line with a capital.
    fn slot(&self, span: Span) -> Result<usize, Mistake> {
        let name = span.of(self.text);
        let plain = |name: &str| String::from_iter(name.to_lowercase().chars().map(read::narrow));
        let is_alike = |other: &&str| plain(other) == plain(name);
        let comes_later = self.later.as_ref().map(|later| later.contains(&name));
        let exact = self.known.iter().position(|&known| known == name);
        let alike = self.known.iter().position(is_alike).filter(|_| comes_later != Some(true));
        exact.or(alike).ok_or_else(|| {
            let is_product = name.chars().all(|c| self.known.contains(&&*c.to_string()));
            let cause = match comes_later {
                Some(true) => Phrase::new("ruleNameTooEarly"),
                _ if is_product => Phrase::new("ruleNameIsProduct")
                    .with("factors", Vec::from_iter(name.chars().map(String::from))),
                Some(false) => Phrase::new("ruleUnknownName"),
                None => Phrase::new("claimUnknownName").with("names", &self.known),
            };
            Mistake::invalid(span, cause)
        })
    }

    fn expect(&self, term: &mut Term, wanted: Sort) -> Result<(), Mistake> {
        match (self.sort(term)?, wanted) {
            (Sort::Number, Sort::Condition) => {
                Err(Mistake::invalid(term.span, Phrase::new("ruleNotACondition")))
            }
            (Sort::Condition, Sort::Number) => {
                Err(Mistake::invalid(term.span, Phrase::new("ruleNotANumber")))
            }
            _ => Ok(()),
        }
    }

    fn set(&self, set: &mut Set) -> Result<(), Mistake> {
        match set {
            Set::Digits(number) => self.expect(number, Sort::Number),
            Set::Items(items) => {
                let mut terms = items.iter_mut().flat_map(|(first, last)| [first].into_iter().chain(last));
                terms.try_for_each(|term| self.expect(term, Sort::Number))
            }
        }
    }

    fn sort(&self, term: &mut Term) -> Result<Sort, Mistake> {
        match &mut term.form {
            Form::Number(_) | Form::Name(_) => Ok(Sort::Number),
            &mut Form::Unresolved(name) => {
                term.form = Form::Name(self.slot(name)?);
                Ok(Sort::Number)
            }
            &mut Form::UnknownCall(name) => {
                let cause = match self.slot(name) {
                    Ok(_) => Phrase::new("ruleNameBeforeBracket"),
                    Err(_) => {
                        Phrase::new("ruleUnknownFunction").with("functions", FUNCTIONS.map(|(name, _)| name))
                    }
                };
                Err(Mistake::invalid(name, cause))
            }
            Form::Binary(operator, both) => {
                let [left, right] = &mut **both;
                let sort = match operator {
                    // Of two conditions, it says that exactly one holds.
                    Operator::Xor => self.sort(left)?,
                    Operator::And | Operator::Or => {
                        self.expect(left, Sort::Condition).map(|()| Sort::Condition)?
                    }
                    _ => self.expect(left, Sort::Number).map(|()| Sort::Number)?,
                };
                self.expect(right, sort).map(|()| sort)
            }
            Form::Not(inner) => self.expect(inner, Sort::Condition).map(|()| Sort::Condition),
            Form::Comparison(first, links) => {
                self.expect(first, Sort::Number)?;
                links.iter_mut().try_for_each(|(_, next)| self.expect(next, Sort::Number))?;
                Ok(Sort::Condition)
            }
            Form::Member(member, set) => {
                self.expect(member, Sort::Number)?;
                self.set(set).map(|()| Sort::Condition)
            }
            Form::Call(function, arguments) => {
                let takes_several = matches!(function, Function::Min | Function::Max | Function::Gcd);
                if takes_several != (arguments.len() > 1) {
                    let cause = Phrase::new(if takes_several { "ruleNeedsSeveral" } else { "ruleNeedsOne" });
                    return Err(Mistake::invalid(term.span, cause));
                }
                arguments.iter_mut().try_for_each(|argument| self.expect(argument, Sort::Number))?;
                Ok(if matches!(function, Function::Prime | Function::Square) {
                    Sort::Condition
                } else {
                    Sort::Number
                })
            }
        }
    }
}
