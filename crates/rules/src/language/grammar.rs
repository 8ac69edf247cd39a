//! The grammar of one statement, and a sentence for the place at which a text leaves it.

use super::lexer::Token;
use super::mistake::Mistake;
use super::syntax::{
    Body, Clause, FUNCTIONS, Form, Formula, Function, Operator, Quoted, Relation, Set, Span, Term,
};
use kernspiel_core::prelude::*;
use peg::RuleResult;
use peg::error::ParseError;

/// At least one token.
pub struct Statement<'a> {
    pub tokens: &'a [Token],
    pub text: &'a str,
}

peg::parser! {
    grammar parser<'a>(whole: &Statement<'a>) for Statement<'a> {
        /// With the word before its colon, if it has one.
        pub rule one_rule() -> (Option<Span>, Body)
            = side:(side:name() ":" { side })? body:(board() / numbers()) { (side, body) }

        rule board() -> Body
            = before:pattern() "->" after:pattern() turned:"turned"?
              { Body::Board(Quoted { before, after, turned: turned.is_some() }) }

        rule numbers() -> Body
            = names:names() "->" parts:(part() ++ "|") clauses:clause()*
              { Body::Numbers(Formula { names, parts, clauses }) }

        rule names() -> Vec<Span> = "(" names:(name() ++ ",") ")" { names } / name() ++ ","

        rule part() -> Vec<Term> = "(" terms:(term() **<2,> ",") ")" { terms } / term() ++ ","

        rule clause() -> Clause
            = start:position!() "for" name:name() "in" set:set() end:position!()
              { Clause::For { name, set, span: whole.span(start, end) } }
            / "if" condition:term() { Clause::If(condition) }

        rule set() -> Set
            = "{" items:(item() ** ",") "}" { Set::Items(items) }
            / "digits" "(" number:term() ")" { Set::Digits(number) }
            / first:number() ".." last:number() { Set::Items(vec![(first, Some(last))]) }

        rule item() -> (Term, Option<Term>) = first:number() last:(".." last:number() { last })? { (first, last) }

        pub rule term() -> Term = first:both() rest:("or" next:both() { (Operator::Or, next) })* { fold(first, rest) }

        rule both() -> Term = first:negation() rest:("and" next:negation() { (Operator::And, next) })* { fold(first, rest) }

        rule negation() -> Term = spanned(<"not" term:negation() { Form::Not(Box::new(term)) }>) / comparison()

        rule comparison() -> Term
            = first:number() tail:(
                "in" set:set() { Tail::Set(set) }
                / links:(relation:relation() next:number() { (relation, next) })* { Tail::Links(links) }
            ) end:position!() { compared(first, tail, whole.span(end - 1, end)) }

        rule relation() -> Relation
            = "=" { Relation::Equal } / "!=" { Relation::Unequal } / "<" { Relation::Less } / "<=" { Relation::AtMost }
            / ">" { Relation::Greater } / ">=" { Relation::AtLeast } / "divides" { Relation::Divides }

        rule number() -> Term = first:sum() rest:("xor" next:sum() { (Operator::Xor, next) })* { fold(first, rest) }

        rule sum() -> Term
            = first:product() rest:(sign:("+" { Operator::Plus } / "-" { Operator::Minus }) next:product() { (sign, next) })*
              { fold(first, rest) }

        rule product() -> Term
            = first:signed() rest:(
                sign:("*" { Operator::Times } / "/" { Operator::Divided } / "mod" { Operator::Modulo }) next:signed()
                { (sign, next) }
            )* { fold(first, rest) }

        rule signed() -> Term
            = zero:spanned(<"-" { Form::Number(0) }>) term:signed() { negated(zero, term) }
            / base:atom() exponent:("^" term:signed() { (Operator::Power, term) })? { fold(base, exponent) }

        rule atom() -> Term = spanned(<
            token:token("NUMBER") { Form::Number(token.value) }
            / name:name() arguments:("(" terms:(term() ++ ",") ")" { terms })? { whole.named(name, arguments) }
            / "(" term:term() ")" { term.form }
        >)

        rule spanned(form: rule<Form>) -> Term
            = start:position!() form:form() end:position!() { Term { form, span: whole.span(start, end) } }

        rule name() -> Span = token:token("NAME") { token.span }

        rule pattern() -> Span = token:token("PATTERN") { token.span }

        rule token(sign: &'static str) -> Token = quiet!{ [token if token.sign == sign] } / expected!(sign)
    }
}

fn fold(first: Term, rest: impl IntoIterator<Item = (Operator, Term)>) -> Term {
    rest.into_iter().fold(first, |left, (operator, right)| Term {
        span: left.span.to(right.span),
        form: Form::Binary(operator, Box::new([left, right])),
    })
}

