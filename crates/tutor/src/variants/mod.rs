//! The variants of a question for homework: all different, and about equally hard.
//!
//! Exercises like the teacher's are drawn in rounds, each of which strays further from it. As soon as enough of them
//! lie within a narrow band of one measure, the band nearest to the teacher's own is taken.

mod draw;
mod judge;

pub use draw::Wish;
pub use judge::Measure;

use draw::Drawer;
use judge::Judged;
use kernspiel_core::prelude::*;
use kernspiel_core::random::Random;
use kernspiel_core::registry::Registry;
use rustc_hash::FxHashSet;
use serde::Serialize;
use std::ops::RangeInclusive;

const ROUNDS: u64 = 40;
/// A round ends after so many draws in a row that bring nothing new.
const IDLE_DRAWS: usize = 150;
/// A round collects several times what is needed, since only a part of it falls into one band.
const SURPLUS: usize = 3;
const LEAST_COLLECTED: usize = 60;
/// The hardest variant measures at most a quarter more than the easiest, or this much if that is more.
const LEAST_SPREAD: u64 = 2;

#[derive(Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Variants {
    /// Fewer than were wished for, if there are no more.
    pub variants: Vec<Variant>,
    pub measure: Measure,
    /// Whether all are clearly harder than the teacher's own, because there are too few like it.
    pub harder: bool,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Variant {
    /// The keys that turn the teacher's figure into this variant. An empty value removes a key.
    pub keys: Spec,
    pub hardness: u64,
    /// Whether the player to move loses. It is only looked for where that is the question.
    pub lost: bool,
    /// The same for the same rule and position, also with the heaps in another order or the board turned.
    pub identity: String,
}

fn band_from(least: u64) -> RangeInclusive<u64> {
    least..=least + (least / 4).max(LEAST_SPREAD)
}

/// Of the bands with `count` variants the one nearest to `aim`, and if there is none, the fullest.
fn best_band(pool: &[Variant], count: usize, aim: u64) -> Vec<Variant> {
    let mut sizes = Vec::from_iter(pool.iter().map(|variant| variant.hardness));
    sizes.sort();
    let badness = |band: &RangeInclusive<u64>| {
        let within = sizes.partition_point(|size| size <= band.end())
            - sizes.partition_point(|size| size < band.start());
        (count.saturating_sub(within), band.start().midpoint(*band.end()).abs_diff(aim))
    };
    let Some(band) = sizes.iter().map(|&least| band_from(least)).min_by_key(badness) else {
        return Vec::new();
    };
    pool.iter().filter(|variant| band.contains(&variant.hardness)).cloned().collect()
}

/// As near as possible, as many lost positions as others.
fn balanced(band: Vec<Variant>, count: usize) -> Vec<Variant> {
    let (mut lost, others): (Vec<_>, Vec<_>) = band.into_iter().partition(|variant| variant.lost);
    lost.truncate((count / 2).max(count.saturating_sub(others.len())));
    lost.into_iter().chain(others).take(count).collect()
}

pub async fn variants(
    game: &Game,
    spec: &Spec,
    wish: Wish,
    registry: Registry,
    pace: &Pace,
) -> Result<Variants> {
    if wish.task.asks_about_many() && game.can.parts.is_some() {
        return Err(Problem::NotForSums.at("task"));
    }
    let mut random = Random(wish.seed.into());
    let drawer = Drawer::new(game, spec, wish, registry, pace).await?;
    let aim = judge::aim(game, &drawer.anchor, wish.task, pace).await?;
    let (mut pool, mut band) = (Vec::new(), Vec::new());
    let (mut seen, mut rules_used) = (FxHashSet::default(), FxHashSet::default());
    for round in 0..ROUNDS {
        let (enough, mut idle) = (pool.len() + (SURPLUS * wish.count).max(LEAST_COLLECTED), 0);
        while pool.len() < enough && idle < IDLE_DRAWS {
            idle += 1;
            pace.spend(2_000).await;
            let Some(drawn) = drawer.draw(round, &mut random, pace).await? else { continue };
            let game = drawn.game.as_ref().unwrap_or(game);
            let identity = judge::identity(game, &drawn.position, wish.task);
            if rules_used.contains(&game.parameters()) || !seen.insert(identity.clone()) {
                continue;
            }
            let Some(Judged { hardness, lost }) =
                judge::judge(game, &drawn.position, wish.task, pace).await?
            else {
                continue;
            };
            rules_used.extend(wish.vary_rule.then(|| game.parameters()));
            pool.push(Variant { keys: drawn.keys, hardness, lost, identity });
            idle = 0;
        }
        band = best_band(&pool, wish.count, aim);
        if band.len() >= wish.count {
            break;
        }
        pace.report(round as usize + 1, ROUNDS as usize);
    }
    random.shuffle(&mut band);
    let mut variants = balanced(band, wish.count);
    random.shuffle(&mut variants);
    let harder = variants.iter().all(|variant| variant.hardness > *band_from(aim).end());
    Ok(Variants { variants, measure: judge::measure(wish.task), harder })
}
