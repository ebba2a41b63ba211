//! Which codec reads a text.

use super::census::Census;
use super::codec::Codec;
use super::{
    Format, ReadOptions, circuit, east_south, matrix, movingai, picture, png, posts, rock,
};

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
    }
}

pub(super) fn detect(text: &str, options: &ReadOptions) -> Option<Format> {
    let census = Census::of(text);
    Format::ALL.iter().copied().find(|&format| (of(format).claims)(&census, options))
}