fn negated(zero: Term, term: Term) -> Term {
    match term.form {
        Form::Number(number) => Term { form: Form::Number(-number), span: zero.span.to(term.span) },
        _ => fold(zero, [(Operator::Minus, term)]),
    }
}

/// What may follow the first number of a comparison.
enum Tail {
    Links(Vec<(Relation, Term)>),
    Set(Set),
}

fn compared(first: Term, tail: Tail, last: Span) -> Term {
    let span = first.span.to(last);
    match tail {
        Tail::Links(links) if links.is_empty() => first,
        Tail::Links(links) => Term { form: Form::Comparison(Box::new(first), links), span },
        Tail::Set(set) => Term { form: Form::Member(Box::new(first), Box::new(set)), span },
    }
}

impl Statement<'_> {
    pub fn rule(&self) -> Result<(Option<Span>, Body), Mistake> {
        parser::one_rule(self, self).map_err(|error| self.explain(error))
    }

    pub fn term(&self) -> Result<Term, Mistake> {
        parser::term(self, self).map_err(|error| self.explain(error))
    }

    /// Of the tokens from `start` to before `end`.
    pub fn span(&self, start: usize, end: usize) -> Span {
        self.tokens[start].span.to(self.tokens[end - 1].span)
    }

    fn named(&self, name: Span, arguments: Option<Vec<Term>>) -> Form {
        let function: Option<Function> = read::name(name.of(self.text), &FUNCTIONS).ok();
        match (arguments, function) {
            (None, _) => Form::Unresolved(name),
            (Some(arguments), Some(function)) => Form::Call(function, arguments),
            (Some(_), None) => Form::UnknownCall(name),
        }
    }

    /// The parser says how far it got, and which tokens could have come next.
    fn explain(&self, ParseError { location, expected }: ParseError<usize>) -> Mistake {
        let expects = |sign: &str| expected.tokens().any(|token| token.trim_matches('"') == sign);
        let (found, before) = (self.tokens.get(location), &self.tokens[location.saturating_sub(1)]);
        let (span, sign) = (found.unwrap_or(before).span, found.map_or("", |token| token.sign));
        let after_operand = expects("*");
        let cause = match sign {
            "NAME" if ["is", "ist"].contains(&span.of(self.text)) => Phrase::new("ruleInWords"),
            "NAME" | "NUMBER" | "(" if after_operand => {
                let cause =
                    Phrase::new("ruleNoOperator").with("first", read::excerpt(before.span.of(self.text)));
                return Mistake::invalid(
                    before.span.to(span),
                    cause.with("second", read::excerpt(span.of(self.text))),
                );
            }
            "|" if after_operand => Phrase::new("ruleBarForDivides"),
            _ if expects("->") => Phrase::new("ruleNeedsArrow"),
            _ if expects("NAME") && expects("PATTERN") || location == 0 && !expects("NUMBER") => {
                Phrase::new("ruleNeedsStart")
            }
            _ if expects("NUMBER") && found.is_none() => Phrase::new("ruleEndsEarly"),
            _ if expects("NUMBER") => Phrase::new("ruleNeedsNumber"),
            _ if expects("PATTERN") => Phrase::new("ruleNeedsPattern"),
            _ if expects("turned") => Phrase::new("ruleAfterPattern"),
            _ if expects("NAME") => Phrase::new("ruleNeedsName"),
            _ if expects(")") => Phrase::new("ruleNeedsSign").with("sign", ")"),
            _ if expects("}") => Phrase::new("ruleNeedsSign").with("sign", "}"),
            _ if expects("..") || expects("in") && !after_operand => Phrase::new("ruleNeedsSet"),
            _ if expects("(") && !after_operand => Phrase::new("ruleNeedsSign").with("sign", "("),
            _ => Phrase::new("ruleOutOfPlace"),
        };
        Mistake::invalid(span, cause)
    }
}

impl peg::Parse for Statement<'_> {
    type PositionRepr = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_eof(&self, place: usize) -> bool {
        place >= self.tokens.len()
    }

    fn position_repr(&self, place: usize) -> usize {
        place
    }
}

impl peg::ParseElem<'_> for Statement<'_> {
    type Element = Token;

    fn parse_elem(&self, place: usize) -> RuleResult<Token> {
        self.tokens.get(place).map_or(RuleResult::Failed, |&token| RuleResult::Matched(place + 1, token))
    }
}

impl peg::ParseLiteral for Statement<'_> {
    fn parse_string_literal(&self, place: usize, sign: &str) -> RuleResult<()> {
        match self.tokens.get(place) {
            Some(token) if token.sign == sign => RuleResult::Matched(place + 1, ()),
            _ => RuleResult::Failed,
        }
    }
}
