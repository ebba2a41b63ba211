//! Which codec reads a text.

use super::census::Census;
use super::codec::Codec;
use super::{
    Format, ReadOptions, circuit, east_south, list, matrix, movingai, picture, png, posts, pyamaze,
    rock,
};

/// In the order in which they are asked. `Picture` takes whatever text is left.
const CLAIMANTS: [Format; 6] = [
    Format::MovingAi,
    Format::Pyamaze,
    Format::EastSouth,
    Format::Posts,
    Format::Rock,
    Format::Circuit,
];

pub(super) fn of(format: Format) -> &'static Codec {
    match format {
        Format::MovingAi => &movingai::CODEC,
        Format::EastSouth => &east_south::CODEC,
        Format::Posts => &posts::CODEC,
        Format::Rock => &rock::CODEC,
        Format::Circuit => &circuit::CODEC,
        Format::Matrix => &matrix::CODEC,
        Format::Picture => &picture::CODEC,
        Format::Png => &png::CODEC,
        Format::Pyamaze => &pyamaze::CODEC,
    }
}

pub(super) fn detect(text: &str, options: &ReadOptions) -> Format {
    let claimed = || {
        let census = Census::of(text);
        CLAIMANTS.into_iter().find(|&format| (of(format).claims)(&census, options))
    };
    let is_list = || list::all(text).iter().any(|list| list.is_nested);
    options.format.or_else(|| claimed().filter(|_| !is_list())).unwrap_or(Format::Picture)
}
