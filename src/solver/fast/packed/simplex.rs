//! The simplex method, for one question: is a vector a sum of some others, in fractional amounts?

/// A number that is nearer to zero than this is a rounding error.
const TINY: f64 = 1e-9;

/// Purpose: finds weights under which `target` weighs less than nothing and none of `columns` does.
/// By Farkas's lemma there are such weights unless `target` is a sum of amounts of the columns.
///
/// Contract: `separate : (listof (listof number)), (listof number) -> (listof number) or false`
///
/// Requires: no number in `target` is negative, and each column is as long as `target`.
///
/// The weights are only as exact as floating point, so the caller must check them.
pub fn separate(columns: &[Vec<f64>], target: &[f64]) -> Option<Vec<f64>> {
    // Each row is an equation, with a spare variable of its own to make up what the columns don't.
    let (spares, last) = (columns.len(), columns.len() + target.len());
    let equation = |(row, &wanted): (usize, &f64)| -> Vec<f64> {
        let spare = (0..target.len()).map(|other| f64::from(other == row));
        columns.iter().map(|column| column[row]).chain(spare).chain([wanted]).collect()
    };
    let mut rows: Vec<Vec<f64>> = target.iter().enumerate().map(equation).collect();
    // What a unit of each variable would save of the spares, and last, how much is left of them.
    let total = |column: usize| rows.iter().map(|row| row[column]).sum::<f64>();
    let is_spare = |column: usize| f64::from((spares..last).contains(&column));
    let mut gains: Vec<f64> = (0..=last).map(|column| total(column) - is_spare(column)).collect();
    // The method can go round in circles, so it gets a few steps for each row.
    for _ in 0..8 * rows.len() {
        let entering = (0..last).max_by(|&a, &b| gains[a].total_cmp(&gains[b]))?;
        if gains[entering] < TINY {
            let weights = gains[spares..last].iter().map(|gain| -1.0 - gain);
            return (gains[last] > TINY).then(|| weights.collect());
        }
        let room = |row: usize| rows[row][last] / rows[row][entering];
        let limiting = (0..rows.len()).filter(|&row| rows[row][entering] > TINY);
        let leaving = limiting.min_by(|&a, &b| room(a).total_cmp(&room(b)))?;
        let pivot: Vec<f64> = rows[leaving].iter().map(|it| it / rows[leaving][entering]).collect();
        for row in rows.iter_mut().chain([&mut gains]).filter(|row| row[entering].abs() > TINY) {
            let times = row[entering];
            row.iter_mut().zip(&pivot).for_each(|(number, part)| *number -= times * part);
        }
        rows[leaving] = pivot;
    }
    None
}
