//! The little linear algebra that ratings and regressions need.

/// Solves `matrix · x = right` for a symmetric, positive definite matrix. `None` if it is singular.
pub fn solve(mut matrix: Vec<Vec<f64>>, mut right: Vec<f64>) -> Option<Vec<f64>> {
    let diagonal: Vec<f64> = matrix.iter().enumerate().map(|(at, row)| row[at]).collect();
    for (at, original) in diagonal.into_iter().enumerate() {
        let pivot = matrix[at].clone();
        if pivot[at] <= original * 1e-9 {
            return None;
        }
        for (number, row) in matrix.iter_mut().enumerate().filter(|(number, _)| *number != at) {
            let factor = row[at] / pivot[at];
            row.iter_mut().zip(&pivot).for_each(|(cell, above)| *cell -= factor * above);
            right[number] -= factor * right[at];
        }
    }
    Some(right.iter().enumerate().map(|(at, value)| value / matrix[at][at]).collect())
}
