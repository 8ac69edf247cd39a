//! The Grundy value of a node is the least natural number that none of its successors has.

use super::Graph;

/// The minimum excluded number.
pub fn mex(values: impl IntoIterator<Item = usize>) -> usize {
    let values: Vec<usize> = values.into_iter().collect();
    let mut seen = vec![false; values.len()];
    for value in values {
        if let Some(slot) = seen.get_mut(value) {
            *slot = true;
        }
    }
    seen.iter().take_while(|&&seen| seen).count()
}

/// The value of each node. In `order`, every move must lead to an earlier node.
pub fn values(graph: &Graph, order: &[usize]) -> Vec<usize> {
    let mut values = vec![0; graph.successors.len()];
    for &node in order {
        values[node] = mex(graph.successors[node].iter().map(|&to| values[to]));
    }
    values
}

#[test]
fn mex_finds_the_smallest_gap() {
    assert_eq!([mex([]), mex([1, 2]), mex([3, 0, 1, 0]), mex([1, 0])], [0, 0, 2, 2]);
}
