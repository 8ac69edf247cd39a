//! Periods that are proved, not just observed.

use serde::Serialize;

/// From heap `start` on, the values repeat every `length` heaps. Both are the least possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Period {
    /// The first heap of the periodic part.
    pub start: u64,
    /// The length of one repetition.
    pub length: u64,
}

impl Period {
    /// The smallest heap that the period gives the same value.
    pub(crate) fn reduce(self, heap: u64) -> u64 {
        if heap < self.start { heap } else { self.start + (heap - self.start) % self.length }
    }

    /// Where each value depends only on the `window` values before it, a window that comes twice proves a
    /// period. If any does, the last one does; Knuth–Morris–Pratt finds its nearest twin, reading backwards.
    pub(crate) fn by_window(values: &[u16], window: usize) -> Option<Period> {
        if window >= values.len() {
            return None;
        }
        let back = |distance: usize| values[values.len() - 1 - distance];
        let mut borders = vec![0; window];
        let mut matched = 0;
        for distance in 1..values.len() {
            while matched > 0 && back(distance) != back(matched) {
                matched = borders[matched - 1];
            }
            matched += usize::from(back(distance) == back(matched));
            if matched == window {
                let length = distance + 1 - window;
                let last_exception = (0..values.len() - length).rfind(|&n| values[n] != values[n + length]);
                let start = last_exception.map_or(0, |heap| heap as u64 + 1);
                return Some(Period { start, length: length as u64 });
            }
            if distance < window {
                borders[distance] = matched;
            }
        }
        None
    }
}

#[test]
fn a_period_needs_a_whole_window_twice() {
    let values = [7, 0, 1, 2, 0, 1];
    assert_eq!(Period::by_window(&values, 2), Some(Period { start: 1, length: 3 }));
    assert_eq!(Period::by_window(&values, 3), None);
    assert_eq!(Period::by_window(&values[..5], 2), None);
}
